import { parseEmployees, parseYear } from './counts.js';
import { isBand, parseMoney, parsePositiveMoney } from './money.js';
import { described, describedAmount } from './prose.js';
import {
  appState,
  type Evidence,
  firstValue,
  type Found,
  jsonLd,
  labelled,
  type Parser,
  type Rule,
} from './rules.js';

type Figure = (evidence: Evidence) => Found<number> | undefined;

function figure(parse: Parser<number>, ...rules: Rule[]): Figure {
  return (evidence) => firstValue(evidence, (text) => (isBand(text) ? null : parse(text)), rules);
}

export const revenue = figure(
  parsePositiveMoney,
  appState('grossIncome'),
  labelled('revenue', 'loose_revenue'),
  describedAmount('revenues?|gross (?:sales|income)|(?:annual|total) sales'),
);

/** Some marketplaces publish the revenue as the offer's price, so it counts only with no label, and if it differs. */
const offerPrice: Rule = (evidence) => {
  if (evidence.labelled.some(({ label, layer }) => label === 'asking_price' && layer !== 'description'))
    return [];
  const prices = [jsonLd('offers', 'price'), jsonLd('price')].flatMap((rule) => rule(evidence));
  return prices.filter(({ text = '' }) => parseMoney(text) !== revenue(evidence)?.value);
};

/** A price with no label, in an element whose class says what it is. */
const priceElement: Rule = ({ page, content }) =>
  page
    .$('[class*="asking" i], [class~="price"], [class*="listing-price" i]')
    .toArray()
    .filter((element) => (content.outline.spanOf(element)?.to ?? Infinity) <= content.end)
    .filter(
      (element) =>
        !/[a-z]{3}/i.test(content.outline.textOf(element.parent)) ||
        /asking|listing/i.test(element.attribs.class ?? ''),
    )
    .map((element) => ({ text: content.outline.textOf(element), layer: 'dom' }));

export const askingPrice = figure(
  parsePositiveMoney,
  appState('askingPrice'),
  (evidence) =>
    labelled('asking_price', 'loose_price')(evidence).filter(({ layer }) => layer !== 'description'),
  offerPrice,
  priceElement,
  labelled('asking_price', 'loose_price'),
  describedAmount('asking(?: price)?'),
);

export const cashFlow = figure(
  parseMoney,
  appState('cashflow', 'cashFlow'),
  labelled('cash_flow_sde'),
  describedAmount("sde|s\\.d\\.e|cash ?flow|discretionary earnings|owner['’]?s? benefit"),
);

export const ebitda = figure(parseMoney, appState('ebitda'), labelled('ebitda'), describedAmount('ebitda'));

export const inventory = figure(
  parsePositiveMoney,
  appState('inventory'),
  labelled('inventory'),
  describedAmount('inventory(?: valued)?'),
);

export const ffe = figure(
  parsePositiveMoney,
  appState('ffe'),
  labelled('ffe'),
  describedAmount('ff&e(?: valued)?'),
);

export const yearEstablished = figure(
  parseYear,
  appState('yearEstablished'),
  jsonLd('foundingDate'),
  labelled('year_established'),
  described(
    /\b(?:(?:established|founded)(?: in)?|(?:in business|operating|in operation) since)[:\s]+(\d{4})\b/i,
  ),
);

/** "Full-Time Employees: 6" and "Part-Time Employees: 14" are parts of one count. */
const staffInParts: Rule = (evidence) => {
  const parts = [/full/i, /part/i].flatMap(
    (kind) => evidence.labelled.find(({ label, name }) => label === 'staff_part' && kind.test(name)) ?? [],
  );
  const counts = parts.map(({ value }) => parseEmployees(value));
  if (!parts[0] || counts.includes(undefined) || counts.every((count) => count === null)) return [];
  return [
    { text: String(counts.reduce((total: number, count) => total + (count ?? 0), 0)), layer: parts[0].layer },
  ];
};

export const employees = figure(
  parseEmployees,
  labelled('employees'),
  staffInParts,
  appState('employees'),
  described(
    /(?<!(?:\d[-–,.]|to |over |than |time,? and ))\b(\d{1,4}) employees\b(?![^.]*(?:\band|\bplus|,) \d)/i,
  ),
);
