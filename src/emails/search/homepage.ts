import type { ContactLink } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import { shareName } from '../site/names.js';
import { Scope } from '../site/scope.js';
import { isShortLink } from '../site/short-links.js';
import type { Site } from '../site/website-cell.js';
import { type Fetched, fetchPage, withRetries } from './fetching.js';
import { HOMEPAGE_BACKOFFS_MS, reach, type Reached } from './reaching.js';
import type { Search } from './search.js';
import { type Failure, failure, isRefusal, mayPass } from './visit.js';

/** Meta refreshes and splash pages in a row. */
const MOST_STEPS = 3;
const MOST_FRAMES = 4;
/** After the contact page and the imprint. */
const ROOT_RANK = 200;
const DEAD_PAGE = /^(http_(?!429)\d+|not_html|redirect_loop)$/;

/** The homepage with its frames, or why there is none. `url` is the spelling that answered. */
export type Homepage = { kind: 'pages'; url: string; readings: Reading[] } | (Failure & { url: string });

function fetchPart(search: Search, url: string): Promise<Fetched> {
  return withRetries(search, HOMEPAGE_BACKOFFS_MS, (delayMs) =>
    fetchPage(search, { label: 'homepage', url, delayMs }),
  );
}

/** After a dead deep link, the site's root. Some servers say 403 for a page that is missing. */
async function orRoot(search: Search, reached: Reached): Promise<Reached> {
  const { url, fetched } = reached;
  const root = new URL('/', url).href;
  const isDead = fetched.kind === 'failure' && !fetched.unreachable && DEAD_PAGE.test(fetched.reason);
  if (!isDead || root === url || !new Scope(url).ownsRoot || isShortLink(url)) return reached;
  const atRoot = await fetchPart(search, root);
  if (atRoot.kind === 'failure' && isRefusal(fetched)) return reached;
  if (atRoot.kind === 'page') search.warn('dead_deep_link');
  return { url: root, fetched: atRoot };
}

/** Where a deep link was listed, the site's own homepage, which may show what its inner pages do not. */
export function rootLinks(
  { siteUrl, findings, context, requested }: Search,
  landedUrl: string,
): ContactLink[] {
  const url = new URL('/', landedUrl).href;
  const isDeep = new URL(findings.ownSite ?? context.site.url).pathname !== '/' && shareName(siteUrl, url);
  if (!isDeep || findings.entry?.looksShared) return [];
  const isRead = [...requested].some((each) => pageIdentity(each) === pageIdentity(url));
  return !isRead && Scope.ofPage(landedUrl, siteUrl).ownsRoot ? [{ url, rank: ROOT_RANK }] : [];
}

async function readFrames(search: Search, top: Reading): Promise<Reading[]> {
  const frames = new Set(top.frames);
  const readings: Reading[] = [];
  let tried = 0;
  for (const url of frames) {
    if (search.isSettled || tried++ === MOST_FRAMES) break;
    const fetched = await fetchPart(search, url);
    if (fetched.kind === 'failure') {
      if (mayPass(fetched)) search.findings.gap = 'contact_page_error';
      continue;
    }
    search.take(fetched.reading, 'homepage');
    readings.push(fetched.reading);
    for (const nested of fetched.reading.frames) frames.add(nested);
  }
  return readings;
}

/** Level 1: the page that a visitor lands on, over plain HTTP. */
export async function readHomepage(search: Search, site: Site): Promise<Homepage> {
  const { url, fetched: first } = await orRoot(search, await reach(search, site));
  const readings: Reading[] = [];
  let fetched = first;
  for (let steps = 0; fetched.kind === 'page'; steps++) {
    const { reading } = fetched;
    if (!search.land(url, reading, 'homepage')) return { ...failure('profile_gone'), url };
    readings.push(reading);

    const next = reading.refresh ?? (reading.frames.length === 0 ? reading.entrance : undefined);
    const goesOn = next && !reading.parked && !search.isSettled && steps < MOST_STEPS;
    if (goesOn && !readings.some((earlier) => earlier.url === next)) {
      fetched = await fetchPart(search, next);
      // A page that is more than a signpost is still of use when the way on leads nowhere.
      if (fetched.kind === 'page' || (reading.refresh && reading.links.length === 0)) continue;
      if (mayPass(fetched)) search.findings.gap = 'contact_page_error';
    }
    if (!reading.parked) readings.push(...(await readFrames(search, reading)));
    const isParked = !search.isSettled && readings.some(({ parked }) => parked);
    return isParked ? { ...failure('parked'), url } : { kind: 'pages', url: reading.url, readings };
  }
  return { ...fetched, url };
}
