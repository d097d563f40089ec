import { bestLinks } from '../read/links/contact-links.js';
import { renderSite } from './browser.js';
import { readContactPages } from './contact-pages.js';
import { readHomepage } from './homepage.js';
import { readProfilePages, renderProfilePages } from './profile-pages.js';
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
  const plan = await escalate(search, site);
  const browserPlan = context.rules.profile ? await readProfilePages(search, plan) : plan;
  return { site, rules: context.rules, http: search.findings, browserPlan, browser: null };
}

/** Level 3 for a site that levels 1 and 2 left open. */
export async function searchInBrowser(record: SiteRecord, context: SearchContext): Promise<SiteRecord> {
  if (!record.browserPlan) return record;
  context.log.info(`${record.site.key}: no address over plain HTTP, trying the browser`);
  // A record that was begun with a profile is finished with one, so that it can serve both kinds of run.
  const rules = { ...context.rules, profile: record.rules.profile };
  const search = new Search({ ...context, rules }, structuredClone(record.http));
  await renderSite(search, record.browserPlan);
  if (rules.profile && record.browserPlan.readsProfile) await renderProfilePages(search);
  return { ...record, rules, browser: search.findings };
}
