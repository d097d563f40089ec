import { type ContactLink, isLikely, isRoute, isSmallPrint } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import { tryPage } from './deeper-pages.js';
import { mayBetterEntry } from './entries.js';
import { fetchPage, withRetries } from './fetching.js';
import type { Search } from './search.js';
import { isRefusal, leadsNowhere } from './visit.js';

const MOST_PAGES = 5;
/** Of those, pages whose names say nothing, tried when there are no others. */
const MOST_UNNAMED = 3;
const BACKOFFS_MS = [1000];

/** The contact pages, sorted by whether a browser could show more on them. */
export interface ContactPages {
  worthRendering: ContactLink[];
  settled: string[];
  unread: string[];
}

/** A contact page's only address is the business's, at whatever domain. The small print will not better it. */
function showsOneAddress({ emails: [only, another], placements }: Reading): boolean {
  if (!only || another || only.reasons.includes('back_office')) return false;
  return placements[only.email]?.region === 'content';
}

/** Level 2: the likeliest contact pages, one link deep, over plain HTTP. */
export async function readContactPages(
  search: Search,
  links: readonly ContactLink[],
  unnamed: readonly ContactLink[],
): Promise<ContactPages> {
  const pages: ContactPages = {
    worthRendering: links.filter(isRoute),
    settled: [],
    unread: [],
  };
  const isEntrys = ({ url }: ContactLink): number => Number(mayBetterEntry(url, search.findings));
  const queue = links.filter((link) => !isRoute(link)).sort((a, b) => isEntrys(b) - isEntrys(a));
  const seen = new Set<string>();

  let [tried, hasAnswer] = [0, false];
  while (tried < MOST_PAGES) {
    const link = queue.shift();
    if (!link || (search.isSettled && !isEntrys(link))) break;
    const { url } = link;
    if (seen.has(pageIdentity(url))) continue;
    if (hasAnswer && isSmallPrint(link)) continue;
    seen.add(pageIdentity(url));
    tried++;

    const fetched = await withRetries(search, BACKOFFS_MS, (delayMs) =>
      fetchPage(search, { label: 'contact_page', url, delayMs }),
    );
    if (fetched.kind === 'failure') {
      if (!leadsNowhere(fetched)) {
        search.findings.gap = 'contact_page_error';
        pages.unread.push(url);
      }
      if (isRefusal(fetched)) pages.worthRendering.push(link);
      else pages.settled.push(url);
      continue;
    }

    const { reading } = fetched;
    if (!search.land(url, reading, 'contact_page')) continue;
    seen.add(pageIdentity(reading.url));
    hasAnswer ||= isLikely(link) && showsOneAddress(reading);
    if (reading.runsScripts) pages.worthRendering.push(link);
    else pages.settled.push(url);
    const parts = reading.refresh ? [reading.refresh] : reading.frames.slice(0, 2);
    queue.unshift(...parts.map((part) => ({ url: part, rank: link.rank })));
  }

  if (hasAnswer) pages.settled.push(...links.filter(isSmallPrint).map(({ url }) => url));
  const unseen = (hasAnswer ? [] : unnamed).filter(({ url }) => !seen.has(pageIdentity(url)));
  for (const link of unseen.slice(0, Math.min(MOST_UNNAMED, MOST_PAGES - tried))) {
    if (!search.isSettled) await tryPage(search, link);
  }
  return pages;
}
