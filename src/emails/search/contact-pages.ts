import type { ContactLink } from '../read/links/contact-links.js';
import { isHashRoute, pageIdentity } from '../read/links/links.js';
import { fetchPage, withRetries } from './fetching.js';
import type { Search } from './search.js';
import { isRefusal, leadsNowhere } from './visit.js';

const MOST_PAGES = 5;
const BACKOFFS_MS = [1000];

/** The contact pages, sorted by whether a browser could show more on them. */
export interface ContactPages {
  worthRendering: ContactLink[];
  settled: string[];
  unread: string[];
}

/** Level 2: the likeliest contact pages, one link deep, over plain HTTP. */
export async function readContactPages(search: Search, links: readonly ContactLink[]): Promise<ContactPages> {
  const pages: ContactPages = {
    worthRendering: links.filter(({ url }) => isHashRoute(url)),
    settled: [],
    unread: [],
  };
  const queue = links.filter(({ url }) => !isHashRoute(url));
  const seen = new Set<string>();

  for (let tried = 0; tried < MOST_PAGES && !search.isSettled;) {
    const link = queue.shift();
    if (!link) break;
    const { url } = link;
    if (seen.has(pageIdentity(url))) continue;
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
    if (reading.runsScripts) pages.worthRendering.push(link);
    else pages.settled.push(url);
    const parts = reading.refresh ? [reading.refresh] : reading.frames.slice(0, 2);
    queue.unshift(...parts.map((part) => ({ url: part, rank: link.rank })));
  }
  return pages;
}
