import { readBundle } from '../read/bundle.js';
import { isLikely } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import type { BrowserPlan } from '../result/site-record.js';
import { Scope } from '../site/scope.js';
import { followRedirects } from './fetching.js';
import type { Search } from './search.js';

const MOST_BUNDLES = 3;

/** An app keeps its text in its scripts, which cost less to read than to run. A platform's app is not the business's. */
async function readBundles(search: Search, { url: pageUrl, scripting }: Reading): Promise<void> {
  const { findings } = search;
  if (!new Scope(pageUrl).ownsRoot) return;
  const { gap } = findings;
  for (const url of scripting?.bundles.slice(0, MOST_BUNDLES) ?? []) {
    if (search.isSettled) break;
    const outcome = await followRedirects(search, { label: 'file', url });
    const reading = outcome.kind === 'text' && readBundle(outcome.body, pageUrl, search.siteUrl);
    if (reading) search.take(reading, 'homepage');
  }
  // A script that could not be had is the browser's to miss.
  findings.gap = gap;
}

/** The lesser pages with no script or slot that the pages rendered before them lack. An app's pages all look so. */
function routinePages({ readings }: Search, { links }: BrowserPlan, homepage: Reading): string[] {
  const known = new Set(homepage.scripting?.marks);
  return links.flatMap((link) => {
    const reading = readings.find(({ url }) => pageIdentity(url) === pageIdentity(link.url));
    const marks = homepage.isShell && reading?.isShell ? undefined : reading?.scripting?.marks;
    if (!isLikely(link) && marks?.every((mark) => known.has(mark))) return link.url;
    for (const mark of marks ?? []) known.add(mark);
    return [];
  });
}

/** Takes from the browser what plain HTTP can still do, and notes what will tell it when to stop. */
export async function lightenPlan(search: Search, plan: BrowserPlan | null): Promise<BrowserPlan | null> {
  const homepage = search.readings.find(({ url }) => url === plan?.homepage);
  if (!plan || !homepage?.scripting) return plan;
  await readBundles(search, homepage);
  if (search.isSettled) return null;
  const urls = routinePages(search, plan, homepage);
  return urls.length > 0 ? { ...plan, routine: { urls, textLength: homepage.scripting.textLength } } : plan;
}
