import type { AnyNode, Element } from 'domhandler';
import { webUrl } from '../sources/addresses.js';
import { listingNumber, marketplaceAt, sourceOf } from '../sources/marketplaces.js';
import type { Page } from './page.js';

/** The teaser of a listing, among search results or beside another listing. */
export interface Card {
  url: URL;
  node: AnyNode;
}

const FEWEST_ALIKE = 3;
/** So many cards are a list, however many of the site's menu links have their shape. */
const SURELY_ALIKE = 8;
const SHOWS_PRICE = /[$£€]\s?\d|\b(asking price|cash flow):/i;
const LONGEST_CARD = 1500;
/** Beside a listing, a "Next" link must not grow to take in the listing itself. */
const LONGEST_TEASER = 300;
/** Stands in for the origin of a saved page that names none. */
export const NOWHERE = new URL('https://unknown.invalid/');

function linksWithinSite({ $, url: own }: Page): Card[] {
  return $('a[href]')
    .toArray()
    .flatMap((node: Element) => {
      const url = webUrl(node.attribs.href, own ?? NOWHERE);
      if (!url || url.pathname === own?.pathname || node.attribs.href?.startsWith('#')) return [];
      return !own || sourceOf(url) === sourceOf(own) || marketplaceAt(url) ? [{ url, node }] : [];
    });
}

/** Widens each link to the largest short element that holds no other link of its group, and no page heading. */
function widen(page: Page, links: readonly Card[], longest: number): Card[] {
  const isShort = (node: AnyNode): boolean => page.outline.textOf(node).length <= longest;
  const owners = new Map<AnyNode, string | null>();
  const claim = (start: AnyNode, owner: string | null): void => {
    for (let node: AnyNode | null = start; node && owners.get(node) !== null; node = node.parent) {
      owners.set(node, (owners.get(node) ?? owner) === owner ? owner : null);
    }
  };
  for (const heading of page.$('h1').slice(0, 1)) claim(heading, null);
  for (const { url, node } of links) claim(node, url.pathname);
  return links.map(({ url, node }) => {
    let card = node;
    while (card.parent && owners.get(card.parent) && isShort(card.parent)) card = card.parent;
    return { url, node: card };
  });
}

/** On an unknown site, cards are links of one shape that mostly stand beside a price. */
function cardsByShape(page: Page, links: readonly Card[]): Card[] {
  const groups = new Map<string, Card[]>();
  for (const link of links) {
    const segments = link.url.pathname.split('/').filter(Boolean);
    const extension = /\.\w+$/.exec(link.url.pathname)?.[0] ?? '';
    const shape = `${link.url.host} ${extension} ${segments.length} ${segments.length > 1 ? segments[0] : ''}`;
    groups.set(shape, [...(groups.get(shape) ?? []), link]);
  }
  const count = (cards: readonly Card[]): number => new Set(cards.map(({ url }) => url.pathname)).size;
  const candidates = [...groups.values()].map((group) => {
    const cards = widen(page, group, LONGEST_CARD).filter(({ node }) => {
      const text = page.outline.textOf(node);
      return text.includes('\n') && SHOWS_PRICE.test(text);
    });
    return count(cards) >= Math.max(FEWEST_ALIKE, Math.min(SURELY_ALIKE, count(group) / 2)) ? cards : [];
  });
  return candidates.sort((a, b) => count(b) - count(a))[0] ?? [];
}

export function findCards(page: Page): Card[] {
  const links = linksWithinSite(page);
  const ownNumber = page.url && listingNumber(page.url);
  const known = links.filter(({ url }) => ![undefined, ownNumber].includes(listingNumber(url)));
  // A lone link gives no hint of where its card ends.
  if (new Set(known.map(({ url }) => url.pathname)).size > 1)
    return widen(page, known, ownNumber ? LONGEST_TEASER : LONGEST_CARD);
  if (known.length > 0) return known;
  return page.url && marketplaceAt(page.url) ? [] : cardsByShape(page, links);
}
