import type { Element } from 'domhandler';
import { isTag } from 'domhandler';
import { type Page, textOf } from '../html/page.js';
import { Scope } from '../site/scope.js';
import { baseUrlOf, isHashRoute, pageIdentity } from './links.js';
import { pageKindOf, toWords } from './page-kind.js';

export interface ContactLink {
  url: string;
  /** Lower is likelier to hold the address. */
  rank: number;
}

const FILE =
  /\.(pdf|jpe?g|png|gif|webp|avif|svg|ico|tiff?|zip|rar|7z|gz|docx?|xlsx?|pptx?|od[ts]|rtf|mp[34]|mov|avi|wav|webm|vcf|ics|xml|rss|json|css|js|exe|dmg|apk)$/i;
const LONGEST_HREF = 500;
const LONGEST_LABEL = 80;
/** More words than this make a headline ("ten things about bread"), not a page's name. */
const MOST_WORDS = 5;
const MOST_LINKS = 12;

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

function bestKind(names: string[]): number | undefined {
  const kinds = names.flatMap((name) => kindOfName(name) ?? []);
  return kinds.length > 0 ? Math.min(...kinds) : undefined;
}

function labelsOf(link: Element): string[] {
  const images = link.children
    .filter(isTag)
    .flatMap((child) => [child, ...child.children.slice(0, 3).filter(isTag)]);
  const { title, alt, 'aria-label': ariaLabel } = link.attribs;
  const labels = [
    textOf(link, 400).trim(),
    title,
    alt,
    ariaLabel,
    ...images.slice(0, 8).map(({ attribs }) => attribs.alt),
  ];
  return labels.filter((label): label is string => !!label && label.length <= LONGEST_LABEL);
}

/** The kind counts most, then a path that names it over a label alone, then the shorter path. */
function rankOf(url: URL, labels: string[]): number | undefined {
  const route = decoded(url.pathname + url.search + url.hash).replace(/([a-z])([A-Z])/g, '$1 $2');
  const segments = route.split(/[/?&=#]/).filter(Boolean);
  const byPath = bestKind(segments);
  const byLabel = bestKind(labels);
  const kind = Math.min(byPath ?? Infinity, byLabel ?? Infinity);
  if (kind === Infinity) return undefined;
  return kind * 100 + (kind === byPath ? 0 : 50) + Math.min(toWords(route).split(' ').length, 49);
}

/** Orders links from several pages, each page once. */
export function bestLinks(links: readonly ContactLink[]): ContactLink[] {
  const byPage = new Map<string, ContactLink>();
  for (const link of links.toSorted((a, b) => a.rank - b.rank)) {
    const identity = pageIdentity(link.url);
    if (!byPage.has(identity)) byPage.set(identity, link);
  }
  // Three contact pages, then the best of each other kind: ten branch pages must not crowd out the imprint.
  const seenOfKind = new Map<number, number>();
  const [leading, rest]: [ContactLink[], ContactLink[]] = [[], []];
  for (const link of byPage.values()) {
    const kind = Math.floor(link.rank / 100);
    const seen = seenOfKind.get(kind) ?? 0;
    seenOfKind.set(kind, seen + 1);
    (seen < (kind === 0 ? 3 : 1) ? leading : rest).push(link);
  }
  return [...leading, ...rest].slice(0, MOST_LINKS);
}

/** The links to pages of the same site that may hold its address, the likeliest first. */
export function findContactLinks(page: Page): ContactLink[] {
  const base = baseUrlOf(page);
  const scope = new Scope(page.url);
  const here = pageIdentity(page.url);
  const links: ContactLink[] = [];
  for (const element of [...page.elements('a'), ...page.elements('area')]) {
    const { href } = element.attribs;
    if (!href || href.length > LONGEST_HREF) continue;
    const labels = labelsOf(element);
    // Most links name no such page, and are spared the cost of being resolved.
    if (
      pageKindOf(toWords(`${href.includes('%') ? decoded(href) : href} ${labels.join(' ')}`)) === undefined &&
      !/[a-z][A-Z]/.test(href)
    )
      continue;

    const url = URL.parse(href, base);
    if (!url?.protocol.startsWith('http') || !scope.contains(url) || FILE.test(url.pathname)) continue;
    if (!isHashRoute(url.href)) url.hash = '';
    const rank = pageIdentity(url.href) === here ? undefined : rankOf(url, labels);
    if (rank !== undefined) links.push({ url: url.href, rank });
  }
  return bestLinks(links);
}
