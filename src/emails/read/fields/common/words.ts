import { decodeHTML } from 'entities';
import { tidy } from '../../html/visible-text.js';

/** One pattern from alternatives that are written with white space between them. `_` stands for a space. */
export function alternatives(words: string): string {
  return `(?:${words.trim().replace(/\s+/g, '|').replaceAll('_', ' ')})`;
}

/** Matches any of the alternatives as whole words, in any script. */
export function anyWord(words: string, flags = 'iu'): RegExp {
  return new RegExp(String.raw`(?<!\p{L})${alternatives(words)}(?!\p{L})`, flags);
}

const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ı: 'i', œ: 'oe' };

/** Lower-case letters and digits without accents, so that two spellings of a name compare equal. */
export function fold(text: string): string {
  if (/^[a-z]*$/i.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[ßæøłđıœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** A value from an attribute or from structured data as one line of text. CMSs often encode these twice. */
export function plainText(value: string, maxLength: number): string {
  return tidy(decodeHTML(value.slice(0, maxLength * 4)).replace(/<\/?[a-z][^<>]*>/gi, ' '))
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Surrogate}/gu, '');
}

/** The first matches of a global pattern. `matchAll` would copy the pattern each time, which is slow for a large one. */
export function firstMatches(pattern: RegExp, text: string, most: number): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && matches.push(match) < most;) match = pattern.exec(text);
  return matches;
}
