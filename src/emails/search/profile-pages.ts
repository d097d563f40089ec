import { type ContactLink, isRoute } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import type { BrowserPlan } from '../result/site-record.js';
import { render } from './browser.js';
import { fetchPage, withRetries } from './fetching.js';
import type { Search } from './search.js';
import { type Failure, mayPass } from './visit.js';

/** For a site, with the pages that the search for its address took. */
const MOST_PAGES = 8;
/** A rendered page costs as much as ten plain ones. */
const MOST_RENDERED = 5;

/** How many contact, imprint, about and team pages are worth reading. */
const MOST_OF_KIND = [2, 1, 3, 4];

const BACKOFFS_MS = [1000];

/** Without the link-in-bio page or the like that led to the business's own site. */
function ownReadings({ readings, findings, context }: Search): Reading[] {
  const listed = new URL(context.site.url).hostname;
  return findings.ownSite ? readings.filter(({ url }) => new URL(url).hostname !== listed) : readings;
}

function noteFailure(search: Search, failed: Failure): void {
  if (mayPass(failed)) search.warn('profile_incomplete');
}

const kindOf = ({ rank }: ContactLink): number => Math.floor(rank / 100);

/** The kinds take turns, so that the pages of ten branches do not crowd out the team's. */
function nextLink(search: Search, canOpen: (link: ContactLink) => boolean): ContactLink | undefined {
  const seen = new Set([...search.requested, ...search.readings.map(({ url }) => url)].map(pageIdentity));
  const ranked = ownReadings(search)
    .flatMap(({ profileLinks }) => profileLinks)
    .sort((a, b) => b.rank - a.rank);
  const links = [...new Map(ranked.map((link) => [pageIdentity(link.url), link])).values()];
  const isSeen = ({ url }: ContactLink): boolean => seen.has(pageIdentity(url));
  const turnOf = (link: ContactLink): number =>
    links.filter((other) => kindOf(other) === kindOf(link) && isSeen(other)).length;
  return links
    .filter((link) => canOpen(link) && !isSeen(link) && turnOf(link) < (MOST_OF_KIND[kindOf(link)] ?? 1))
    .sort((a, b) => turnOf(a) - turnOf(b) || a.rank - b.rank)[0];
}

/** The likeliest pages that this search has not yet asked for. Each page that is read may add links. */
function* unreadPages(
  search: Search,
  most: number,
  canOpen: (link: ContactLink) => boolean,
): Generator<string> {
  let pagesLeft = most - search.readings.length;
  while (pagesLeft-- > 0 && search.hasTimeFor() && !search.findings.failure) {
    const next = nextLink(search, canOpen);
    if (!next) return;
    search.requested.add(next.url);
    yield next.url;
  }
}

/** `--profile` over plain HTTP. Returns what is left for the browser, which is the whole profile of an app shell. */
export async function readProfilePages(
  search: Search,
  plan: BrowserPlan | null,
): Promise<BrowserPlan | null> {
  const { findings, robotsFiles } = search;
  if (findings.failure) return plan && { ...plan, readsProfile: true };

  const homepage = ownReadings(search).find(({ refresh }) => !refresh);
  const { gap } = findings;
  for (const url of unreadPages(search, MOST_PAGES, (each) => !isRoute(each))) {
    const fetched = await withRetries(search, BACKOFFS_MS, (delayMs) =>
      fetchPage(search, { label: 'contact_page', url, delayMs }),
    );
    if (fetched.kind === 'page') search.land(url, fetched.reading, 'contact_page');
    else noteFailure(search, fetched);
  }
  // A page that only the profile wanted leaves no gap in the search for an address.
  findings.gap = gap;

  if (!homepage?.isShell) return search.isSettled ? null : plan;
  const nothingElse = { homepage: homepage.url, links: [], settled: [], unread: [], robotsFiles };
  return { ...nothingElse, ...plan, rendersHomepage: true, readsProfile: true };
}

/** `--profile` in the browser, after level 3 has rendered the homepage. */
export async function renderProfilePages(search: Search): Promise<void> {
  for (const url of unreadPages(search, MOST_RENDERED, () => true)) {
    const fetched = await render(search, url, 'browser_contact_page');
    if (fetched.kind === 'failure') noteFailure(search, fetched);
  }
}
