import type { PlaywrightCrawlingContext } from 'crawlee';
import { loadPlaywrightCrawler } from '../../../shared/browser/load-playwright-crawler.js';
import { isolatedConfig } from '../../../shared/crawlee/isolated-config.js';
import { leaveSigintAlone } from '../../../shared/crawlee/sigint.js';
import type { CrawlTools } from '../crawl-tools.js';
import { crawlerSettings } from '../crawler-settings.js';
import type { Ticket, VisitQueue } from '../visit-queue.js';
import type { Launcher } from './launcher.js';
import { render } from './render.js';
import { TabPool } from './tab-pool.js';

const { PlaywrightCrawler } = loadPlaywrightCrawler();

/** A page that loses its browser is tried in a new one, since the fault is seldom its own. */
const ATTEMPTS = 3;
/** The levels keep the time, by the attentive clock. Crawlee's own timeout must never come first. */
const NEVER_SECS = 7 * 24 * 3600;

/** Level 3: a PlaywrightCrawler whose queue holds the pages of unresolved sites. Its session is the site's URL. */
export class BrowserCrawler extends PlaywrightCrawler {
  /** Called when no browser can be started. */
  onLaunchFailure?: (error: unknown) => void;
  private readonly tabs: TabPool;

  constructor(
    private readonly queue: VisitQueue<string>,
    launcher: Launcher,
    private readonly tools: CrawlTools,
  ) {
    super(
      {
        ...crawlerSettings(queue),
        // Crawlee retries at once, whatever the failure.
        maxRequestRetries: 0,
        requestHandlerTimeoutSecs: NEVER_SECS,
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
    const ticket = this.queue.ticketOf(request);
    for (let attempt = 1; attempt <= ATTEMPTS && !this.tools.signal.aborted; attempt++) {
      try {
        if (await this.renderInTab(ticket)) return;
      } catch (error) {
        if (ticket.outcome || attempt < ATTEMPTS || this.tools.signal.aborted) continue;
        this.onLaunchFailure?.(error);
      }
    }
  }

  /** Crawlee's version remembers every domain for good, even with no delay set. */
  protected override delayRequest(): boolean {
    return false;
  }

  /** False when the tab died under the page. */
  private async renderInTab(ticket: Ticket<string>): Promise<boolean> {
    const tab = await this.tabs.take();
    ticket.startMs = this.tools.browserClock.now();
    ticket.outcome = await render(tab, ticket.request, this.tools);
    const isTimedOut = this.tools.browserClock.now() - ticket.startMs >= ticket.request.timeoutMs;
    const hasDied = tab.isGone && !isTimedOut && ticket.outcome.kind === 'failure';
    await this.tabs.giveBack(tab);
    return !hasDied;
  }
}
