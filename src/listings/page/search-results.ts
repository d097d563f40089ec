import { webUrl } from '../sources/addresses.js';
import { keyText, listingKey, listingNumber, marketplaceAt, sourceOf } from '../sources/marketplaces.js';
import { type Card, NOWHERE } from './cards.js';
import type { Page } from './page.js';
import { dig, digText, objectsIn, ofType } from '../../shared/json-ld.js';

export interface SearchResults {
  listing_urls: string[];
  /** The size of the whole search, if the page gives it. */
  total: number | null;
  /** The pager's link, which most pages lack. */
  next_url: string | null;
}

const TOTAL = /(?:\bof|showing|found|^)\s*([\d,]+) (?:results|listings|businesses)\b/im;

function numbered(page: Page, addresses: readonly (string | undefined)[]): URL[] {
  return addresses.flatMap((address) => webUrl(address, page.url ?? NOWHERE) ?? []).filter(listingNumber);
}

/** The last resort: it leaves listings out, and mixes adverts in. */
function fromJsonLd(page: Page): URL[] {
  const lists = ofType(page.jsonLd, /^(SearchResultsPage|ItemList)$/);
  const items = lists.flatMap((list) => objectsIn(list.about ?? list.itemListElement));
  const addresses = items.map((item) => digText(item, 'item', 'url') ?? digText(item, 'url'));
  const known = numbered(page, addresses);
  const { url: own } = page;
  if (known.length > 0 || !own || marketplaceAt(own)) return known;
  return addresses
    .flatMap((address) => webUrl(address, own) ?? [])
    .filter((url) => sourceOf(url) === sourceOf(own));
}

/** Another site's auctions are set among the results, under URLs like those of listings. */
function advertNumbers(page: Page): Set<string | undefined> {
  const external = objectsIn(dig(page.searchState, 'value')).filter((result) => result.externalUrl);
  const placards = page.$('a[id*="placard"]').toArray();
  const addresses = [
    ...external.map((result) => digText(result, 'urlStub')),
    ...placards.map(({ attribs }) => attribs.href),
  ];
  return new Set(numbered(page, addresses).map(listingNumber));
}

function spell(url: URL): string {
  const address = `${url.origin}${url.pathname}${listingNumber(url) ? '' : url.search}`;
  return address.replace(NOWHERE.origin, '');
}

export function readSearchResults(page: Page, cards: readonly Card[]): SearchResults {
  const stated = objectsIn(dig(page.searchState, 'value')).map((result) => digText(result, 'urlStub'));
  const adverts = advertNumbers(page);
  const shown = [...numbered(page, stated), ...cards.map(({ url }) => url)].filter(
    (url) => !adverts.has(listingNumber(url)),
  );
  // Cards repeat for phones and desktops, and not always under the same slug.
  const distinct = new Map<string, string>();
  for (const url of shown.length > 0 ? shown : fromJsonLd(page)) {
    const key = keyText(listingKey(url.href));
    if (!distinct.has(key)) distinct.set(key, spell(url));
  }
  const total = digText(page.searchState, 'total') ?? TOTAL.exec(page.outline.text())?.[1];
  return {
    listing_urls: [...distinct.values()],
    total: total && /^[\d,]*\d$/.test(total) ? Number(total.replaceAll(',', '')) : null,
    next_url: webUrl(page.$('link[rel="next"], a[rel~="next"]').attr('href'), page.url)?.href ?? null,
  };
}
