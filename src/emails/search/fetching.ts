import { robotsAllow } from './robots.js';
import type { Search } from './search.js';
import {
  type Failure,
  failure,
  mayPass,
  type PageOutcome,
  type PageRequest,
  type ReadPage,
} from './visit.js';

/** For one page, its redirects included. */
const TIMEOUT_MS = 10_000;
const MOST_REDIRECTS = 10;

export type Fetched = ReadPage | Failure;
type Target = Pick<PageRequest, 'label' | 'url' | 'delayMs'>;

/** The failure, if robots.txt forbids the URL, or cannot be had: RFC 9309 reads that as a ban too. */
async function checkRobots(search: Search, url: string, delayMs?: number): Promise<Failure | undefined> {
  const { origin } = new URL(url);
  if (search.robotsFiles[origin] === undefined) {
    const outcome = await followRedirects(search, { label: 'robots', url: `${origin}/robots.txt`, delayMs });
    if (outcome.kind === 'failure' && (outcome.unreachable || mayPass(outcome))) return outcome;
    search.robotsFiles[origin] = outcome.kind === 'text' ? outcome.body : '';
  }
  if (robotsAllow(search.robotsFiles[origin], url)) return undefined;
  search.findings.gap = 'robots';
  return failure('robots');
}

/** A redirect may return to a URL, as sites do to set a cookie, so only the count of hops shows a loop. */
export async function followRedirects(search: Search, target: Target): Promise<PageOutcome> {
  let { url, delayMs } = target;
  let timeoutMs = TIMEOUT_MS;
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const obeysRobots = search.context.rules.respectRobots && target.label !== 'robots';
    const refusal = search.refuse(url) ?? (obeysRobots ? await checkRobots(search, url, delayMs) : undefined);
    if (refusal) return refusal;

    const startMs = search.findings.spentMs + (delayMs ?? 0);
    const outcome = await search.request({ label: target.label, url, timeoutMs, delayMs });
    if (outcome.kind !== 'redirect') return outcome;
    timeoutMs -= search.findings.spentMs - startMs;
    [url, delayMs] = [outcome.url, 0];
  }
  return failure('redirect_loop');
}

/** One attempt at a page. */
export async function fetchPage(search: Search, target: Target): Promise<Fetched> {
  const outcome = await followRedirects(search, target);
  return outcome.kind === 'page' || outcome.kind === 'failure' ? outcome : failure('bad_response');
}

/** Repeats an attempt after each backoff, or after Retry-After if that is longer, while it may yet pass. */
export async function withRetries(
  search: Search,
  backoffsMs: readonly number[],
  attempt: (delayMs: number) => Promise<Fetched>,
): Promise<Fetched> {
  let fetched = await attempt(0);
  for (const backoffMs of backoffsMs) {
    if (fetched.kind === 'page' || !mayPass(fetched)) break;
    const delayMs = Math.max(backoffMs, fetched.retryAfterMs ?? 0);
    if (!search.hasTimeFor(delayMs)) break;
    fetched = await attempt(delayMs);
  }
  return fetched;
}
