import { decodeXML } from 'entities';
import type { ContactLink } from '../read/links/contact-links.js';
import { rankOfUrl } from '../read/links/link-rank.js';
import { rankOfPath } from '../read/links/other-links.js';
import { Scope } from '../site/scope.js';
import { followRedirects } from './fetching.js';
import type { Search } from './search.js';

/** Yoast's and WordPress's. */
const OTHER_NAMES = ['sitemap_index.xml', 'wp-sitemap.xml'];
const MOST_PARTS = 2;
const MOST_URLS = 2000;
const MOST_LINKS = 50;
const LOCATION = /<loc>\s*(?:<!\[CDATA\[)?\s*([^<\s\]]{1,500})/gi;

async function urlsIn(search: Search, url: string, scope: Scope): Promise<URL[]> {
  const outcome = await followRedirects(search, { label: 'file', url });
  const urls: URL[] = [];
  for (const [, location = ''] of outcome.kind === 'text' ? outcome.body.matchAll(LOCATION) : []) {
    const listed = URL.parse(decodeXML(location), url);
    if (listed?.protocol.startsWith('http') && scope.contains(listed) && urls.push(listed) === MOST_URLS)
      break;
  }
  return urls;
}

/** Where a site's sitemap may be. Its robots.txt is asked only when the usual name gives nothing. */
async function* placesOfSitemap(search: Search, homepageUrl: string): AsyncGenerator<string> {
  const atRoot = (name: string): string => new URL(`/${name}`, homepageUrl).href;
  yield atRoot('sitemap.xml');
  const robots = await followRedirects(search, { label: 'file', url: atRoot('robots.txt') });
  const named = robots.kind === 'text' ? /^\s*sitemap:\s*(\S{1,500})/im.exec(robots.body)?.[1] : undefined;
  const url = URL.parse(named ?? '', homepageUrl);
  yield* named && url ? [url.href] : OTHER_NAMES.map(atRoot);
}

/** The likeliest pages in a site's sitemap. Of an index, the parts that list pages go before posts and products. */
export async function readSitemap(search: Search, homepageUrl: string): Promise<ContactLink[]> {
  const scope = Scope.ofPage(homepageUrl, search.siteUrl);
  let urls: URL[] = [];
  for await (const url of scope.ownsRoot ? placesOfSitemap(search, homepageUrl) : []) {
    if (scope.contains(new URL(url))) urls = await urlsIn(search, url, scope);
    if (urls.length > 0) break;
  }
  const listsPages = ({ pathname }: URL): number => Number(/page/i.test(pathname));
  const parts = urls
    .filter(({ pathname }) => pathname.endsWith('.xml'))
    .sort((a, b) => listsPages(b) - listsPages(a));
  for (const { href } of parts.slice(0, MOST_PARTS)) urls.push(...(await urlsIn(search, href, scope)));

  const links = urls.flatMap((url) => {
    url.hash = '';
    const rank = rankOfPath(url);
    return rank === undefined ? [] : { url: url.href, rank: Math.min(rank, rankOfUrl(url) ?? Infinity) };
  });
  return links.sort((a, b) => a.rank - b.rank).slice(0, MOST_LINKS);
}
