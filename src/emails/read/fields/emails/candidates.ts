import { isTag, isText } from 'domhandler';
import { textOf } from '../../html/page.js';
import { cleanAddress, localPartOf } from './address.js';
import type { PageView } from './page-view.js';
import type { Reader, Sighting } from './reader.js';
import { isRoleWord } from './rules/mailboxes.js';
import { matchesIn } from './text/matches.js';
import { MAILTO, recipientsOf } from './text/recipients.js';

/** One address, or one thing like an address, where it was seen. */
export interface Candidate extends Sighting {
  method: string;
  isCloaked: boolean;
}

const MAX_PER_READER = 2000;
const MAX_TEXT_LENGTH = 20_000;
/** What a writer puts into an address for its readers to take out, or puts there by mistake. */
const GUARD_WORD = '(?:no[._-]?spam|(?:remove|delete)[._-]?(?:this|me))';
const SPAM_GUARD = new RegExp(
  `(?<=^|@)${GUARD_WORD}[._-]?|[._-]?${GUARD_WORD}|[._-]remove(?=@)|(?<=@)www\\.(?=.+\\.)`,
);

/** Between a label and its link, small letters can only be the start of the address. */
const AFTER_LABEL = /[Mm]ail ?:\s+((?!mail)[a-z][a-z.'_-]{0,20})$/;

function unguard(address: string, { business }: PageView): string {
  if (!SPAM_GUARD.test(address) || business.hosts.some((host) => SPAM_GUARD.test(host))) return address;
  return cleanAddress(address.replace(SPAM_GUARD, '')) ?? address;
}

/** A word of one or two letters that may lead to a link. A single letter is one only inside a sentence. */
const SHORT_WORD =
  /(?:(?<=[\p{L}\d],? )(?<!\b(?:to|at|an|mail) )[aeiouwyzEM]|(?<!\p{L})(?:a[nlt]|to|o[nrpuf]|i[ns]|us|me|e[mnt]|na|ad|su|de|by))$/u;

/** An editor that links as one types leaves the first letters of an address before the link. */
function withFirstLetters(address: string, { node, offset }: Sighting): Pick<Sighting, 'text' | 'doubt'> {
  if (offset !== undefined || isText(node) || !node.prev) return { text: address };
  const [before, local] = [textOf(node.prev, 300), localPartOf(address)];
  const labelled = isText(node.prev) && !isRoleWord(local) && AFTER_LABEL.exec(before)?.[1];
  if (labelled && textOf(node, 300) === address) return { text: cleanAddress(labelled + address) ?? address };
  const [head = ''] = /(?<![^\s:])[a-z]{1,3}$/i.exec(before.slice(-4)) ?? [];
  const whole = head.toLowerCase() + address;
  const isLinked = isTag(node.prev) && node.prev.attribs.href?.toLowerCase() === `mailto:${whole}`;
  if (head && (isLinked || (!isRoleWord(local) && isRoleWord(localPartOf(whole))))) return { text: whole };
  // An element that holds one letter is an icon or a label.
  const isInText = isText(node.prev) || before.trim().length > head.length;
  const isStray = isInText && /^[a-zA-Z][a-z]?$/.test(head) && !SHORT_WORD.test(before);
  const isCut = isStray && !isRoleWord(local) && textOf(node, 300) === address;
  return isCut ? { text: whole, doubt: 'unclear_start' } : { text: address };
}

/** What a reader sees on a page, split into single addresses and cleaned. */
export function* candidatesOf(reader: Reader, view: PageView, isCloak: boolean): Iterable<Candidate> {
  let [sightingsLeft, candidatesLeft] = [MAX_PER_READER, MAX_PER_READER];
  for (const sighting of reader.read(view)) {
    if (sightingsLeft-- <= 0) return;
    const source = sighting.text.slice(0, MAX_TEXT_LENGTH);
    const text = MAILTO.test(source) ? recipientsOf(source).trim() : source;
    // What was read from the visible text has had its edges judged there.
    const isSettled = sighting.offset !== undefined || (sighting.flaw !== undefined && text === source);
    const whole = MAILTO.test(source) && !/[A-Z&]/.test(text) && cleanAddress(text);
    const matches =
      isSettled || whole ? [{ text: whole || text, flaw: undefined }] : matchesIn(text, view.business);
    for (const match of matches) {
      if (candidatesLeft-- <= 0) return;
      const address = unguard(match.text, view);
      const cloak =
        sighting.cloak ?? (address === match.text || match.text.includes('@www.') ? undefined : 'words');
      const flaw = sighting.flaw ?? match.flaw;
      yield {
        ...sighting,
        ...withFirstLetters(address, sighting),
        flaw,
        method: cloak ?? reader.method,
        isCloaked: isCloak || cloak !== undefined,
      };
    }
  }
}
