import { bestLinks, type ContactLink } from '../read/links/contact-links.js';
import { pageIdentity } from '../read/links/links.js';
import type { Reading } from '../read/read-page.js';
import type { BrowserPlan } from '../result/site-record.js';
import type { Fetched } from './fetching.js';
import { robotsAllow } from './robots.js';
import type { Search } from './search.js';
import { type Failure, failure, leadsNowhere } from './visit.js';

/** For one page, its rendering included. There is no retry: the browser is the last resort. */
const TIMEOUT_MS = 15_000;
const MOST_CONTACT_PAGES = 3;
/** Scripts that add fewer characters than this to a homepage only decorate it. */
const LEAST_CONTENT = 100;

/** With `respectRobots`, the browser stays on the hosts whose robots.txt levels 1 and 2 have read. */
function isForbidden(search: Search, url: string): boolean {
  if (!search.context.rules.respectRobots) return false;
  const hostOf = (href: string): string => new URL(href).host.replace(/^www\./, '');
  const twin = Object.entries(search.robotsFiles).find(([origin]) => hostOf(origin) === hostOf(url));
  const robotsText = search.robotsFiles[new URL(url).origin] ?? twin?.[1];
  return robotsText === undefined || !robotsAllow(robotsText, url);
}

export async function render(
  search: Search,
  url: string,
  label: 'browser_homepage' | 'browser_contact_page',
): Promise<Fetched> {
  if (isForbidden(search, url)) return failure('robots');
  let outcome =
    search.refuse(url) ??
    (await search.request({ label, url, timeoutMs: TIMEOUT_MS, ignore: search.withheld }));
  // Half a page may still link to a whole one.
  if (outcome.kind === 'failure' && outcome.shown) {
    noteGap(search, outcome);
    outcome = { kind: 'page', reading: outcome.shown, warnings: [] };
  }
  if (outcome.kind === 'failure') {
    if (outcome.target) search.refuse(outcome.target);
    return outcome;
  }
  if (outcome.kind !== 'page') return failure('bad_response');
  if (isForbidden(search, outcome.reading.url)) return failure('robots');
  if (!search.land(url, outcome.reading, label)) return failure('profile_gone');
  return outcome.reading.parked ? failure('parked') : outcome;
}

/** A page that exists but could not be seen leaves the search incomplete. A dead link does not. */
function noteGap(search: Search, failed: Failure): void {
  if (/^(robots|bot_challenge|script_failed)$/.test(failed.reason)) search.findings.gap = failed.reason;
  else if (!leadsNowhere(failed)) search.findings.gap = 'browser_error';
}

async function renderHomepage(search: Search, url: string): Promise<Reading | undefined> {
  const { findings } = search;
  const fetched = await render(search, url, 'browser_homepage');
  if (fetched.kind === 'page') {
    findings.failure = null;
    return fetched.reading;
  }
  const endsSearch = /^(parked|profile_gone|blocklisted|private_address)$/.test(fetched.reason);
  if (endsSearch || (findings.failure && fetched.reason === 'bot_challenge'))
    findings.failure = fetched.reason;
  else noteGap(search, fetched);
  return undefined;
}

function linksToRender(plan: BrowserPlan, rendered: readonly ContactLink[]): ContactLink[] {
  const settled = new Set(plan.settled.map(pageIdentity));
  const open = [...plan.links, ...rendered].filter(({ url }) => !settled.has(pageIdentity(url)));
  return bestLinks(open).slice(0, MOST_CONTACT_PAGES);
}

/** The pages that the rendered homepage shows to be not worth a render. */
function pagesToSpare(
  { findings }: Search,
  { routine }: BrowserPlan,
  homepage: Reading | undefined,
): string[] {
  if (!routine || !homepage?.scripting || findings.gap) return [];
  return homepage.scripting.textLength - routine.textLength < LEAST_CONTENT ? routine.urls : [];
}

/** Level 3: the homepage and the contact pages as a browser shows them. */
export async function renderSite(search: Search, plan: BrowserPlan): Promise<void> {
  search.robotsFiles = plan.robotsFiles;
  const homepage = plan.rendersHomepage ? await renderHomepage(search, plan.homepage) : undefined;
  const entrance = homepage?.entrance ? [{ url: homepage.entrance, rank: 0 }] : [];
  const unread = new Set(plan.unread);
  const spared = pagesToSpare(search, plan, homepage);
  for (const { url } of linksToRender(plan, [...(homepage?.links ?? []), ...entrance])) {
    if (search.isSettled || search.findings.failure) return;
    if (spared.includes(url)) continue;
    const fetched = await render(search, url, 'browser_contact_page');
    if (fetched.kind === 'failure') noteGap(search, fetched);
    else if (unread.delete(url) && unread.size === 0 && search.findings.gap === 'contact_page_error')
      search.findings.gap = null;
  }
}
