import type { Page } from '../html/page.js';
import { nameOf } from '../../site/names.js';
import { Scope } from '../../site/scope.js';
import { decoded, isOtherBranch, LAST_RESORT, rankOf } from './link-rank.js';
import { baseUrlOf, FILE, isRouteOf, pageIdentity } from './links.js';
import { mayNameKind, toWords } from './page-kind.js';
import { labelsOf, linksOn, scriptedLinksOn, type Way } from './ways.js';

export interface ContactLink {
  url: string;
  /** Lower is likelier to hold the address. */
  rank: number;
}

export const LONGEST_HREF = 500;
const MOST_LINKS = 12;
/** Each costs a search of the page for its target. */
const MOST_FRAGMENTS = 40;
/** Parameters that only say where a link was clicked. */
const LINK_TAG = /^(utm_.*|src|ref|source|from|hsLang|hsCtaTracking)$/;

/** True for a view that only a browser can show. No other link keeps its fragment. */
export function isRoute({ url }: ContactLink): boolean {
  return url.includes('#');
}

/** True for a policy, terms or a page of a later kind, which names an address only in passing. */
export function isSmallPrint({ rank }: ContactLink): boolean {
  return rank >= 400;
}

/** True for a contact page or an imprint. */
export function isLikely({ rank }: ContactLink): boolean {
  return rank < 200;
}

/** Orders links from several pages, each page once. */
export function bestLinks(links: readonly ContactLink[]): ContactLink[] {
  const byPage = new Map<string, ContactLink>();
  for (const link of links.toSorted((a, b) => a.rank - b.rank)) {
    const identity = pageIdentity(link.url) + new URL(link.url).hash;
    if (!byPage.has(identity)) byPage.set(identity, link);
  }
  // Two contact pages, then the best of each other kind: ten branch pages must not crowd out the imprint.
  const seenOfKind = new Map<number, number>();
  const [leading, rest]: [ContactLink[], ContactLink[]] = [[], []];
  for (const link of byPage.values()) {
    const kind = Math.floor(link.rank / 100);
    const seen = seenOfKind.get(kind) ?? 0;
    seenOfKind.set(kind, seen + 1);
    (kind < LAST_RESORT && seen < (kind === 0 ? 2 : 1) ? leading : rest).push(link);
  }
  return [...leading, ...rest].slice(0, MOST_LINKS);
}

function contactLinksAmong(ways: Way[], page: Page, scope: Scope): ContactLink[] {
  const base = baseUrlOf(page);
  const pageUrl = new URL(page.url);
  const folder = pageUrl.pathname.replace(/\/[^/]*\.\w+$|\/?$/, '/');
  // A business often has its name under several endings.
  const isOwn = (url: URL): boolean =>
    scope.contains(url) ||
    (!scope.isTenant &&
      url.hostname !== pageUrl.hostname &&
      nameOf(url.hostname) !== '' &&
      nameOf(url.hostname) === nameOf(pageUrl.hostname));
  const here = pageIdentity(page.url);
  const links: ContactLink[] = [];
  let fragmentsLeft = MOST_FRAGMENTS;
  for (const { element, href } of ways) {
    if (!href || href.length > LONGEST_HREF) continue;
    const labels = labelsOf(element);
    // Most links name no such page, and are spared the cost of being resolved.
    if (
      !mayNameKind(toWords(`${href.includes('%') ? decoded(href) : href} ${labels.join(' ')}`)) &&
      !/[a-z][A-Z]/.test(href)
    )
      continue;

    const url = URL.parse(href, base);
    if (
      !url?.protocol.startsWith('http') ||
      !isOwn(url) ||
      FILE.test(url.pathname) ||
      isOtherBranch(url, pageUrl)
    )
      continue;
    if (url.hash && !(fragmentsLeft-- > 0 && isRouteOf(page, url))) url.hash = '';
    for (const name of [...url.searchParams.keys()]) if (LINK_TAG.test(name)) url.searchParams.delete(name);
    const isHere = pageIdentity(url.href) === here;
    const rank = isHere && !url.hash ? undefined : rankOf(url, labels, folder);
    // A fragment with no target may also open a pop-up, so a page of the same kind goes first.
    if (rank !== undefined) links.push({ url: url.href, rank: isHere ? rank - (rank % 100) + 99 : rank });
  }
  return links;
}

/** The links to pages of the same site that may hold its address, the likeliest first. */
export function findContactLinks(page: Page, scope = new Scope(page.url)): ContactLink[] {
  const links = contactLinksAmong(linksOn(page), page, scope);
  const scripted = links.some(isLikely) ? [] : contactLinksAmong(scriptedLinksOn(page), page, scope);
  return bestLinks([...links, ...scripted]);
}
