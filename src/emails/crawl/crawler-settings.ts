import type { Log } from '@apify/log';
import { type AutoscaledPool, type BasicCrawlerOptions, log as crawleeLog, LogLevel } from '@crawlee/cheerio';
import type { VisitQueue } from './visit-queue.js';

/** The levels keep the time, by the attentive clock. Crawlee's own timeouts must never come first. */
const NEVER_SECS = 7 * 24 * 3600;

type Settings = Pick<
  BasicCrawlerOptions,
  | 'requestQueue'
  | 'log'
  | 'maxRequestRetries'
  | 'useSessionPool'
  | 'requestHandlerTimeoutSecs'
  | 'autoscaledPoolOptions'
  | 'statisticsOptions'
> & { failedRequestHandler(context: { request: { url: string } }, error: Error): void };

/** What the two crawlers have in common. */
export function crawlerSettings<Session>(queue: VisitQueue<Session>, log: Log): Settings {
  // Two autoscaled pools side by side starve each other, and one takes minutes to reach its pace.
  const { active } = queue.limits;
  return {
    requestQueue: queue.asRequestQueue(),
    log: crawleeLog.child({ level: LogLevel.OFF }),
    // Crawlee retries at once, whatever the failure. The levels retry what may pass, after a backoff.
    maxRequestRetries: 0,
    useSessionPool: false,
    requestHandlerTimeoutSecs: NEVER_SECS,
    autoscaledPoolOptions: { minConcurrency: active, desiredConcurrency: active, maxConcurrency: active },
    statisticsOptions: { persistenceOptions: { enable: false } },
    failedRequestHandler: ({ request }, error) => log.exception(error, `${request.url}: internal_error`),
  };
}

/** Runs a crawler until `signal` aborts, waking it whenever its queue has a request. */
export async function runUntilAborted<Session>(
  crawler: { autoscaledPool?: AutoscaledPool; run(): Promise<unknown>; stop(): void },
  queue: VisitQueue<Session>,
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
