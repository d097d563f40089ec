import { bestLinks } from '../read/links/contact-links.js';
import { renderSite } from './browser.js';
import { readContactPages } from './contact-pages.js';
import { readHomepage } from './homepage.js';
import { Search, type SearchContext } from './search.js';
import { isRefusal } from './visit.js';
import type { BrowserPlan, SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';

/** Runs levels 1 and 2. Returns the plan for level 3, or null where a browser has nothing to add. */
async function escalate(search: Search, site: Site): Promise<BrowserPlan | null> {
  const { robotsFiles } = search;
  const homepage = await readHomepage(search, site);
  if (homepage.kind === 'failure') {
    search.findings.failure = homepage.reason;
    if (!isRefusal(homepage)) return null;
    return { homepage: homepage.url, rendersHomepage: true, links: [], settled: [], unread: [], robotsFiles };
  }
  if (search.isSettled) return null;

  const links = bestLinks(homepage.readings.flatMap((reading) => reading.links));
  if (links.length > 0)
    search.context.log.info(`${site.key}: no address on the homepage, trying its contact pages`);
  const { worthRendering, settled, unread } = await readContactPages(search, links);
  const rendersHomepage = homepage.readings.some((reading) => reading.runsScripts);
  if (search.isSettled || (!rendersHomepage && worthRendering.length === 0)) return null;
  return { homepage: homepage.url, rendersHomepage, links: worthRendering, settled, unread, robotsFiles };
}

/** Levels 1 and 2 for one site. */
export async function searchOverHttp(site: Site, context: SearchContext): Promise<SiteRecord> {
  const search = new Search(context);
  const browserPlan = await escalate(search, site);
  return { site, rules: context.rules, http: search.findings, browserPlan, browser: null };
}

/** Level 3 for a site that levels 1 and 2 left open. */
export async function searchInBrowser(record: SiteRecord, context: SearchContext): Promise<SiteRecord> {
  if (!record.browserPlan) return record;
  context.log.info(`${record.site.key}: no address over plain HTTP, trying the browser`);
  const search = new Search(context, structuredClone(record.http));
  await renderSite(search, record.browserPlan);
  return { ...record, rules: context.rules, browser: search.findings };
}
