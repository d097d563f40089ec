import type { SearchResults } from '../page/search-results.js';
import { followingPage, keyText, listingKey, pageNumber, sourceOf } from '../sources/marketplaces.js';
import type { Visit } from './browser.js';
import type { Checkpoint, SearchProgress } from './checkpoint.js';
import type { Session, Surroundings } from './session.js';

const keyOf = (url: string): string => keyText(listingKey(url));

/** A page of results, and the URL that it came from after any redirect. */
type ResultsPage = SearchResults & { url: string };

function acceptSearch(
  { status, reading, url }: Visit,
  search: SearchProgress,
): ResultsPage | 'nothing' | undefined {
  if (status === 404 || status === 410) return 'nothing';
  if (status >= 400 || !reading) return undefined;
  // A mistyped search can land on the homepage, whose featured listings are not its results.
  const { pathname, search: query } = new URL(url);
  if (reading.kind === 'search' && (pathname !== '/' || query)) return { ...reading, url };
  // Where the total promises more, a page without results has failed. Otherwise it is past the end.
  return search.shown < (search.total ?? 0) ? undefined : 'nothing';
}

/** Notes a page's listings, and decides on the next page. Past its end, a search may repeat a page. */
function advance(search: SearchProgress, results: ResultsPage, maxPages = Infinity): string[] {
  const isOnSite = (address: string): boolean => sourceOf(new URL(address)) === sourceOf(new URL(search.url));
  const known = new Set(search.found);
  const added = results.listing_urls.filter((address) => isOnSite(address) && !known.has(keyOf(address)));
  search.found.push(...added.map(keyOf));
  search.total = results.total ?? search.total;
  search.pagesRead++;
  search.shown += results.listing_urls.length;
  if (!added[0] || search.found.length >= (search.total ?? Infinity)) return added;
  if (search.pagesRead >= maxPages)
    search.cutShort = { reason: 'page_limit', message: `${search.url}: stopped at --max-pages` };
  else
    search.nextUrl =
      [results.next_url, followingPage(results.url, added[0])].find((next) => next && isOnSite(next)) ?? null;
  return added;
}

/** Phase 1: pages through each search, and saves the listings' URLs after every page. */
export async function collect(
  checkpoint: Checkpoint,
  { visitor, watchdog }: Session,
  { options, log }: Surroundings,
): Promise<void> {
  const { progress } = checkpoint;
  const collected = new Set(progress.collectedUrls.map(keyOf));
  for (const search of progress.searches) {
    for (let url = search.nextUrl; url; url = search.nextUrl) {
      const outcome = await visitor.fetch({
        kind: 'search',
        url,
        accept: (visit) => acceptSearch(visit, search),
      });
      search.nextUrl = null;
      if ('error' in outcome) {
        search.cutShort = {
          reason: 'error',
          message: `The search page ${url} failed (${outcome.error}), so listings are missing. Run the command again later.`,
        };
      } else if (outcome.result !== 'nothing') {
        const added = advance(search, outcome.result, options.maxPages).filter(
          (address) => !collected.has(keyOf(address)),
        );
        for (const address of added) collected.add(keyOf(address));
        progress.collectedUrls.push(...added);
        log.info(
          `[search] page ${pageNumber(url)} of ${search.url}: ${search.found.length}${search.total === null ? '' : ` of ${search.total}`} listings so far`,
        );
      } else if (search.pagesRead === 0) {
        search.cutShort = {
          reason: 'no_search',
          message: `${url} is not a page of search results. Run the search in your browser, and copy its URL.`,
        };
      }
      await checkpoint.save();
      watchdog.progressed();
    }
  }
  progress.phase = 'extract';
  await checkpoint.save();
}
