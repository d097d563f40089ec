import { tidy } from '../page/outline.js';
import { dig, digText } from '../../shared/json-ld.js';
import { isForeignCountry } from './abroad.js';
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

/** Fields of their own for the city and the state. A city can also complete a "Location". */
const separateFields: Rule = (evidence) => {
  const [city] = labelled('city')(evidence);
  if (!city || (city.layer === 'description' && labelled('location')(evidence).length > 0)) return [];
  const regions = labelled('state', 'location')(evidence);
  const joined = regions.flatMap(({ text, layer }) => joinPlace(city.text, text, layer));
  return city.text?.includes(',') ? [...joined, city] : joined;
};

const COUNTRY = [
  appState('country'),
  jsonLd('offers', 'availableAtOrFrom', 'address', 'addressCountry'),
  jsonLd('offers', 'availableAtOrFrom', 'address', 'addressCountry', 'name'),
  labelled('country'),
];

/** A business abroad has no place, since `state` is a US code. */
export function readPlace(evidence: Evidence): Found<Place> | undefined {
  if (firstValue(evidence, isForeignCountry, COUNTRY)?.value) return undefined;
  return firstValue(evidence, parsePlace, [
    statePlace,
    offerPlace,
    separateFields,
    labelled('location'),
    placeByTitle,
    placeElement,
    labelled('state'),
  ]);
}
