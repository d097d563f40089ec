import { type AutoscaledPool, type BasicCrawlerOptions, log as crawleeLog, LogLevel } from '@crawlee/cheerio';
import type { VisitQueue } from './visit-queue.js';

type Settings = Pick<
  BasicCrawlerOptions,
  'requestQueue' | 'log' | 'useSessionPool' | 'autoscaledPoolOptions' | 'statisticsOptions'
>;

/** What the two crawlers have in common. */
export function crawlerSettings<Session>(queue: VisitQueue<Session>): Settings {
  // Two autoscaled pools side by side starve each other, and one takes minutes to reach its pace.
  const { active } = queue.limits;
  return {
    requestQueue: queue.asRequestQueue(),
    log: crawleeLog.child({ level: LogLevel.OFF }),
    useSessionPool: false,
    autoscaledPoolOptions: { minConcurrency: active, desiredConcurrency: active, maxConcurrency: active },
    statisticsOptions: { persistenceOptions: { enable: false } },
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
