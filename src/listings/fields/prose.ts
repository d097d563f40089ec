import type { Rule } from './rules.js';

/** Words that make a figure something other than this business's own, for a whole year. */
const NOT_THE_FIGURE =
  /\b(month(ly)?|week(ly)?|daily|quarter(ly)?|project(ed|ions?)|forecast\w*|expect\w*|potential(ly)?|could|would|will|target|goal|on (track|pace)|ytd|additional|extra|recurring|industry|market|franchis(or|ees)|system-?wide|increased?|grew|grown|online|average (unit|store|location))\b/i;

/** Sentences about someone else, or about something that is sold beside the business. */
const ANOTHER_SUBJECT =
  /\b(nearby|similar|comparable|competitors?|brokerage|(clients|customers) (have|with)|(franchise|brand|chain) (was|has)|(building|property|real estate) is (also )?(for sale|available|offered)|(before|pre)[- ](covid|pandemic))\b/i;

/** Sentences about one part of the business. */
const ONE_PART =
  /\b(division|segment|department|(side|arm|part) of the|(product|service) line|alone|contribut\w+|account(s|ing) for|each (location|store|unit|truck|route|machine))\b|^\w+ing (brings|generates|produces|does|adds|has)\b/i;

/** Any other word before a figure's name makes it a part's figure: "catering revenue", "rental cash flow". */
const OF_THE_WHOLE = String.raw`(?:annual|yearly|gross|total|overall|combined|net|adjusted|normali[sz]ed|recast|verifi\w+|documented|current|average|ttm|trailing|strong|steady|stable|solid|healthy|consistent|impressive|record|positive|(?:in |for )?(?:fy ?)?20\d\d|(?:last |this )?(?:year|business|company|seller|owner)(?:['’]s?|s['’]?)?)`;
const LEADS_IN = String.raw`(?:the|an?|its|our|their|with|on|and|plus|is|are|ha[sd]|have|(?:generat|produc|achiev|report|post|show|boast|deliver|earn|includ|averag|reach|record|yield|provid|maintain|enjoy|carr)(?:e|e?s|ed|ing|ies))`;
const UNQUALIFIED = String.raw`(?<=(?:^|[^\w\s'’&/-]|(?:^| )-|\b${LEADS_IN} ) ?(?:${OF_THE_WHOLE},? ){0,4})`;
/** "$40,000 from catering", "$90,000 per truck". */
const OF_A_PART = String.raw` (?:(?:comes?|came|is) )?(?:from (?!\d)|per (?!year|annum|(?:the )?(?:tax|p&l|owner|seller))|each\b(?! year))`;

export const AMOUNT = String.raw`-?[$£€] ?[\d.,]*\d(?: ?(?:k|mm?|million|thousand)\b)?\+?`;
const AMOUNT_OF_A_PART = new RegExp(`^${AMOUNT}${OF_A_PART}`, 'i');
const ROUGHLY = String.raw`(?:(?:approx(?:\.|imately)?|about|around|roughly) |~ ?)?`;

export const sentencesIn = (description: string): string[] => description.split(/\n|(?<=[.!?;]) +(?=[A-Z])/);

/** The first group of each match in the description, unless its clause makes it doubtful. */
export function described(pattern: RegExp, ...doubts: RegExp[]): Rule {
  return ({ description }) =>
    sentencesIn(description)
      .filter(
        (sentence) => ![NOT_THE_FIGURE, ANOTHER_SUBJECT, ...doubts].some((doubt) => doubt.test(sentence)),
      )
      .map((sentence) => ({ text: pattern.exec(sentence)?.[1], layer: 'description' }));
}

/** Reads "SDE of ~$178K" and "$1.2M in annual revenue". Amounts that disagree, as of two years, give none. */
export function describedAmount(names: string): Rule {
  const label = String.raw`\b(?:${names})\b\)?(?: ?\([^)]{0,40}\))?`;
  const after = new RegExp(
    String.raw`(?=${label})${UNQUALIFIED}${label}(?:[:\s]+(?:of|is|was|at|were|are))?[:\s]+${ROUGHLY}(${AMOUNT}.{0,30})`,
    'i',
  );
  const before = new RegExp(
    String.raw`(?<!(?:[-–]|to|over|under|than) ?)(${AMOUNT}) (?:in |of )?(?:(?:annual|yearly|gross|adjusted) )*${label}(?![:\s]+(?:of )?[$£€])(?!${OF_A_PART})`,
    'i',
  );
  const amountOf = (text = ''): string | undefined => new RegExp(AMOUNT, 'i').exec(text)?.[0];
  return (evidence) => {
    const found = [after, before]
      .flatMap((pattern) => described(pattern, ONE_PART)(evidence))
      .filter(({ text }) => text && !AMOUNT_OF_A_PART.test(text));
    return new Set(found.map(({ text }) => amountOf(text))).size === 1 ? found : [];
  };
}
