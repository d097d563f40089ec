import {
  kindOf,
  readSuppressionList,
  StandingList,
  storageOptionsSchema,
  Suppression,
} from '../../emails/index.js';
import { printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import { quoted } from '../../shared/table/names.js';
import type { Flags } from '../common-flags.js';
import { count } from '../text-table.js';
import { isFileArgument, standardInput } from './input-source.js';

const say = (line: string): void => console.error(printable(line));
const entries = (total: number): string => `${count(total)} ${total === 1 ? 'entry' : 'entries'}`;
const listIn = (flags: Flags): StandingList =>
  new StandingList(parseOptions(storageOptionsSchema, flags).storageDir);

/** The arguments, with each file's entries in its place. */
async function entriesIn(inputs: string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const input of inputs) {
    const list = isFileArgument(input)
      ? await readSuppressionList(input === '-' ? standardInput() : { path: input })
      : {
          entries: input.includes('/') ? [input] : input.split(/[,;]/).filter((entry) => entry.trim()),
          notes: [],
        };
    list.notes.forEach(say);
    found.push(list.entries);
  }
  return found.flat();
}

export async function addEntries(inputs: string[], flags: Flags): Promise<void> {
  const list = listIn(flags);
  const added = await list.add(await entriesIn(inputs));
  const named = added.length > 0 ? `: ${quoted(added)}` : '';
  say(
    `Added ${entries(added.length)}${named}. ${list.path} holds ${entries((await list.entries()).length)}.`,
  );
}

export async function removeEntries(inputs: string[], flags: Flags): Promise<void> {
  const list = listIn(flags);
  const wanted = await entriesIn(inputs);
  const removed = await list.remove(wanted);
  const left = await list.entries();
  say(`Removed ${entries(removed.length)}. ${list.path} holds ${entries(left.length)}.`);

  const suppression = new Suppression(left);
  const covered = wanted.filter((entry) =>
    kindOf(entry) === 'address'
      ? suppression.coversAddress(entry)
      : suppression.coversUrl(`https://${entry.replace(/^https?:\/\//i, '')}`),
  );
  if (covered.length > 0)
    say(`Another entry still covers ${quoted(covered)}. "leadsieve suppress list" shows them all.`);
}

export async function listEntries(flags: Flags): Promise<void> {
  const list = listIn(flags);
  const all = await list.entries();
  if (all.length === 0)
    say(`Nobody is suppressed in ${list.path}. Add an address with "leadsieve suppress add".`);
  else console.log(all.map(printable).join('\n'));
}
