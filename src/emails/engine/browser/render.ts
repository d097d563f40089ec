import { setTimeout as sleep } from 'node:timers/promises';
import { errorLine } from '../../../shared/error-code.js';
import { failure, type PageOutcome, type PageRequest } from '../../search/visit.js';
import type { Errand, Tab } from './tab.js';
import { failureOf, type RenderTools } from './verdict.js';
import { watchDocument } from './watch.js';

const MOST_DOCUMENTS = 8;
const PAUSE_MS = 50;

export function errandOf({ url, readOptions }: PageRequest): Errand {
  return { url, site: readOptions.siteUrl ?? url };
}

function isDeadEnd({ traffic, page }: Tab): boolean {
  const { status } = traffic.lastRequest;
  return status === 404 || status === 410 || page.url().startsWith('chrome-error:');
}

async function openAndWatch(tab: Tab, request: PageRequest, tools: RenderTools): Promise<PageOutcome> {
  try {
    await tab.open(errandOf(request));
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
export async function render(tab: Tab, request: PageRequest, tools: RenderTools): Promise<PageOutcome> {
  let cancelTimeout = (): void => undefined;
  const timeout = new Promise<'hung'>(
    (resolve) => (cancelTimeout = tools.browserClock.after(request.timeoutMs, () => resolve('hung'))),
  );
  const outcome = await Promise.race([openAndWatch(tab, request, tools), timeout]).finally(cancelTimeout);
  if (outcome !== 'hung') return outcome;
  const hasAnswered = tab.traffic.lastRequest.status !== undefined;
  tab.abandon();
  return failure(hasAnswered ? 'browser_error' : 'timeout');
}
