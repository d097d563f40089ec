import type { AutoscaledPool, BasicCrawlerOptions } from '@crawlee/cheerio';
import { loadCrawleeCore } from '../../../shared/crawlee/load.js';
import type { QueuedRequest, VisitQueue } from './visit-queue.js';

/** The levels keep the time, by the attentive clock. Crawlee's own timeout must never come first. */
const NEVER_SECS = 7 * 24 * 3600;

type Settings = Pick<
  BasicCrawlerOptions,
  | 'requestQueue'
  | 'log'
  | 'useSessionPool'
  | 'maxRequestRetries'
  | 'requestHandlerTimeoutSecs'
  | 'autoscaledPoolOptions'
  | 'statisticsOptions'
>;

/** What the two crawlers have in common. */
export function crawlerSettings<Queued extends QueuedRequest>(queue: VisitQueue<Queued>): Settings {
  const { log, LogLevel } = loadCrawleeCore();
  // Two autoscaled pools side by side starve each other, and one takes minutes to reach its pace.
  const { active } = queue.limits;
  return {
    requestQueue: queue.asRequestQueue(),
    log: log.child({ level: LogLevel.OFF }),
    useSessionPool: false,
    // Crawlee retries at once, whatever the failure.
    maxRequestRetries: 0,
    requestHandlerTimeoutSecs: NEVER_SECS,
    autoscaledPoolOptions: { minConcurrency: active, desiredConcurrency: active, maxConcurrency: active },
    statisticsOptions: { persistenceOptions: { enable: false } },
  };
}

/** Runs a crawler until `signal` aborts, waking it whenever its queue has a request. */
export async function runUntilAborted<Queued extends QueuedRequest>(
  crawler: { autoscaledPool?: AutoscaledPool; run(): Promise<unknown>; stop(): void },
  queue: VisitQueue<Queued>,
  signal: AbortSignal,
): Promise<void> {
  queue.onReady = () => void crawler.autoscaledPool?.notify();
  const stop = (): void => {
    crawler.stop();
    queue.onReady();
  };
  const running = crawler.run();
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop, { once: true });
  await running;
}
