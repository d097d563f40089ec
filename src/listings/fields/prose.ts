import type { Rule } from './rules.js';

/** Words that make a figure something other than this business's own, for a whole year. */
const NOT_THE_FIGURE =
  /\b(month(ly)?|week(ly)?|daily|quarter(ly)?|project(ed|ions?)|forecast\w*|expect\w*|potential(ly)?|could|would|will|target|goal|on (track|pace)|ytd|additional|extra|recurring|industry|market|franchis(or|ees)|system-?wide|increased?|grew|grown|online|average (unit|store|location))\b/i;

/** Sentences about someone else, or about something that is sold beside the business. */
const ANOTHER_SUBJECT =
  /\b(nearby|similar|comparable|competitors?|brokerage|(clients|customers) (have|with)|(franchise|brand|chain) (was|has)|(building|property|real estate) is (also )?(for sale|available|offered)|(before|pre)[- ](covid|pandemic))\b/i;

const AMOUNT = String.raw`-?[$£€] ?[\d.,]*\d(?: ?(?:k|mm?|million|thousand)\b)?\+?`;
const ROUGHLY = String.raw`(?:(?:approx(?:\.|imately)?|about|around|roughly) |~ ?)?`;

/** The first group of each match in the description, unless its clause makes it doubtful. */
export function described(pattern: RegExp): Rule {
  return ({ description }) =>
    description
      .split(/\n|(?<=[.!?;]) +(?=[A-Z])/)
      .filter((sentence) => !NOT_THE_FIGURE.test(sentence) && !ANOTHER_SUBJECT.test(sentence))
      .map((sentence) => ({ text: pattern.exec(sentence)?.[1], layer: 'description' }));
}

/** Reads "SDE of ~$178K" and "$1.2M in annual revenue". Amounts that disagree, as of two years, give none. */
export function describedAmount(names: string): Rule {
  const label = String.raw`\b(?:${names})\b\)?(?: ?\([^)]{0,40}\))?`;
  const after = new RegExp(
    String.raw`${label}(?:[:\s]+(?:of|is|was|at|were|are))?[:\s]+${ROUGHLY}(${AMOUNT}.{0,30})`,
    'i',
  );
  const before = new RegExp(
    String.raw`(?<!(?:[-–]|to|over|under|than) ?)(${AMOUNT}) (?:in |of )?(?:(?:annual|yearly|gross|adjusted) )*${label}(?![:\s]+(?:of )?[$£€])`,
    'i',
  );
  const amountOf = (text = ''): string | undefined => new RegExp(AMOUNT, 'i').exec(text)?.[0];
  return (evidence) => {
    const found = [after, before]
      .flatMap((pattern) => described(pattern)(evidence))
      .filter(({ text }) => text);
    return new Set(found.map(({ text }) => amountOf(text))).size === 1 ? found : [];
  };
}
