import { scaled } from '../typed-text.js';

const LARGEST = 1e12;
/** A smaller number with no currency sign is more likely a count or a year. */
const SMALLEST_BARE = 2100;

const CURRENCY = String.raw`(?:(?:US|CA|AU|NZ|C|A)?\$|[£€]|(?:USD|CAD|AUD|GBP|EUR) ?\$?)`;
const APPROXIMATELY = String.raw`(?:[~≈]|approx(?:\.|imately)?|about|around|roughly|est(?:\.|imated)?|only|just|now|reduced to)`;
const AMOUNT = new RegExp(
  String.raw`^(?:${APPROXIMATELY} ?)?(?<open>[-−(])?(?<currency>${CURRENCY})? ?(?<minus>[-−(])?` +
    String.raw`(?<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)(?![,.]?\d)` +
    String.raw`(?: ?(?<scale>k|thousand|mm?|mil(?:lion)?|bn?|billion)\b)?(?<rest>.*)`,
  'i',
);

/** What follows an amount and makes it something else: a range, a rate, a share, a multiple. */
const NOT_ONE_YEARLY_AMOUNT =
  /^(?:[a-z]|\+? ?(?:%|x\b|(?:[-–—]|to) ?(?!20\d\d\b)[$£€]?\d|\(?(?:\/ ?|p\/|per |a |each )(?:mo|month|w(?:ee)?k|day|quarter|sq|sf)|\(?(?:monthly|weekly|daily)\b))/i;

/** A note that makes an amount a hope, a deposit, or the takings of part of a year. */
const QUALIFIED =
  /^\+? ?\(?(?:projected|forecast|pro ?forma|ytd|year[- ]to[- ]date|down\b(?! from)|p\.?[wm]\b|pcm\b|(?:avg\.?|average) (?:month|week)|(?:(?:in|for) )?(?:the )?(?:first )?(?:[1-9]|1[01]|three|six|nine) mo)/i;

const BAND = new RegExp(
  String.raw`^(?:(?:under|over|below|above|up to|(?:less|more) than|[<>]) ?${CURRENCY}|${CURRENCY} ?[\d.,]+ ?[km]? ?(?:[-–—]|to) ?${CURRENCY} ?\d)`,
  'i',
);

/** True for "$250K - $500K" and "Under $50K", which marketplaces offer to sellers who withhold the figure. */
export function isBand(text: string): boolean {
  return BAND.test(text);
}

const UNDISCLOSED =
  /^(?:n\/?a\b|[-–—]+$|none\b|not (?:disclosed|available|provided|applicable|specified)|un(?:disclosed|known)|confidential|(?:available |disclosed )?(?:up)?on (?:request|application)|tb[ad]\b|poa\b|(?:call|contact|inquire|sign in|log ?in|register)\b|negotiable)/i;

export function isUndisclosed(text: string): boolean {
  return UNDISCLOSED.test(text);
}

/**
 * The amount at the start of a text, in whole units of its currency.
 * Null if it is withheld, which marketplaces also write as $0. Undefined if the text is no amount.
 */
export function parseMoney(text: string): number | null | undefined {
  if (isUndisclosed(text)) return null;
  const { open, currency, minus, digits, scale, rest = '' } = AMOUNT.exec(text)?.groups ?? {};
  if (!digits || NOT_ONE_YEARLY_AMOUNT.test(rest) || QUALIFIED.test(rest)) return undefined;
  // "$1 250 000" is not one dollar.
  if (!scale && digits.length <= 3 && /^(?: ,?|, )\d{3}\b/.test(rest)) return undefined;
  // With no sign of money, only a number that stands alone is an amount: "2023 was a record" is not.
  if (!currency && !/^\W*(USD|CAD|$)/.test(rest)) return undefined;
  // "$1.250" may be a European 1,250.
  if (!scale && /\.\d{3}$/.test(digits)) return undefined;
  const amount = scaled(digits, scale);
  if (amount >= LARGEST) return undefined;
  if (amount === 0) return null;
  if (!currency && amount < SMALLEST_BARE) return undefined;
  return (open ?? minus) ? -amount : amount;
}

/** For what cannot be a loss: a price, revenue, stock. A dash or bracket before it is only punctuation. */
export function parsePositiveMoney(text: string): number | null | undefined {
  const amount = parseMoney(text);
  return amount && Math.abs(amount);
}
