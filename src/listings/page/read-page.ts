import { isBotCheck } from '../../shared/bot-check.js';
import { ofType } from '../../shared/json-ld.js';
import { extractListing } from '../fields/extract-listing.js';
import type { ExtractedListing } from '../listing.js';
import { listingNumber } from '../sources/marketplaces.js';
import { findCards } from './cards.js';
import { findListingContent } from './listing-content.js';
import { type Page, parsePage } from './page.js';
import { readSearchResults, type SearchResults } from './search-results.js';

export type PageReading =
  | { kind: 'detail'; listing: ExtractedListing }
  | ({ kind: 'search' } & SearchResults)
  | { kind: 'bot_challenge' | 'removed' | 'other'; listing_urls: [] };

const REMOVED =
  /\b(listing|business|ad)\b[^.\n]{0,40}\b(no longer (available|active|listed|for sale)|has (been (removed|sold)|expired))|\b(listing|page) not found/i;
const NO_RESULTS = /\b(no|0) (results|listings|matches)\b|did not match any/i;

const FACTS = [
  'asking_price',
  'cash_flow_sde',
  'revenue',
  'ebitda',
  'year_established',
  'employees',
] as const;

/** Counts a field that is there but undisclosed too: such a page is still a listing. */
function factCount({ field_sources }: ExtractedListing): number {
  return FACTS.filter((field) => field_sources[field]).length;
}

/** A search's filters have bands under the same labels, but no figure, listing number or reason for selling. */
function isParticular(listing: ExtractedListing): boolean {
  const idLayer = listing.field_sources.source_listing_id ?? 'url';
  return (
    idLayer !== 'url' || listing.reason_for_selling !== null || FACTS.some((field) => listing[field] !== null)
  );
}

function isChallenge({ $, html, title, outline }: Page): boolean {
  return isBotCheck({
    html,
    title,
    linkCount: $('a[href]').length,
    text: () => outline.text(),
    mayBeApp: false,
  });
}

function declaresSearch(page: Page): boolean {
  return page.searchState !== undefined || ofType(page.jsonLd, /^SearchResultsPage$/).length > 0;
}

/** Reads any marketplace page. `url` is where it was fetched; a saved page usually names its own. */
export function readPage(html: string, url?: string): PageReading {
  const page = parsePage(html, url);
  const cards = findCards(page);
  const results = readSearchResults(page, cards);
  const hasListingUrl = page.url !== undefined && listingNumber(page.url) !== undefined;
  if (declaresSearch(page) && !page.detailState && !hasListingUrl) return { kind: 'search', ...results };

  const content = findListingContent(page, cards);
  const listing = extractListing(page, content);
  const facts = factCount(listing);
  const hasResults = results.listing_urls.length > 0;
  if (facts === 0 && !hasResults && isChallenge(page)) return { kind: 'bot_challenge', listing_urls: [] };

  const text = content.outline.text({ from: 0, to: content.description?.from ?? content.end });
  if (REMOVED.test(text) && (hasListingUrl ? facts < 2 : facts === 0 && !hasResults))
    return { kind: 'removed', listing_urls: [] };

  const declaresListing = hasListingUrl || page.detailState !== undefined || page.product !== undefined;
  // A search page's filters and adverts have labels too, so an undeclared listing needs more of them.
  const fewestFacts = hasResults && !content.description ? 3 : 2;
  const isListing = declaresListing
    ? facts > 0 || content.description
    : facts >= fewestFacts && (!hasResults || isParticular(listing));
  if (isListing) return { kind: 'detail', listing };
  if (!hasListingUrl && (hasResults || NO_RESULTS.test(text))) return { kind: 'search', ...results };
  return { kind: 'other', listing_urls: [] };
}
