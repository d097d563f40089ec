import { findChromium } from '../../shared/browser/find-chromium.js';
import { errorLine } from '../../shared/error-code.js';
import type { SiteRecord } from '../result/site-record.js';
import { Condition } from './condition.js';
import type { CrawlTools } from './crawl-tools.js';
import { runUntilAborted } from './crawler-settings.js';
import { HttpCrawler } from './http/http-crawler.js';
import { isSilence, OutageWatch } from './outage-watch.js';
import { Searches } from './searches.js';
import type { CrawlEnd, Work } from './work.js';

/** How far to read ahead past sites that wait for a retry, or for their turn at a busy host. */
const MOST_OPEN_SITES = 5000;
const MOST_OPEN_RENDERS = 500;
const IDLE_AFTER_MS = 1000;

/** Feeds the two crawlers side by side, each at its own pace. */
export class Dispatcher {
  private readonly state = new Condition();
  private readonly searches: Searches;
  private readonly outage: OutageWatch;
  private readonly crawlers: Promise<void>[] = [];
  private readonly open = { sites: 0, renders: 0 };
  /** A list that is waited for may itself wait for the sites that the outage watch holds. */
  private readonly idleTimer = setTimeout(() => {
    if (this.open.sites + this.open.renders === 0 && !this.hasReadAllSites)
      this.outage.finish().catch(this.tools.halt);
  }, IDLE_AFTER_MS).unref();
  private hasReadAllSites = false;
  private browser: 'idle' | 'started' | 'unavailable' = 'idle';

  constructor(
    private readonly work: Work,
    private readonly tools: CrawlTools,
  ) {
    this.searches = new Searches(tools, {
      onRoom: this.state.changed,
      onOutcome: async (request, outcome) => {
        work.trace?.(request, outcome);
        if (!isSilence(outcome)) await this.outage.noteAnswer(request.url).catch(tools.halt);
      },
    });
    this.outage = new OutageWatch(
      work.witnesses ?? [],
      (origin) => this.searches.answers(origin),
      (record) => work.save(record).then(this.state.changed),
    );
  }

  async run(): Promise<CrawlEnd> {
    const { signal, halt } = this.tools;
    const { httpQueue } = this.searches;
    this.crawlers.push(
      runUntilAborted(new HttpCrawler(httpQueue, this.tools), httpQueue, signal).catch(halt),
    );
    await Promise.all([this.feedHttp(), this.feedBrowser()]);
    await this.outage.finish();
    // What the outage watch held to the end may still need the browser.
    await this.feedBrowser();
    await this.outage.finish();
    return { browserUnavailable: this.browser === 'unavailable' };
  }

  /** Resolves when the crawlers have shut down, once the crawl's signal has aborted. */
  async stopped(): Promise<void> {
    clearTimeout(this.idleTimer);
    this.searches.disconnectAll();
    await Promise.all(this.crawlers);
  }

  private async feedHttp(): Promise<void> {
    for await (const site of this.work.sites) {
      await this.state.until(() => this.searches.httpQueue.hasRoom && this.open.sites < MOST_OPEN_SITES);
      this.tools.signal.throwIfAborted();
      this.start('sites', this.searches.overHttp(site));
    }
    this.hasReadAllSites = true;
    this.state.changed();
    await this.state.until(() => this.open.sites === 0);
  }

  private async feedBrowser(): Promise<void> {
    const isOver = (): boolean => this.hasReadAllSites && this.open.sites === 0 && this.open.renders === 0;
    const canStart = (): boolean =>
      this.work.backlog.size > 0 &&
      this.searches.browserQueue.hasRoom &&
      this.open.renders < MOST_OPEN_RENDERS;
    while (this.tools.options.browser && this.browser !== 'unavailable') {
      await this.state.until(() => canStart() || isOver() || this.browser === 'unavailable');
      this.tools.signal.throwIfAborted();
      if (!canStart() || !(await this.hasBrowser())) return;
      const record = await this.work.backlog.take();
      if (record) this.start('renders', this.render(record));
    }
  }

  private start(kind: 'sites' | 'renders', search: Promise<SiteRecord | undefined>): void {
    this.open[kind]++;
    search
      .then((record) => (record && !this.tools.signal.aborted ? this.outage.screen(record) : undefined))
      .catch(this.tools.halt)
      .finally(() => {
        this.open[kind]--;
        this.idleTimer.refresh();
        this.state.changed();
      });
  }

  /** Playwright is loaded only now, when a site needs it. */
  private async hasBrowser(): Promise<boolean> {
    if (this.browser !== 'idle') return this.browser === 'started';
    const giveUp = (cause: unknown): void => {
      if (this.browser !== 'unavailable')
        this.tools.log.error(`The browser cannot start: ${errorLine(cause)}`);
      this.browser = 'unavailable';
      this.state.changed();
    };
    const executablePath = this.tools.options.browserPath ?? (await findChromium());
    if (!executablePath) {
      giveUp('no Chromium was found');
      return false;
    }
    const { serveInBrowser } = await import('./browser/browser-level.js');
    this.tools.signal.throwIfAborted();
    this.browser = 'started';
    this.crawlers.push(
      serveInBrowser(this.searches.browserQueue, executablePath, this.tools, giveUp).catch(this.tools.halt),
    );
    return true;
  }

  /** A site that lost the browser for good stays owed. */
  private async render(record: SiteRecord): Promise<SiteRecord | undefined> {
    const rendered = await this.searches.inBrowser(record);
    return this.browser === 'unavailable' ? undefined : rendered;
  }
}
