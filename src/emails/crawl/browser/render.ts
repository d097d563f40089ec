import { setTimeout as sleep } from 'node:timers/promises';
import { errorLine } from '../../../shared/error-code.js';
import { isCredible } from '../../extract/ranking.js';
import { type Failure, failure, type PageOutcome, type PageRequest } from '../../levels/visit.js';
import type { CrawlTools } from '../crawl-tools.js';
import type { Tab } from './tab.js';

const WATCH_MS = 3000;
/** A bot check that lets a browser through by itself needs longer. */
const CHALLENGE_WATCH_MS = 5000;
const MOST_NAVIGATIONS = 8;
const PAUSE_MS = 50;

type Tools = Pick<CrawlTools, 'reader' | 'options' | 'gate' | 'clock'>;

/** Why the tab shows no page of the site, if it does not. Status 590 and up is the guard proxy's. */
function failureOf({ lastRequest: { url, status } }: Tab, { gate }: Tools): Failure | undefined {
  const refusal = gate.refusalOf(url);
  if (refusal) return failure(refusal, { target: url });
  if (status === undefined || (status >= 590 && status < 600)) return failure('connection_failed');
  return status >= 400 ? failure(`http_${status}`) : undefined;
}

async function watch(tab: Tab, request: PageRequest, siteUrl: string, tools: Tools): Promise<PageOutcome> {
  const task = {
    siteUrl,
    skipCloaked: tools.options.skipCloaked,
    wantsLinks: request.label === 'browser_homepage',
  };
  let [leftMs, hints, navigations, wasChallenged] = [WATCH_MS, '', 0, false];
  while (!tab.isGone && navigations <= MOST_NAVIGATIONS) {
    const { status } = tab.lastRequest;
    const url = tab.page.url();
    const isDeadEnd = status === 404 || status === 410 || url.startsWith('chrome-error:');
    if (isDeadEnd) return failureOf(tab, tools) ?? failure('connection_failed');

    const snapshot = await tab.snapshot(leftMs, hints).catch(() => undefined);
    if (!snapshot) {
      // The page has navigated, and the new one gets a watch of its own.
      [leftMs, hints, navigations] = [WATCH_MS, '', navigations + 1];
      await sleep(PAUSE_MS);
      continue;
    }
    [leftMs, hints] = [leftMs - snapshot.watchedMs, snapshot.hints];
    const reading = await tools.reader.read({ ...task, html: snapshot.html, url: tab.page.url() });
    const failed = reading.isChallenge ? failure('bot_challenge') : failureOf(tab, tools);
    const hasAddress = reading.emails.some(
      (detail) => isCredible(detail) && !request.ignore?.includes(detail.email),
    );
    if (hasAddress && !failed) return { kind: 'page', reading, warnings: [] };
    if (reading.isChallenge && !wasChallenged) [leftMs, wasChallenged] = [leftMs + CHALLENGE_WATCH_MS, true];
    if (leftMs > 0) continue;

    // A script may have set off for another page, which has yet to answer.
    if (tab.lastRequest.status !== undefined) return failed ?? { kind: 'page', reading, warnings: [] };
    [leftMs, navigations] = [WATCH_MS / 3, navigations + 1];
    if (navigations > MOST_NAVIGATIONS) return { kind: 'page', reading, warnings: [] };
  }
  return failure(tab.isGone ? 'browser_error' : 'redirect_loop');
}

async function openAndWatch(
  tab: Tab,
  request: PageRequest,
  siteUrl: string,
  tools: Tools,
): Promise<PageOutcome> {
  try {
    await tab.open(request.url);
  } catch (error) {
    // When Chromium dies, its calls fail a moment before it is known to be gone.
    if (!errorLine(error).includes('net::')) await sleep(PAUSE_MS);
    if (tab.isGone) return failure('browser_error');
    if (/TOO_MANY_REDIRECTS/.test(errorLine(error))) return failure('redirect_loop');
    if (!/interrupted by another navigation/.test(errorLine(error)))
      return failureOf(tab, tools) ?? failure('not_html');
  }
  return watch(tab, request, siteUrl, tools);
}

/** Shows a page in a tab until a credible address appears or the watch is over. A tab that hangs is given up. */
export async function render(
  tab: Tab,
  request: PageRequest,
  siteUrl: string,
  tools: Tools,
): Promise<PageOutcome> {
  let cancelTimeout = (): void => undefined;
  const timeout = new Promise<'hung'>(
    (resolve) => (cancelTimeout = tools.clock.after(request.timeoutMs, () => resolve('hung'))),
  );
  const outcome = await Promise.race([openAndWatch(tab, request, siteUrl, tools), timeout]).finally(
    cancelTimeout,
  );
  if (outcome !== 'hung') return outcome;
  const hasAnswered = tab.lastRequest.status !== undefined;
  tab.abandon();
  return failure(hasAnswered ? 'browser_error' : 'timeout');
}
