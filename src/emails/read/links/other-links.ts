import type { Scope } from '../../site/scope.js';
import type { Page } from '../html/page.js';
import { type ContactLink, LONGEST_HREF } from './contact-links.js';
import { isOtherBranch, LISTED } from './link-rank.js';
import { baseUrlOf, FILE, pageIdentity } from './links.js';
import { PAGE_KINDS } from './vocabulary.js';
import { linksOn } from './ways.js';

const MOST_LINKS = 60;
const MOST_CARDS = 5;
const FIRST_RANK = (PAGE_KINDS.length + 1) * 100;
/** Pages that show a business's goods or news, or that a visit would change. */
const SELDOM_WITH_ADDRESS =
  /\/(?:blog|news|posts?|articles?|aktuell|actualit|noticias|nieuws|gall?er|(?:ph|f)oto|video|portfolio|shop|store|produ|catalog|menu|speisekarte|search|sitemap|author|page\/\d)/i;
const NEVER =
  /\/(?:cart|basket|checkout|(?:my-)?account|log-?(?:in|out)|sign-?(?:in|up|out)|feed|wp-(?:admin|json|login)|cdn-cgi|wishlist)\b|[?&](?:add|remove|delete|action|replytocom|share|s=)/i;
/** A path's first part where it is a language or says only that a page follows. */
const PREAMBLE = /^(?:\/(?:[a-z]{2}(?:-[a-z]{2})?|pages?|index\.php|site|web)(?=\/))+/i;
/** A link that may be one step from the root, judged before the cost of resolving it. */
const MAY_BE_TOP_LEVEL =
  /^(?:(?:https?:)?\/\/[^/]+)?[./]*(?:(?:[a-z]{2}(?:-[a-z]{2})?|pages?|index\.php|site|web)\/)*[^/?#:]+\/?(?:(?<=\/)index\.\w+)?(?:#|$)/i;

/** How likely a page is to hold an address, by its path alone: the nearer the root the likelier. */
export function rankOfPath({ pathname, search }: URL): number | undefined {
  if (FILE.test(pathname) || NEVER.test(pathname + search)) return undefined;
  const parts = pathname
    .replace(PREAMBLE, '')
    .split('/')
    .filter((part) => !/^(?:index\.\w+)?$/i.test(part));
  const isSeldom = SELDOM_WITH_ADDRESS.test(pathname) || LISTED.test(pathname);
  const isHeadline = parts.some((part) => part.split(/[-_]/).length > 4);
  const depth = Math.min(parts.length + (search ? 1 : 0), 9) || 9;
  return FIRST_RANK + depth + (isSeldom ? 20 : isHeadline ? 10 : 0);
}

/** True for a page that is of no kind known to hold addresses. */
export function isUnnamed({ rank }: ContactLink): boolean {
  return rank >= FIRST_RANK;
}

/** True for a page of a site's top level that is none of its goods or news. */
export function isMainPage({ rank }: ContactLink): boolean {
  return rank === FIRST_RANK + 1;
}

/** The site's pages, whatever they are called, the likeliest first. Unless `isThorough`, only its main pages. */
export function findOtherLinks(page: Page, scope: Scope, isThorough: boolean): ContactLink[] {
  const [base, here] = [baseUrlOf(page), new URL(page.url)];
  const links = new Map<string, ContactLink>();
  for (const { href } of linksOn(page)) {
    if (href.length > LONGEST_HREF) continue;
    const url = isThorough || MAY_BE_TOP_LEVEL.test(href) ? URL.parse(href, base) : null;
    if (!url?.protocol.startsWith('http') || !scope.contains(url) || isOtherBranch(url, here)) continue;
    url.hash = '';
    const rank = rankOfPath(url);
    if (rank !== undefined) links.set(pageIdentity(url.href), { url: url.href, rank });
  }
  links.delete(pageIdentity(page.url));
  const wanted = [...links.values()].filter((link) => isThorough || isMainPage(link));
  return wanted.sort((a, b) => a.rank - b.rank).slice(0, MOST_LINKS);
}

/** The site's vCards. */
export function findCards(page: Page, scope: Scope): string[] {
  const cards = linksOn(page)
    .filter(({ href }) => /\.vcf\b|vcard/i.test(href))
    .flatMap(({ href }) => URL.parse(href, baseUrlOf(page)) ?? [])
    .filter((url) => url.protocol.startsWith('http') && scope.contains(url));
  return [...new Set(cards.map(({ href }) => href))].slice(0, MOST_CARDS);
}
