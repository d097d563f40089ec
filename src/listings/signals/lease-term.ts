import type { Finding } from './detect.js';
import type { Claims } from './signal.js';

/** A buyer who cannot count on the premises this long has a risk to price in. */
const SAFE_YEARS = 3;

const END_YEAR =
  /\blease (?:expiration|expires|ends|(?:\w+ ){0,3}(?:through|until))\b[^\n.;]{0,24}?\b(20\d\d)\b[^\n.;]{0,60}/i;
const YEARS_LEFT =
  /\b(\d\d?)\+? years? (?:left|remain\w*) (?:on|in) (?:the |a |its )?(?:current )?lease\b[^\n.;]{0,60}/i;
const RENEWABLE = /(?<!\b(?:no|without|not) (?:an |renewal )?)\b(?:options?|renewable)\b/i;

/** A stated term, judged against the year in which it was read. */
export function leaseTerm({ text, year }: Claims): Finding<'long' | 'short'> | null {
  const match = END_YEAR.exec(text) ?? YEARS_LEFT.exec(text);
  if (!match) return null;
  const number = Number(match[1]);
  const yearsLeft = number >= 2000 ? number - year : number;
  return {
    value: yearsLeft >= SAFE_YEARS || RENEWABLE.test(match[0]) ? 'long' : 'short',
    quote: match[0].trim(),
  };
}
