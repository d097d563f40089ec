import type { Suppressed } from './field.js';

const MARK = '[suppressed]';
const NUMBER_END = 7;

/** A name in any case and with any marks between its words, as in a URL. A number by its end, however it is grouped. */
function patternOf(text: string): string {
  if (/\p{L}/u.test(text))
    return String.raw`(?<!\p{L})${text.match(/[\p{L}\p{M}]+/gu)?.join("[ ._’'+-]{0,2}")}(?!\p{L})`;
  const end = text.replace(/\D/g, '').slice(-NUMBER_END).split('');
  return String.raw`[+(]{0,2}(?:\d[ ()./-]{0,3}){0,9}${end.join('[ ()./-]{0,3}')}(?!\d)`;
}

/** The suppression list, widened to these names and phone numbers. */
export function withholding(suppressed: Suppressed, texts: readonly string[]): Suppressed {
  if (texts.length === 0) return suppressed;
  const pattern = new RegExp(texts.map(patternOf).join('|'), 'giu');
  return {
    coversAddress: (address) => suppressed.coversAddress(address),
    coversUrl: (url) => suppressed.coversUrl(url),
    scrub: (text) => suppressed.scrub(text).replace(pattern, MARK),
  };
}
