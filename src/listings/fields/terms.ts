import { dig } from '../../shared/json-ld.js';
import { tidy } from '../page/outline.js';
import { parseDay } from './day.js';
import { isUndisclosed } from './money.js';
import { AMOUNT, described } from './prose.js';
import {
  appState,
  type Evidence,
  firstValue,
  type Found,
  jsonLd,
  labelled,
  type Rule,
  terms,
} from './rules.js';

const RENT = /^\D{0,12}?(\d[\d,]*(?:\.\d\d?)?)(?![ .,]?\d) ?(k\b)?(?! ?(?:-|–|to) ?\W?\d)(.{0,30})/i;
const PERIODS: [RegExp, perMonth: number][] = [
  [/^\W*(?:\([A-Z]{3}\))?\W*(?:per|a|p|each)?\W*(?:sq|sf|ft|foot|%)|^ ?%/i, NaN],
  [/\b(?:mo|mth|month(?:ly)?|p\.?c?m)\b|\/ ?m\b/i, 1],
  [/\b(?:annum|annual(?:ly)?|year(?:ly)?|yr|p\.?a)\b/i, 1 / 12],
  [/\b(?:week(?:ly)?|wk|p\.?w)\b/i, 52 / 12],
];

/** A rent that names no period could be a month's or a year's, and is left out. */
function parseRent(text: string): number | undefined {
  const [, digits, thousands, rest = ''] = RENT.exec(text) ?? [];
  const [, perMonth = NaN] = PERIODS.find(([period]) => period.test(rest)) ?? [];
  return Math.round(Number(digits?.replaceAll(',', '')) * (thousands ? 1000 : 1) * perMonth) || undefined;
}

/** The label may name the period: "Monthly Rent". */
const rentField: Rule = (evidence) =>
  evidence.labelled
    .filter(({ label, name }) => label === 'narrative' && /\brent\b/i.test(name))
    .map(({ name, value, layer }) => ({
      text: /monthly|annual/i.test(name) ? value.replace(/(?<=\d)(?![\d,.k])/i, ` ${name} `) : value,
      layer,
    }));

const RENT_IN_PROSE = new RegExp(
  String.raw`\b(?:(monthly|annual) )?rent(?:,? (?:is|of|only|just|currently|at|approx\w*))*:? (${AMOUNT}.{0,16})`,
  'i',
);

const describedRent: Rule = ({ description }) => {
  const [, period, amount] = RENT_IN_PROSE.exec(description) ?? [];
  return [
    {
      text: period ? amount?.replace(/(?<=\d)(?![\d,]|\.\d|k)/i, ` ${period} `) : amount,
      layer: 'description',
    },
  ];
};

export function monthlyRent(evidence: Evidence): Found<number> | undefined {
  return firstValue(evidence, parseRent, [rentField, describedRent]);
}

const FRANCHISE_IN_PROSE =
  /\b((?:not|isn['’]t) an? franchise|(?:this|an established|an existing) (?:(?!not |is )[\w-]+ ){0,3}franchise\b(?! (?:concept|opportunity|model))|franchise (?:resale|for sale|location))/i;

export function isFranchise(evidence: Evidence): Found<boolean> | undefined {
  const stated = dig(evidence.page.detailState, 'isFranchise');
  if (typeof stated === 'boolean') return { value: stated, layer: 'app_state' };
  const parse = (text: string): boolean | undefined =>
    /^(?:no|not|false|isn['’]t)\b/i.test(text)
      ? false
      : /^(?:yes|true)\b|\bfranchise\b/i.test(text) || undefined;
  return firstValue(evidence, parse, [terms(/franchise/i), described(FRANCHISE_IN_PROSE)]);
}

const SIGNS: Record<string, string> = {
  ...{ '£': 'GBP', '€': 'EUR', US$: 'USD', CA$: 'CAD', C$: 'CAD' },
  ...{ AU$: 'AUD', A$: 'AUD', NZ$: 'NZD' },
};
const CODES = new Set(Intl.supportedValuesOf('currency'));

function parseCurrency(text: string): string | undefined {
  const [line = ''] = text.split('\n', 1);
  const code = /^([A-Z]{3})\b|\d[kKmM]? ?\(?([A-Z]{3})\b/.exec(line)?.slice(1).find(Boolean);
  return code && CODES.has(code) ? code : SIGNS[/[A-Z]{1,2}\$|[£€]/.exec(line)?.[0] ?? ''];
}

/** A bare "$" is the US dollar only for a business in a US state. */
export function currency(evidence: Evidence, isAmerican: boolean): Found<string> | undefined {
  const figures = labelled('currency', 'asking_price', 'loose_price', 'cash_flow_sde', 'revenue');
  const named = firstValue(evidence, parseCurrency, [figures, jsonLd('offers', 'priceCurrency')]);
  const [first] = figures(evidence);
  return named ?? (isAmerican && first ? { value: 'USD', layer: first.layer } : undefined);
}

/** The broker's card is left out of the listing's content, for the sake of its address. */
const listedBy: Rule = ({ page }) => [
  { text: /^(?:business )?listed by:?\s(.+)/im.exec(page.outline.text())?.[1], layer: 'dom' },
];

export function brokerName(evidence: Evidence): Found<string> | undefined {
  const parse = (text: string): string | undefined => {
    const name = tidy(text.split(/\n| License| \(?\d/, 1)[0] ?? '');
    return /^\p{L}.{1,79}$/u.test(name) && !isUndisclosed(name) ? name : undefined;
  };
  return firstValue(evidence, parse, [
    appState('contactFullName'),
    jsonLd('offers', 'offeredBy', 'name'),
    labelled('broker'),
    listedBy,
  ]);
}

export function listedOn(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseDay, [jsonLd('datePosted'), labelled('listed_on')]);
}
