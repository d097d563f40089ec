import { listingFromFacts } from '../fields/facts.js';
import { inlinePairs, type Pair } from '../fields/labels.js';
import { parsePlace } from '../fields/places.js';
import type { ExtractedListing } from '../listing.js';
import { keyText, listingKey } from '../sources/marketplaces.js';
import { findCards } from './cards.js';
import { parsePage } from './page.js';
import { readSearchResults } from './search-results.js';

const BARE_AMOUNT = /^[A-Z]{0,3} ?[$£€] ?[\d.,]+ ?[km]?$/i;
const BADGE = /^(?:new|featured|hot|sponsored)\W*$/i;
const SHORTEST_TEASER = 60;
const LONGEST_PLACE = 60;

interface CardText {
  text: string;
  heading: string;
}

/** A card has a title, and then in any order a place, a price, labelled figures and the start of the description. */
function readCard(url: string, { text = '', heading = '' }: Partial<CardText> = {}): ExtractedListing {
  const lines = text.replaceAll(':\n', ': ').split('\n');
  const pairs: Pair[] = lines.flatMap(inlinePairs);
  const unlabelled = lines.filter((line) => inlinePairs(line).length === 0);
  const title = heading || unlabelled.find((line) => /\p{L}{2}/u.test(line) && !BADGE.test(line));
  const others = unlabelled.filter((line) => !title || !line.endsWith(title));
  const price = others.find((line) => BARE_AMOUNT.test(line));
  const place = others.find((line) => line.length < LONGEST_PLACE && parsePlace(line));
  if (price) pairs.push({ label: 'loose_price', name: 'Price', value: price });
  if (place) pairs.push({ label: 'location', name: 'Location', value: place });
  const description = others.find((line) => line.length >= SHORTEST_TEASER);
  return listingFromFacts({ url, title, description, pairs }, 'search_result');
}

/** What a page of search results shows of each listing. One whose card cannot be found has only its address. */
export function readTeasers(html: string, address?: string): ExtractedListing[] {
  const page = parsePage(html, address);
  const cards = findCards(page);
  const texts = new Map<string, CardText>();
  for (const { url, node } of cards) {
    const [key, text] = [keyText(listingKey(url.href)), page.outline.textOf(node)];
    const heading = page.outline.textOf(page.$(node).find('h2, h3, h4, .title').get(0));
    if (text.length > (texts.get(key)?.text.length ?? 0)) texts.set(key, { text, heading });
  }
  return readSearchResults(page, cards)
    .listing_urls.filter((url) => URL.canParse(url))
    .map((url) => readCard(url, texts.get(keyText(listingKey(url)))));
}
