import type { Reading } from '../reading/read-page.js';
import { Scope } from '../site/scope.js';
import { spellingsOf } from '../site/spellings.js';
import { type Fetched, fetchPage, withRetries } from './fetching.js';
import type { Search } from './search.js';
import { type Failure, failure, isRefusal, mayPass } from './visit.js';

const BACKOFFS_MS = [1000, 3000];
const MOST_REFRESHES = 3;
const MOST_FRAMES = 4;
const DEAD_PAGE = /^(http_\d+|not_html|redirect_loop)$/;

/** The homepage with its frames, or why there is none. `url` is the spelling that answered. */
export type Homepage = { kind: 'pages'; url: string; readings: Reading[] } | (Failure & { url: string });

/** Tries each spelling until one connects, and from then on retries only that one. */
async function reach(search: Search, href: string): Promise<{ url: string; fetched: Fetched }> {
  let spellings = spellingsOf(href);
  let url = href;
  const fetched = await withRetries(search, BACKOFFS_MS, async (backoffMs) => {
    const failures: Failure[] = [];
    for (const spelling of spellings) {
      if (!spellings.includes(spelling)) continue;
      const delayMs = failures.length === 0 ? backoffMs : 0;
      const attempt = await fetchPage(search, { label: 'homepage', url: spelling, delayMs });
      if (attempt.kind === 'page' || !attempt.unreachable) {
        if (attempt.kind === 'failure' && !search.hasTimeFor()) return failures[0] ?? attempt;
        [url, spellings] = [spelling, [spelling]];
        return attempt;
      }
      failures.push(attempt);
      if (attempt.reason === 'dns_not_found')
        spellings = spellings.filter((each) => !sameHost(each, spelling));
    }
    return failures.find(mayPass) ?? failures[0] ?? failure('dns_not_found');
  });
  return { url, fetched };
}

function sameHost(a: string, b: string): boolean {
  return new URL(a).host === new URL(b).host;
}

/** The root to try after a dead deep link. */
function rootInstead(url: string, fetched: Fetched): string | undefined {
  if (fetched.kind === 'page' || fetched.unreachable || isRefusal(fetched)) return undefined;
  const root = new URL('/', url).href;
  const isDead = DEAD_PAGE.test(fetched.reason) && fetched.reason !== 'http_429';
  return isDead && root !== url && new Scope(url).ownsRoot ? root : undefined;
}

function fetchPart(search: Search, url: string): Promise<Fetched> {
  return withRetries(search, BACKOFFS_MS, (delayMs) =>
    fetchPage(search, { label: 'homepage', url, delayMs }),
  );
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
export async function readHomepage(search: Search, href: string): Promise<Homepage> {
  let { url, fetched } = await reach(search, href);
  const root = rootInstead(url, fetched);
  if (root) [url, fetched] = [root, await fetchPart(search, root)];

  const scope = new Scope(url);
  for (let refreshes = 0; fetched.kind === 'page'; refreshes++) {
    const { reading } = fetched;
    if (scope.isLostAt(reading.url)) return { ...failure('profile_gone'), url };
    search.take(reading, 'homepage');
    if (!reading.parked && !search.isSettled && reading.refresh && refreshes < MOST_REFRESHES) {
      fetched = await fetchPart(search, reading.refresh);
      // A page with links of its own is still of use when its refresh leads nowhere.
      if (fetched.kind === 'page' || reading.links.length === 0) continue;
    }
    const readings = reading.parked ? [reading] : [reading, ...(await readFrames(search, reading))];
    const isParked = !search.isSettled && readings.some(({ parked }) => parked);
    return isParked ? { ...failure('parked'), url } : { kind: 'pages', url: reading.url, readings };
  }
  return { ...fetched, url };
}
