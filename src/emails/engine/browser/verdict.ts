import type { Reading } from '../../read/read-page.js';
import { type Failure, failure, type PageOutcome } from '../../search/visit.js';
import { isUnwanted } from '../../site/unwanted-hosts.js';
import type { CrawlTools } from '../crawl-tools.js';
import { domainOf } from './domain.js';
import type { Tab } from './tab.js';
import type { Missing } from './traffic.js';

export type RenderTools = Pick<CrawlTools, 'reader' | 'gate' | 'browserClock'>;

/** Why the tab shows no page of the site, if it does not. Status 590 and up is the guard proxy's. */
export function failureOf({ traffic }: Tab, { gate }: RenderTools): Failure | undefined {
  const { url, status } = traffic.lastRequest;
  const refusal = gate.refusalOf(url);
  if (refusal) return failure(refusal, { target: url });
  if (status === undefined || (status >= 590 && status < 600)) return failure('connection_failed');
  return status >= 400 ? failure(`http_${status}`) : undefined;
}

/** True while a script has set off for a page that has yet to answer. */
export function isLeaving({ traffic: { lastRequest } }: Tab, { gate }: RenderTools): boolean {
  return lastRequest.status === undefined && !gate.refusalOf(lastRequest.url);
}

/**
 * The scripts and data of its own that the page is without. Data that is still to come may be a long poll.
 * A page that is still empty may have needed any of them, such as an app on its builder's CDN.
 */
export function missingParts(
  { traffic }: Tab,
  { url: pageUrl, isShell }: Reading,
  { gate }: RenderTools,
): Missing[] {
  return traffic.missing.filter(({ url, isScript, hasFailed }) => {
    if (!url.startsWith('http') || gate.refusalOf(url) || isUnwanted(new URL(url).hostname)) return false;
    return isShell || (domainOf(url) === domainOf(pageUrl) && (hasFailed || isScript));
  });
}

/** What came of a watch that ended with no credible address. */
export function verdictOn(tab: Tab, reading: Reading, tools: RenderTools): PageOutcome {
  if (reading.isChallenge) return failure('bot_challenge');
  const failed = isLeaving(tab, tools) ? undefined : failureOf(tab, tools);
  if (failed) return failed;
  const [missing] = reading.parked ? [] : missingParts(tab, reading, tools);
  return missing
    ? failure('script_failed', { target: missing.url, shown: reading })
    : { kind: 'page', reading, warnings: [] };
}
