import { hasDoubt } from '../read/fields/emails/doubts.js';
import { socialProfile } from '../read/fields/socials/socials.js';
import { bestLinks } from '../read/links/contact-links.js';
import { isMainPage } from '../read/links/other-links.js';
import { lightenPlan } from './browser-plan.js';
import { renderSite } from './browser.js';
import { readContactPages } from './contact-pages.js';
import { readDeeperPages } from './deeper-pages.js';
import { lacksOwnAddress } from './entries.js';
import { readHomepage, rootLinks } from './homepage.js';
import { followToOwnSite } from './own-site.js';
import { readProfilePages, renderProfilePages } from './profile-pages.js';
import { Search, type SearchContext } from './search.js';
import { isRefusal } from './visit.js';
import type { BrowserPlan, SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';

/** What deeper pages leave of a site's time, where the browser is still to come. */
const BROWSER_RESERVE_MS = 15_000;

/** Runs levels 1 and 2. Returns the plan for level 3, or null where a browser has nothing to add. */
async function escalate(search: Search, site: Site): Promise<BrowserPlan | null> {
  const { robotsFiles, findings } = search;
  const homepage = await followToOwnSite(search, await readHomepage(search, site));
  if (homepage.kind === 'failure') {
    findings.failure = homepage.reason;
    // A domain may be no more than a way to the business's profile.
    findings.details.socials = [
      ...findings.details.socials,
      ...findings.refused.flatMap((url) => socialProfile(url) ?? []),
    ];
    if (!isRefusal(homepage)) return null;
    return { homepage: homepage.url, rendersHomepage: true, links: [], settled: [], unread: [], robotsFiles };
  }
  if (search.isSettled && !lacksOwnAddress(findings)) return null;

  const links = bestLinks([
    ...homepage.readings.flatMap((reading) => reading.links),
    ...rootLinks(search, homepage.url),
  ]);
  if (links.length > 0)
    search.context.log.info(`${site.key}: no address on the homepage, trying its contact pages`);
  const unnamed = homepage.readings.flatMap(({ otherLinks }) => otherLinks).filter(isMainPage);
  const { worthRendering, settled, unread } = await readContactPages(search, links, unnamed);
  const rendersHomepage = homepage.readings.some((reading) => reading.runsScripts);
  // A footer's address that no contact page has bettered is the site's, and seldom worth a browser.
  const isInFooter = findings.emails.some(
    (detail) => detail.reasons.includes('free_mail') && hasDoubt(detail, 'in_footer'),
  );
  const needsBrowser = !isInFooter && (rendersHomepage || worthRendering.length > 0);
  if (search.context.rules.thorough)
    await readDeeperPages(search, homepage.readings, homepage.url, needsBrowser ? BROWSER_RESERVE_MS : 0);
  if (search.isSettled || !needsBrowser) return null;
  return { homepage: homepage.url, rendersHomepage, links: worthRendering, settled, unread, robotsFiles };
}

/** Levels 1 and 2 for one site. */
export async function searchOverHttp(site: Site, context: SearchContext): Promise<SiteRecord> {
  const search = new Search(context);
  const plan = await lightenPlan(search, await escalate(search, site));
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
