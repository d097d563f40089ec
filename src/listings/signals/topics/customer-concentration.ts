import { anyOf, CUSTOMER, gap, NUMBER, raw, TAKINGS, toNumber } from '../grammar/vocabulary.js';
import { signal } from '../signal.js';

/** The share of revenue from which losing one customer, or a handful, would hurt. */
const RISKY_FOR_ONE = 20;
const RISKY_FOR_FIVE = 40;
const RISKY_FOR_MORE = 60;
const FRACTIONS: Record<string, number> = {
  quarter: 25,
  third: 33,
  half: 50,
  most: 60,
  majority: 60,
  bulk: 60,
};

const RANK = '(?:single|largest|biggest|top|main|major|key|primary)';
const FEW = raw`(?:(?:${RANK} )?(?<count>${NUMBER}) (?:${RANK} ){0,2}|(?:${RANK} ){1,2})${CUSTOMER}s?\b`;
const SHARE = raw`(?<below>(?:less than|under|below|no more than|<) ?)?~?(?:(?<percent>\d{1,3})(?:\.\d+)? ?(?:%|percent)|(?<fraction>${Object.keys(FRACTIONS).join('|')}) of)`;

function byShare(groups: Partial<Record<string, string>>): 'concentrated' | 'diversified' {
  const { count = '1', below, percent, fraction = '' } = groups;
  const customers = toNumber(count);
  const risky = customers === 1 ? RISKY_FOR_ONE : customers <= 5 ? RISKY_FOR_FIVE : RISKY_FOR_MORE;
  const share = FRACTIONS[fraction] ?? Number(percent);
  return share > risky + (below ? 5 : 0) ? 'concentrated' : 'diversified';
}

export const customerConcentration = signal({
  title: 'Customer spread',
  weight: 4,
  grades: { diversified: 1, silent: 0.3, concentrated: 0 },
  cue: /customer|client|account|concentration|diversified|industries/,
  notAbout: 'market',
  rules: [
    {
      value: 'diversified',
      pattern: anyOf(
        raw`(?:no (?:single |one |individual )?${CUSTOMER}|none of (?:its|the|our) ${CUSTOMER}s) (?:\w+ ){0,6}(?:1?\d|2[0-5]|five|ten|fifteen|twenty) ?(?:%|percent)`,
        raw`(?:low|minimal|little|limited|no|zero) (?:\w+ ){0,2}concentration|concentration(?: risk)?(?: is|:) (?:very )?(?:low|minimal|none)`,
      ),
    },
    {
      value: byShare,
      pattern: anyOf(
        raw`${FEW}(?::? | ${gap(2)}(?:account|represent|mak|is|are|generat|provid|compris|contribut|bring|total)\w* ${gap(4)})${SHARE}`,
      ),
    },
    { value: byShare, pattern: anyOf(raw`${SHARE} ${gap(5)}from (?:a |its |the |our |just )?${FEW}`) },
    {
      value: 'concentrated',
      denied: 'diversified',
      pattern: anyOf(
        raw`(?:dependent|dependence|reliant|reliance|relies|depends) (?:heavily )?(?:up)?on (?:a |any )?(?:one|single|few|two) (?:\w+ )?${CUSTOMER}`,
        raw`(?:has|have|with) (?:only |just )?(?:one|a single) (?:main |major |primary |large )?${CUSTOMER}\b(?! (?:service|manager|base))|(?:its|our|their) (?:sole|only) ${CUSTOMER}\b`,
        raw`(?<!^)${CUSTOMER} concentration(?!:)|^${CUSTOMER} concentration(?= is)`,
      ),
    },
    {
      value: 'diversified',
      pattern: anyOf(
        raw`(?:diversified|diverse|broad|varied|wide(?= \w+ base)),? (?:(?:and|&) )?(?:(?!range|services|products|to|for|menu)\w+,? ){0,2}?(?:${CUSTOMER} (?:base|mix|list|portfolio|roster)|clientele|${CUSTOMER}s\b)`,
        raw`(?:diversified|diverse|wide|broad) (?:range|variety|mix|group|set|array|base|roster) of (?:\w+,? ){0,3}${CUSTOMER}s\b`,
        raw`${CUSTOMER}s ${gap(2)}(?:across|from|in) (?:many|multiple|various|diverse|numerous|dozens of|a (?:\w+ )?(?:variety|range) of) (?:industries|sectors)`,
        raw`${TAKINGS} (?:is|are) (?:well )?spread (?:across|over|among) ${gap(3)}${CUSTOMER}s`,
        raw`(?:${CUSTOMER} base|clientele) is ${gap(2)}divers|${CUSTOMER} diversification`,
        raw`diversified book\b|serv(?:es?|ing) (?:a (?:\w+ )?(?:variety|range|array) of|many|multiple|numerous|diverse) industries`,
      ),
    },
  ],
});
