/** Pieces of patterns. They are written for a statement's `words`: lower case, and a space for a hyphen. */
export const raw = String.raw;

/** A pattern that finds any of the phrases, from the start of a word. */
export function anyOf(...phrases: string[]): RegExp {
  return new RegExp(raw`\b(?! )(?:${phrases.join('|')})`, 'g');
}

/** Up to `most` words. None of them may deny or suppose, or the pattern would read past that word. */
export function gap(most: number): string {
  return raw`(?:(?!(?:not?|never|[cw]ould|will|can|may|might|should|but|if|\w+n't) )[^ ;]+ ){0,${most}}?`;
}

/** A first predicate, read past to reach the second: "is motivated and" in "…is motivated and will finance". */
export const FIRST_PREDICATE = raw`(?:(?:is|are|has|have) ${gap(6)}and )?`;

const NUMBER_WORDS: Record<string, number> = {
  ...{ one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10 },
  ...{ twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, couple: 2, few: 3 },
};

export const NUMBER = raw`(?:\d{1,3}(?:\.\d+)?|${Object.keys(NUMBER_WORDS).join('|')})`;

export function toNumber(text = ''): number {
  return NUMBER_WORDS[text] ?? Number(text);
}

/** The present owner. */
export const OWNER = raw`(?:(?:(?:owner|seller)(?:s|\(s\))?|founders?|ownership|proprietors?|vendors?(?= (?:is|are|wish|ha[sv]e? (?:run|decided)))|(?<=by (?:the |our ))vendors?)(?<!(?:new|future|next|incoming|previous|former|home|property|pet|best|top) \S+))`;
export const BUSINESS =
  '(?:business|biz|company|firm|practice|agency|store|shop|restaurant|salon|clinic|studio|school|operation|location|unit|site|provider|distributor|wholesaler|manufacturer|contractor|retailer|cafe|bakery|pizzeria|deli|gym|spa|laundromat|daycare|dealership|pharmacy|route)';
export const MARKET =
  '(?:markets?|marketplace|industry|industries|sectors?|segments?|niche|category|space|field|economy|demand|population|areas?|regions?|city|cities|town|county|counties|state|suburbs?|communit(?:y|ies)|neighbou?rhoods?|corridor|competitors?|franchisor|(?<!(?:sales|revenue|business) )trends?)';
/** What may follow the owner and describe them: "of the shop" or ", a welder,". */
export const ASIDE = raw`(?: of (?:the|this) (?:\w+ )?${BUSINESS}|, (?:an?|who) [^,;]{1,40},)?`;
export const CUSTOMER = '(?:customer|client|account|patient)';
export const TAKINGS =
  '(?:revenues?|sales|profits?|profitability|earnings|cash ?flows?|income|ebitda|sde|turnover|financials|financial (?:results|performance)|top line|bottom line)';
