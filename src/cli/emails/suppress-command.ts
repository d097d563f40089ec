import { Command } from 'commander';
import { type Flags, storageDirFlag } from '../common-flags.js';

const ENTRIES = 'addresses, domains and profile URLs, files of them, or - for standard input';
const actions = (): Promise<typeof import('./run-suppress.js')> => import('./run-suppress.js');

export function suppressCommand(): Command {
  const add = new Command('add')
    .description('never give out these addresses or search these sites')
    .argument('<entry...>', ENTRIES)
    .action(async (inputs: string[], flags: Flags) => (await actions()).addEntries(inputs, flags));
  const remove = new Command('remove')
    .description('take entries off the list')
    .argument('<entry...>', ENTRIES)
    .action(async (inputs: string[], flags: Flags) => (await actions()).removeEntries(inputs, flags));
  const list = new Command('list')
    .description('print the list, an entry to a line')
    .action(async (flags: Flags) => (await actions()).listEntries(flags));

  const command = new Command('suppress').description(
    'keep the do-not-contact list that every run and export obeys',
  );
  for (const action of [add, remove, list]) command.addCommand(action.addOption(storageDirFlag()));
  return command;
}
