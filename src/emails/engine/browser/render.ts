import { setTimeout as sleep } from 'node:timers/promises';
import { errorLine } from '../../../shared/error-code.js';
import { isCredible } from '../../read/fields/emails/ranking.js';
import { type Failure, failure, type PageOutcome, type PageRequest } from '../../search/visit.js';
import type { EmailDetail } from '../../result/email-detail.js';
import type { CrawlTools } from '../crawl-tools.js';
import type { Tab } from './tab.js';

const WATCH_MS = 3000;
/** For a bot check that may pass by itself, and for a page that is plainly not there yet. */
const LONG_WATCH_MS = 8000;
const EXTENSION_MS = 500;
const MOST_DOCUMENTS = 8;
const PAUSE_MS = 50;

type Tools = Pick<CrawlTools, 'reader' | 'gate' | 'browserClock'>;

/** Why the tab shows no page of the site, if it does not. Status 590 and up is the guard proxy's. */
function failureOf({ lastRequest: { url, status } }: Tab, { gate }: Tools): Failure | undefined {
  const refusal = gate.refusalOf(url);
  if (refusal) return failure(refusal, { target: url });
  if (status === undefined || (status >= 590 && status < 600)) return failure('connection_failed');
  return status >= 400 ? failure(`http_${status}`) : undefined;
}

function isDeadEnd({ lastRequest: { status }, page }: Tab): boolean {
  return status === 404 || status === 410 || page.url().startsWith('chrome-error:');
}

/** Watches the document that the tab shows. Undefined when it gives way to another before the watch is over. */
async function watchDocument(tab: Tab, request: PageRequest, tools: Tools): Promise<PageOutcome | undefined> {
  const { reader, browserClock } = tools;
  const startMs = browserClock.now();
  let [watchedMs, watchMs, hints] = [0, WATCH_MS, ''];
  for (;;) {
    const snapshot = await tab.snapshot(watchMs - watchedMs, hints).catch(() => undefined);
    if (!snapshot) return undefined;
    [watchedMs, hints] = [watchedMs + snapshot.watchedMs, snapshot.hints];
    const { isLoading } = tab;
    const reading = await reader.read({ ...request.readOptions, html: snapshot.html, url: tab.page.url() });
    const page: PageOutcome = { kind: 'page', reading, warnings: [] };
    const failed = reading.isChallenge ? failure('bot_challenge') : failureOf(tab, tools);
    const isNew = (detail: EmailDetail): boolean =>
      isCredible(detail) && !request.ignore?.includes(detail.email);
    if (!failed && reading.emails.some(isNew)) return page;
    if (reading.isChallenge) watchMs = Math.max(watchMs, LONG_WATCH_MS);
    if (watchedMs < watchMs) continue;

    // A script may have set off for a page that has yet to answer, or an app may have yet to arrive. And on a
    // saturated machine the browser's clock lags, which gives what is loading the time that it would have had.
    const isLeaving = tab.lastRequest.status === undefined && !tools.gate.refusalOf(tab.lastRequest.url);
    const isUnborn = isLoading && !snapshot.html.includes('</a>');
    const isStarved = isLoading && browserClock.now() - startMs < WATCH_MS - EXTENSION_MS;
    const isOwedTime = isStarved || ((isLeaving || isUnborn) && watchedMs < LONG_WATCH_MS);
    if (!isOwedTime) return isLeaving && !reading.isChallenge ? page : (failed ?? page);
    watchMs += EXTENSION_MS;
  }
}

async function openAndWatch(tab: Tab, request: PageRequest, tools: Tools): Promise<PageOutcome> {
  try {
    await tab.open(request.url);
  } catch (error) {
    // When Chromium dies, its calls fail a moment before it is known to be gone.
    if (!errorLine(error).includes('net::')) await sleep(PAUSE_MS);
    if (tab.isGone) return failure('browser_error');
    if (/TOO_MANY_REDIRECTS/.test(errorLine(error))) return failure('redirect_loop');
    return failureOf(tab, tools) ?? failure('not_html');
  }
  for (let documents = 0; documents < MOST_DOCUMENTS && !tab.isGone; documents++) {
    if (isDeadEnd(tab)) return failureOf(tab, tools) ?? failure('connection_failed');
    const outcome = await watchDocument(tab, request, tools);
    if (outcome) return outcome;
    await sleep(PAUSE_MS);
  }
  return failure(tab.isGone ? 'browser_error' : 'redirect_loop');
}

/** Shows a page in a tab until a credible address appears or the watch is over. A tab that hangs is given up. */
export async function render(tab: Tab, request: PageRequest, tools: Tools): Promise<PageOutcome> {
  let cancelTimeout = (): void => undefined;
  const timeout = new Promise<'hung'>(
    (resolve) => (cancelTimeout = tools.browserClock.after(request.timeoutMs, () => resolve('hung'))),
  );
  const outcome = await Promise.race([openAndWatch(tab, request, tools), timeout]).finally(cancelTimeout);
  if (outcome !== 'hung') return outcome;
  const hasAnswered = tab.lastRequest.status !== undefined;
  tab.abandon();
  return failure(hasAnswered ? 'browser_error' : 'timeout');
}
