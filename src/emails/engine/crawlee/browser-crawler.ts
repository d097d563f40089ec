import type { PlaywrightCrawlingContext } from 'crawlee';
import { loadPlaywrightCrawler } from '../../../shared/browser/load-playwright-crawler.js';
import { isolatedConfig } from '../../../shared/crawlee/isolated-config.js';
import { leaveSigintAlone } from '../../../shared/crawlee/sigint.js';
import { NoBrowserError } from '../open-search.js';
import type { CrawlTools } from '../crawl-tools.js';
import { crawlerSettings } from './crawler-settings.js';
import type { QueuedRequest, VisitQueue } from './visit-queue.js';
import type { Launcher } from '../browser/launcher.js';
import { errandOf, render } from '../browser/render.js';
import { TabPool } from '../browser/tab-pool.js';

const { PlaywrightCrawler } = loadPlaywrightCrawler();

/** A page that loses its browser is tried in a new one, since the fault is seldom its own. */
const ATTEMPTS = 3;

/** Level 3: a PlaywrightCrawler whose queue holds the pages of unresolved sites. */
export class BrowserCrawler extends PlaywrightCrawler {
  private readonly tabs: TabPool;

  constructor(
    private readonly queue: VisitQueue<QueuedRequest>,
    launcher: Launcher,
    private readonly tools: CrawlTools,
  ) {
    super(
      {
        ...crawlerSettings(queue),
        failedRequestHandler: ({ request }, error) =>
          tools.log.exception(error, `${request.url}: internal_error`),
        launchContext: { launcher: launcher.asBrowserType() },
        browserPoolOptions: {
          useFingerprints: false,
          operationTimeoutSecs: 60,
          maxOpenPagesPerBrowser: Number.MAX_SAFE_INTEGER,
          retireBrowserAfterPageCount: Number.MAX_SAFE_INTEGER,
          retireInactiveBrowserAfterSecs: 24 * 3600,
        },
      },
      isolatedConfig(),
    );
    this.tabs = new TabPool(this.browserPool, launcher);
  }

  protected override async _init(): Promise<void> {
    await super._init();
    leaveSigintAlone(this.autoscaledPool);
  }

  /** Crawlee's version opens and closes a tab for each page, and waits for `load`. */
  protected override async _runRequestHandler({ request }: PlaywrightCrawlingContext): Promise<void> {
    const queued = this.queue.queuedAs(request);
    for (let attempt = 1; attempt <= ATTEMPTS && !queued.signal.aborted; attempt++) {
      try {
        if (await this.renderInTab(queued, attempt > 1)) return;
      } catch (error) {
        if (queued.outcome || attempt < ATTEMPTS || queued.signal.aborted) continue;
        queued.error = new NoBrowserError(error instanceof Error ? (error.cause ?? error) : error);
      }
    }
  }

  /** Crawlee's version remembers every domain for good, even with no delay set. */
  protected override delayRequest(): boolean {
    return false;
  }

  /** False when the tab died under the page. */
  private async renderInTab(queued: QueuedRequest, isRetry: boolean): Promise<boolean> {
    const tab = await this.tabs.take(errandOf(queued.request), isRetry);
    const startMs = (queued.startMs = this.tools.browserClock.now());
    queued.signal.addEventListener('abort', tab.abandon);
    queued.outcome = await render(tab, queued.request, this.tools).finally(() =>
      queued.signal.removeEventListener('abort', tab.abandon),
    );
    const isTimedOut = this.tools.browserClock.now() - startMs >= queued.request.timeoutMs;
    const hasDied = tab.isGone && !isTimedOut && queued.outcome.kind === 'failure';
    await this.tabs.giveBack(tab);
    return !hasDied;
  }
}
