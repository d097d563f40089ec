import { GuardProxy } from '../../../shared/browser/guard-proxy.js';
import { ScratchFolder } from '../../../shared/scratch-folder.js';
import { isUnwanted } from '../../site/unwanted-hosts.js';
import type { CrawlTools } from '../crawl-tools.js';
import { runUntilAborted } from '../crawler-settings.js';
import type { VisitQueue } from '../visit-queue.js';
import { BrowserCrawler } from './browser-crawler.js';
import { Launcher } from './launcher.js';

/** Serves a queue with a guarded browser until the crawl is over, and leaves nothing behind. */
export async function serveInBrowser(
  queue: VisitQueue<string>,
  executablePath: string,
  tools: CrawlTools,
  onUnavailable: (cause: unknown) => void,
): Promise<void> {
  const { gate, lookup, proxies, signal } = tools;
  const scratch = await ScratchFolder.create();
  const guard = await GuardProxy.start({
    refuses: (hostname) => gate.refusalOfHost(hostname) !== undefined || isUnwanted(hostname),
    lookup,
    upstreamFor: (hostname) => proxies.forHost(hostname),
  });
  const launcher = new Launcher({ executablePath, proxyUrl: guard.url, folder: scratch.path });
  const crawler = new BrowserCrawler(queue, launcher, tools);
  crawler.onLaunchFailure = (error) => onUnavailable(error instanceof Error ? (error.cause ?? error) : error);
  // Closing the browsers ends the renders in flight.
  signal.addEventListener('abort', () => void launcher.close(), { once: true });
  try {
    await runUntilAborted(crawler, queue, signal);
  } finally {
    await launcher.close();
    await guard.close();
    await scratch.remove();
  }
}
