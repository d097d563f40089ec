import type { Log } from '@apify/log';
import { type IdentifiedListing, lacksDescription, NO_DESCRIPTION } from '../listing.js';
import { listingKey, listingNumber } from '../sources/marketplaces.js';
import type { Visit } from './browser.js';
import type { Progress } from './checkpoint.js';
import type { RowBuffer } from './row-buffer.js';
import type { Session } from './session.js';

const FEWEST_FOR_A_PACE = 5;

function acceptListing(
  { status, reading, url: landedAt }: Visit,
  url: string,
): IdentifiedListing | 'removed' | undefined {
  if (status === 404 || status === 410) return 'removed';
  if (status >= 400 || !reading) return undefined;
  const key = listingKey(url);
  const landing = new URL(landedAt);
  const hasMoved = listingNumber(landing) !== key.source_listing_id;
  // A listing that is sold often redirects to a search or the homepage.
  if (reading.kind === 'removed' || (hasMoved && (reading.kind !== 'other' || landing.pathname === '/')))
    return 'removed';
  return reading.kind === 'detail' ? { ...reading.listing, ...key } : undefined;
}

/** For a log line: the time left at the pace so far, once that is worth saying. */
export function timeLeft(elapsedMs: number, done: number, total: number): string {
  const minutes = Math.round(((elapsedMs / done) * (total - done)) / 60_000);
  if (done < FEWEST_FOR_A_PACE || minutes < 1) return '';
  return ` (${minutes < 90 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`} left)`;
}

/** Phase 2: reads each listing that is not yet completed. One that fails is logged and passed. */
export async function extract(
  progress: Progress,
  buffer: RowBuffer,
  { visitor, watchdog }: Session,
  log: Log,
): Promise<void> {
  const completed = new Set(progress.completedUrls);
  const pending = progress.collectedUrls.filter((url) => !completed.has(url));
  const answered = [...completed];
  const startedMs = performance.now();

  for (const [index, url] of pending.entries()) {
    // One that has answered is the best witness. Before there is one, listings far from this one stand in.
    const witnesses = (): string[] => {
      const onSite = (other: string): boolean => new URL(other).origin === new URL(url).origin;
      const ahead = pending.slice(index + 1).filter(onSite);
      const candidates = [answered.findLast(onSite), ahead.at(-1), ahead[Math.floor(ahead.length / 2) - 1]];
      return candidates.filter((other) => other !== undefined).slice(0, 2);
    };
    const outcome = await visitor.fetch({
      kind: 'detail',
      url,
      witnesses,
      accept: (visit) => acceptListing(visit, url),
    });
    const left = timeLeft(performance.now() - startedMs, index + 1, pending.length);
    const place = `[extract] ${completed.size + index + 1}/${progress.collectedUrls.length}${left}`;
    if ('error' in outcome) {
      log.warning(`${place} passed over ${url}: ${outcome.error}`);
    } else {
      const { result } = outcome;
      log.info(`${place} ${result === 'removed' ? `removed: ${url}` : (result.title ?? url)}`);
      if (result !== 'removed') answered.push(url);
      if (result !== 'removed' && lacksDescription(result)) log.warning(`${place} ${NO_DESCRIPTION}`);
      await buffer.add(url, result);
    }
    watchdog.progressed();
  }
  await buffer.flush();
}
