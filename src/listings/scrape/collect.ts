import type { SearchResults } from '../page/search-results.js';
import { followingPage, keyText, listingKey, pageNumber, sourceOf } from '../sources/marketplaces.js';
import type { Visit } from './browser.js';
import type { Checkpoint, SearchProgress } from './checkpoint.js';
import type { Session, Surroundings } from './session.js';

const keyOf = (url: string): string => keyText(listingKey(url));

function acceptSearch(
  { status, reading }: Visit,
  search: SearchProgress,
): SearchResults | 'nothing' | undefined {
  if (status === 404 || status === 410) return 'nothing';
  if (status >= 400 || !reading) return undefined;
  if (reading.kind === 'search') return reading;
  // Where the total promises more, a page without results has failed. Otherwise it is past the end.
  return search.total === null ? 'nothing' : undefined;
}

/** Notes a page's listings, and decides on the next page. Past its end, a search may repeat a page. */
function advance(search: SearchProgress, url: string, results: SearchResults, maxPages = Infinity): string[] {
  const isOnSite = (address: string): boolean => sourceOf(new URL(address)) === sourceOf(new URL(url));
  const known = new Set(search.found);
  const added = results.listing_urls.filter((address) => isOnSite(address) && !known.has(keyOf(address)));
  search.found.push(...added.map(keyOf));
  search.total = results.total ?? search.total;
  search.pagesRead++;
  if (!added[0] || search.found.length >= (search.total ?? Infinity)) return added;
  if (search.pagesRead >= maxPages)
    search.cutShort = { reason: 'page_limit', message: `${search.url}: stopped at --max-pages` };
  else
    search.nextUrl =
      results.next_url && isOnSite(results.next_url) ? results.next_url : followingPage(url, added[0]);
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
        const added = advance(search, url, outcome.result, options.maxPages).filter(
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
