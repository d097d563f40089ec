import { cleanAddress } from '../address.js';
import { FILE_TYPE, trimDomain, trimLocalPart } from './edges.js';
import { flawOf } from './flaws.js';

/** What stands around one `@`: an address, or something that only looks like one. */
export interface Match {
  text: string;
  start: number;
  flaw?: string;
}

export interface Surroundings {
  /** The site's own hosts, which show where a domain ends when nothing else does. */
  hosts: string[];
  /** The positions in a span of the text where a new tag starts. */
  seamsIn?: (start: number, end: number) => number[];
}

const REACH = 100;
const MAX_SIGNS = 500;
// Latin first: Chinese and Japanese put no space between an address and the words around it.
// Of the combining marks only accents count, since an emoji ends in one too.
const LATIN_SIGN = /[\p{Script=Latin}\d_.+'&-]|[\u0300-\u036f]/u;
const CYRILLIC_SIGN = /[\p{Script=Cyrillic}\d_.-]/u;
const LATIN_DOMAIN = /^(?:[\p{Script=Latin}\d.-]|[\u0300-\u036f])+/u;
const ANY_DOMAIN = /^[\p{L}\p{M}\d.-]+/u;

/** What a keyboard or an editor puts at the start of a Latin word: a Cyrillic twin, a curly apostrophe. */
const TWIN = /(?<!\p{L})(?:[аеорсх]|[ODod]’)(?=[a-zA-Z][\w.-]{0,63}$)/u;
const TWINS: Record<string, string> = { а: 'a', е: 'e', о: 'o', р: 'p', с: 'c', х: 'x', '’': "'" };

function inLatin(text: string): string {
  if (!/[а-х’]/.test(text)) return text;
  return text.replace(TWIN, (twin) => twin.replace(/./g, (sign) => TWINS[sign] ?? sign));
}

function wordEnding(text: string, sign: RegExp): string {
  let start = text.length;
  while (start > 0 && sign.test(text.charAt(start - 1))) start--;
  // Dots, quotes and dashes that lead up to an address are no part of it.
  return text
    .slice(start)
    .replace(/^.*(?:\.\.|--)|^[ldj]'(?=..)/, '')
    .replace(/^[.+'&-]+/, '');
}

/** Reads the address whose `@` is at this position. */
export function matchAt(text: string, at: number, { hosts, seamsIn }: Surroundings): Match | undefined {
  const [left, right] = [
    inLatin(text.slice(Math.max(0, at - REACH), at)),
    text.slice(at + 1, at + 1 + REACH),
  ];
  const latinWord = LATIN_DOMAIN.exec(right)?.[0] ?? '';
  const isLatin = /[^.]\.[^.]/.test(latinWord);
  const word = isLatin ? latinWord : (ANY_DOMAIN.exec(right)?.[0] ?? '');
  const glued = wordEnding(left, LATIN_SIGN) || (isLatin ? '' : wordEnding(left, CYRILLIC_SIGN));
  if (!glued || !word.includes('.')) return undefined;

  const seams = (start: number, end: number): number[] =>
    seamsIn?.(start, end).map((seam) => seam - start) ?? [];
  const lead = left.slice(0, -glued.length);
  const local = trimLocalPart(glued, lead, seams(at - glued.length, at));
  const start = at - local.length;
  const isFile = FILE_TYPE.test(word) && !hosts.includes(word);
  const domain = isFile ? undefined : trimDomain(word, seams(at + 1, at + 1 + word.length), hosts);
  const address = domain && cleanAddress(`${local}@${domain}`);
  if (!address) return { text: `${local}@${word}`, start, flaw: isFile ? 'asset_name' : 'invalid' };

  // An icon's `@` in a tag of its own does not make a handle.
  const isApart = local !== glued || seams(start - 1, start + 1).includes(1);
  return {
    text: address,
    start,
    flaw: flawOf({ before: isApart ? '' : lead, local, domain, after: right.slice(domain.length), hosts }),
  };
}

/** Every address and look-alike in a text. */
export function* matchesIn(text: string, surroundings: Surroundings): Iterable<Match> {
  let at = -1;
  for (let seen = 0; seen < MAX_SIGNS && (at = text.indexOf('@', at + 1)) >= 0; seen++) {
    const match = matchAt(text, at, surroundings);
    if (match) yield match;
  }
}
