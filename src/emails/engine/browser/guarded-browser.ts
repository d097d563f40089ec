import { GuardProxy } from '../../../shared/browser/guard-proxy.js';
import { ScratchFolder } from '../../../shared/scratch-folder.js';
import { isUnwanted } from '../../site/unwanted-hosts.js';
import type { CrawlTools } from '../crawl-tools.js';
import { BrowserCrawler } from '../crawlee/browser-crawler.js';
import { runUntilAborted } from '../crawlee/crawler-settings.js';
import type { QueuedRequest, VisitQueue } from '../crawlee/visit-queue.js';
import { Launcher } from './launcher.js';

/** Serves a queue with a guarded browser until the engine closes, and leaves nothing behind. */
export async function serveInBrowser(
  queue: VisitQueue<QueuedRequest>,
  executablePath: string,
  tools: CrawlTools,
): Promise<void> {
  const { gate, network, signal } = tools;
  const scratch = await ScratchFolder.create();
  const guard = await GuardProxy.start({
    refuses: (hostname) => gate.refusalOfHost(hostname) !== undefined || isUnwanted(hostname),
    lookup: network.lookup,
    upstreamFor: (hostname) => network.exits.forHost(hostname).proxy?.href,
    onUpstreamFailure: (proxyUrl) =>
      void network.exits.all.find(({ proxy }) => proxy?.href === proxyUrl)?.health.check(),
  });
  const launcher = new Launcher({ executablePath, proxyUrl: guard.url, folder: scratch.path });
  // Closing the browsers ends the renders in flight.
  signal.addEventListener('abort', () => void launcher.close(), { once: true });
  try {
    await runUntilAborted(new BrowserCrawler(queue, launcher, tools), queue, signal);
  } finally {
    await launcher.close();
    await guard.close();
    await scratch.remove();
  }
}
