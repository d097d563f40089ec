import { detect, type Finding, type SignalRule } from './detect.js';

export type Lease = 'short' | 'long' | 'owned' | 'no premises';

/** A buyer who cannot count on the premises this long has a risk to price in. */
const SAFE_YEARS = 3;

const RULES: SignalRule<Lease>[] = [
  {
    value: 'short',
    pattern:
      /\b(?:month[- ]to[- ]month (?:lease|rent|tenan)|(?:lease|rent)[\w ]{0,16}:?(?<!\bnot|no longer) month[- ]to[- ]month|lease (?:is )?(?:expiring|(?:expires|ends) (?:soon|this year|next year))|short[- ]term lease)/gi,
  },
  {
    value: 'owned',
    pattern:
      /\b(?:real estate(?:: owned(?!\W+not included)| (?:is )?included)|(?:includes|including) (?:the )?(?:real estate|building|land))/gi,
  },
  {
    value: 'long',
    pattern: /\b(?:long[- ]term(?:,? \w+)? lease|long lease|(?:[5-9]|[1-3]\d|five|ten)[- ]year lease)/gi,
  },
  {
    value: 'no premises',
    pattern: /\b(?:home[- ]based|fully remote|no (?:lease|rent) (?:required|needed))/gi,
  },
];

const END_YEAR =
  /\blease (?:expiration|expires|ends|(?:\w+ ){0,3}(?:through|until))\b[^\n.;]{0,24}?\b(20\d\d)\b[^\n.;]{0,60}/i;
const YEARS_LEFT =
  /\b(\d\d?)\+? years? (?:left|remain\w*) (?:on|in) (?:the |a |its )?(?:current )?lease\b[^\n.;]{0,60}/i;
const RENEWABLE = /(?<!\b(?:no|without|not) (?:an |renewal )?)\b(?:options?|renewable)\b/i;

/** A stated term is judged against `year`. It outweighs adjectives. */
export function detectLease(text: string, year: number): Finding<Lease> | null {
  const match = END_YEAR.exec(text) ?? YEARS_LEFT.exec(text);
  if (!match) return detect(text, RULES);
  const number = Number(match[1]);
  const yearsLeft = number >= 2000 ? number - year : number;
  return {
    value: yearsLeft >= SAFE_YEARS || RENEWABLE.test(match[0]) ? 'long' : 'short',
    quote: match[0].trim(),
  };
}
