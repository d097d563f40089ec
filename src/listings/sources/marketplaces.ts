import type { ListingKey } from '../listing.js';

/** How a marketplace spells its URLs. */
export interface Marketplace {
  name: string;
  domain: string;
  /** Captures the listing's number. */
  listingPath: RegExp;
  /** What precedes the page number in the last segment of a search's path. */
  pagePrefix: string;
}

const BIZBUYSELL: Marketplace = {
  name: 'bizbuysell',
  domain: 'bizbuysell.com',
  listingPath:
    /^\/(?:business-(?:opportunity|asset|auction|real-estate[\w-]*|for-sale)|start-up-business)\/[^/]+\/(\d+)\/?$/i,
  pagePrefix: '',
};

const BIZQUEST: Marketplace = {
  name: 'bizquest',
  domain: 'bizquest.com',
  listingPath: /^\/[\w-]+\/[^/]+\/BW(\d+)\/?$/i,
  pagePrefix: 'page-',
};

const MARKETPLACES = [BIZBUYSELL, BIZQUEST];

export function marketplaceAt({ hostname }: URL): Marketplace | undefined {
  return MARKETPLACES.find(({ domain }) => hostname === domain || hostname.endsWith(`.${domain}`));
}

/** A marketplace's name, or else the host's. */
export function sourceOf(url: URL): string {
  return marketplaceAt(url)?.name ?? url.hostname.replace(/^www\./, '');
}

/** The listing's number, if the path has the shape that either marketplace gives to its listings. */
export function listingNumber({ pathname }: URL): string | undefined {
  return MARKETPLACES.map(({ listingPath }) => listingPath.exec(pathname)?.[1]).find(Boolean);
}

export function listingKey(address: string): ListingKey {
  const url = new URL(address);
  return { source: sourceOf(url), source_listing_id: listingNumber(url) ?? url.pathname };
}

export function keyText({ source, source_listing_id }: ListingKey): string {
  return `${source}/${source_listing_id}`;
}

const PAGE_SEGMENT = /\/(?:page-)?(\d{1,4})\/?$/;

export function pageNumber(searchUrl: string): number {
  return Number(PAGE_SEGMENT.exec(new URL(searchUrl).pathname)?.[1] ?? 1);
}

/** Most search pages have no pager, so the next page's URL is built, in the style that its listings show. */
export function followingPage(searchUrl: string, listingUrl: string): string {
  const url = new URL(searchUrl);
  const { pathname } = new URL(listingUrl);
  const { pagePrefix } = MARKETPLACES.find(({ listingPath }) => listingPath.test(pathname)) ?? BIZBUYSELL;
  const search = url.pathname.replace(PAGE_SEGMENT, '').replace(/\/$/, '');
  url.pathname = `${search}/${pagePrefix}${pageNumber(searchUrl) + 1}/`;
  return url.href;
}
