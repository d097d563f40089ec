import type { Page } from '../html/page.js';
import { nameOf } from '../../site/names.js';
import { Scope } from '../../site/scope.js';
import { baseUrlOf, FILE, isRouteOf, pageIdentity } from './links.js';
import { mayNameKind, pageKindOf, toWords } from './page-kind.js';
import { PAGE_KINDS } from './vocabulary.js';
import { labelsOf, linksOn, scriptedLinksOn, type Way } from './ways.js';

export interface ContactLink {
  url: string;
  /** Lower is likelier to hold the address. */
  rank: number;
}

const LONGEST_HREF = 500;
/** More words than this make a headline ("ten things about bread"), not a page's name. */
const MOST_WORDS = 5;
const MOST_LINKS = 12;
/** Each costs a search of the page for its target. */
const MOST_FRAGMENTS = 40;
/** Parameters that only say where a link was clicked. */
const LINK_TAG = /^(utm_.*|src|ref|source|from|hsLang|hsCtaTracking)$/;
const INHERITED_KIND = 3;
/** Pages of this kind are tried only when there is room. */
const LAST_RESORT = PAGE_KINDS.length - 1;
/** A shop's and a blog's own pages, which may have any word in their names. */
export const LISTED =
  /\/(?:products?|collections|tags?|category|cart|login|sign-?in|wp-login\.php|20\d\d\/\d\d)(?:\/|$)/i;
const BRANCH =
  /^(.*\/(?:locations?|stores?|branch(?:es)?|offices?|clubs?|clinics?|salons?|restaurants?|hotels?|filialen?|standorte?|agences?|sedi)\/)([^/]+)/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function kindOfName(name: string): number | undefined {
  const words = toWords(name);
  const kind = pageKindOf(words);
  if (kind === undefined) return undefined;
  return kind === 0 || words.split(' ').length <= MOST_WORDS ? kind : undefined;
}

/** "Contact us" is a contact page wherever a site keeps it. */
const isPlainName = (label: string): boolean =>
  /^(?:[ck]onta[ckt]?t\p{L}{0,2}(?: us)?|impressum)$/iu.test(label) && label !== label.toLowerCase();

function bestKind(names: string[]): number | undefined {
  const kinds = names.flatMap((name) => kindOfName(name) ?? []);
  return kinds.length > 0 ? Math.min(...kinds) : undefined;
}

/** A page under `/contact/` or `/about/` with a name of its own is about something else, more often than not. */
function kindOfRoute(segments: string[]): number | undefined {
  const isName = (segment: string): boolean =>
    /\p{L}{2}/u.test(segment) && !/^(index|default|tabid|[a-z]{2})$/i.test(segment);
  const own = bestKind(segments.filter(isName).slice(-1));
  const inherited = bestKind(segments);
  return (
    own ??
    (inherited === undefined || inherited === LAST_RESORT ? undefined : Math.max(inherited, INHERITED_KIND))
  );
}

/** The kind counts most, then a path that names it over a label alone, then being under this page, then the shorter path. */
function rankOf(url: URL, labels: string[], folder: string): number | undefined {
  const split = (text: string): string[] =>
    decoded(text)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .split(/[/?&=#]/)
      .map((part) => part.replace(/\.[a-z]{3,5}$/i, ''));
  const [path, query] = [split(url.pathname + url.hash), split(url.search)];
  const byPath = Math.min(kindOfRoute(path) ?? Infinity, bestKind(query) ?? Infinity);
  const named = Math.min(byPath, bestKind(labels) ?? Infinity);
  if (named === Infinity) return undefined;
  const isListed = LISTED.test(url.pathname) && !LISTED.test(folder) && !labels.some(isPlainName);
  const kind = isListed ? PAGE_KINDS.length : named;
  const words = toWords(
    [...path, ...query]
      .join(' ')
      .slice(folder.length > 1 && url.pathname.startsWith(folder) ? folder.length : 0),
  );
  return (
    kind * 100 +
    (kind === byPath ? 0 : 50) +
    (url.pathname.startsWith(folder) ? 0 : 25) +
    Math.min(words.split(' ').length + (url.search ? 1 : 0), 24)
  );
}

/** The rank of a page by its URL alone, if that names a kind. */
export function rankOfUrl(url: URL): number | undefined {
  return rankOf(url, [], '/');
}

/** True for a page of another branch than the one whose page this is. */
export function isOtherBranch(url: URL, here: URL): boolean {
  const [, branches, own] = BRANCH.exec(here.pathname) ?? [];
  if (!branches || !own) return false;
  const [, , other] = BRANCH.exec(url.pathname) ?? [];
  return (
    url.pathname.startsWith(branches) &&
    other !== undefined &&
    other !== own &&
    kindOfName(other) === undefined
  );
}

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
