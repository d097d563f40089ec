import { decodeHTML } from 'entities';
import { tidy } from '../page/outline.js';
import { dig, digText, objectsIn, ofType } from '../page/structured-data.js';
import { isUndisclosed } from './money.js';
import { parsePlace, type Place } from './places.js';
import {
  appState,
  type Candidate,
  type Evidence,
  firstValue,
  type Found,
  jsonLd,
  labelled,
  type Rule,
} from './rules.js';

function parseText(text: string): string | null {
  const line = tidy(decodeHTML(text));
  // "Contact the broker" withholds a figure, but as a reason for selling it is what the seller wrote.
  return /^(n\/?a|-+|not disclosed|undisclosed)\.?$/i.test(line) ? null : line;
}

function parseName(text: string): string | null | undefined {
  if (isUndisclosed(text) && text.length < 15) return null;
  return text.length > 150 ? undefined : parseText(text);
}

/** The heading that the document's title repeats. Dialogs and logos have headings too. */
const heading: Rule = ({ page, content }) => {
  const titles = tidy(`${page.title} ${digText(page.product, 'name') ?? ''}`).toLowerCase();
  const textsOf = (selector: string): string[] =>
    page
      .$(selector)
      .toArray()
      .map((element) => tidy(content.outline.textOf(element)))
      .filter(Boolean);
  const main = textsOf('h1');
  const repeated = [
    ...main.filter((text) => titles.includes(text.toLowerCase())).sort((a, b) => b.length - a.length),
    ...textsOf('h2, h3').filter((text) => text.length > 10 && titles.startsWith(text.toLowerCase())),
  ];
  return [...repeated, ...main].map((text) => ({ text, layer: 'dom' }));
};

const SITE_SUFFIX = /(?: \| For Sale in .*| in [^|]+? - BizBuySell| [-|–] [\w.]+)$/;

const documentTitle: Rule = ({ page }) => [
  { text: digText(page.product, 'name')?.replace(SITE_SUFFIX, ''), layer: 'json_ld' },
  { text: page.title.replace(SITE_SUFFIX, ''), layer: 'dom' },
];

export function title(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseText, [appState('heading'), heading, documentTitle]);
}

const breadcrumb: Rule = ({ page }) =>
  ofType(page.jsonLd, /^BreadcrumbList$/)
    .flatMap((list) => objectsIn(list.itemListElement))
    .map((crumb) => digText(crumb, 'item', 'name') ?? digText(crumb, 'name') ?? '')
    .map((name) => ({ text: /^(.+) Businesses$/.exec(name)?.[0], layer: 'json_ld' }));

export function industry(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseName, [
    jsonLd('category'),
    jsonLd('category', 'name'),
    labelled('industry'),
    breadcrumb,
  ]);
}

export function reasonForSelling(evidence: Evidence): Found<string> | undefined {
  return firstValue(evidence, parseText, [appState('reasonsForSelling'), labelled('reason_for_selling')]);
}

function joinPlace(
  city: string | undefined,
  region: string | undefined,
  layer: Candidate['layer'],
): Candidate[] {
  return [{ text: region && tidy(`${city ?? ''}, ${region}`), layer }];
}

const statePlace: Rule = ({ page: { detailState } }) => {
  const city = dig(detailState, 'cityConfidential') ? undefined : digText(detailState, 'city');
  return joinPlace(city, digText(detailState, 'region'), 'app_state');
};

/** Only the offer's place: `offeredBy` holds the broker's. A county is given there without the word. */
const offerPlace: Rule = ({ page }) => {
  const address = dig(page.product, 'offers', 'availableAtOrFrom', 'address');
  const city = digText(address, 'addressLocality');
  const isCounty = page.title.includes(` in ${city} County`);
  return joinPlace(isCounty ? undefined : city, digText(address, 'addressRegion'), 'json_ld');
};

/** City, county, state and country can each have an element, with commas between them. */
const MOST_PLACE_PIECES = 8;

const placeByTitle: Rule = ({ page, content: { outline } }) => {
  const heading = page
    .$('h1')
    .toArray()
    .map((element) => outline.spanOf(element))
    .find(Boolean);
  const below =
    heading && outline.text({ from: heading.to, to: heading.to + MOST_PLACE_PIECES }).split('\n')[0];
  const firstPiece = heading && outline.pieces[heading.to]?.text;
  const inTitle = /.* (?:in|-(?= [^|-]+,)) ([^|]+?)(?: [-|] [\w.]+)?$/.exec(page.title)?.[1];
  return [below, firstPiece, inTitle].map((text) => ({
    text: text && text.length < 70 ? text : undefined,
    layer: 'dom',
  }));
};

const placeElement: Rule = ({ page, content: { outline, end } }) =>
  page
    .$('[class~="location" i], [class*="listing-location" i]')
    .toArray()
    .filter((element) => (outline.spanOf(element)?.to ?? Infinity) <= end)
    .map((element) => ({ text: outline.textOf(element), layer: 'dom' }));

export function place(evidence: Evidence): Found<Place> | undefined {
  return firstValue(evidence, parsePlace, [
    statePlace,
    offerPlace,
    labelled('location'),
    placeByTitle,
    placeElement,
  ]);
}
