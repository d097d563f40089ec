import { domainOf, isMailDomain } from '../address.js';
import { DOT_WORDS, type Mark } from './marks.js';
import { matchAt, type Surroundings } from './matches.js';

/** An address as it would read if its words were signs. */
export interface Spelling {
  address: string;
  /** The mailbox in the writer's own capitals. */
  written: string;
  /** The text that leads up to it. */
  lead: string;
  hasSpelledDot: boolean;
}

const REACH = 120;
const FENCED_DOT = new RegExp(
  ` ?(?:[[({<«]{1,2} ?(?:${DOT_WORDS}|\\.) ?[\\])}>»]{1,2}|[-_*/|#=~+'"]dot[-_*/|#=~+'"]) ?`,
  'gi',
);
const FENCED_DASH = / ?[[({](?:minus|dash|hyphen|bindestrich|tiret)[\])}] ?/gi;
const SPACED_DOT = "(?<=\\w)(?:\\. | \\.|,)(?=(?:com|net|org|de|fr|nl|ch|pl|ru|co\\.uk)(?![\\w' ]))";
const BARE_DOT = new RegExp(` (?:${DOT_WORDS}|\\.) |${SPACED_DOT}`, 'gi');
/** A line break beside the domain's last dot. */
const WRAPPED_DOT = /(?<=^[\w-]{1,63})(?:\n\.(?=[a-z]{2})|\.\n(?=(?:com|net|org)\b))/;
/** After an English "at", "point" and the like are ordinary words. */
const ENGLISH_DOT = / (?:dot|punkt|\.) /gi;

/** Reads the words around a mark as an address, whether or not they were meant as one. `isWrapped`: a line break is before the mark. */
export function spellingAt(
  text: string,
  { start, sign }: Mark,
  surroundings: Surroundings,
  isWrapped = false,
): Spelling | undefined {
  const end = start + sign.length;
  const after = text.slice(end, end + REACH).replace(/^@$|^\[at\]$/.test(sign) ? /^\s{1,2}/ : /^ /, '');
  const fenced = after.replace(WRAPPED_DOT, '.').replace(FENCED_DOT, '.').replace(FENCED_DASH, '-');
  // A bare word is a dot only where the domain would be incomplete without it.
  const isComplete = isMailDomain(/^[\p{L}\d.-]*[\p{L}\d]/u.exec(fenced)?.[0] ?? '');
  const bareDot = /^ at $/i.test(sign) ? ENGLISH_DOT : BARE_DOT;
  const right = isComplete ? fenced : fenced.replace(bareDot, '.');
  const left = text
    .slice(Math.max(0, start - REACH), start)
    .replace(isWrapped ? /\s{1,2}$/ : / $/, '')
    .replace(FENCED_DOT, '.')
    .replace(FENCED_DASH, '-')
    .replace(isComplete ? / dot /gi : bareDot, '.');
  const match = matchAt(`${left}@${right}`, left.length, surroundings);
  if (!match || match.flaw || domainOf(match.text).startsWith('www.')) return undefined;
  const hasSpelledDot = !after.toLowerCase().startsWith(domainOf(match.text));
  return {
    address: match.text,
    written: left.slice(match.start),
    lead: left.slice(0, match.start),
    hasSpelledDot,
  };
}
