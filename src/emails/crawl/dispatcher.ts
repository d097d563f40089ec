import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '../../shared/browser/find-chromium.js';
import { errorLine } from '../../shared/error-code.js';
import { noFindings, type SearchContext } from '../levels/search.js';
import type { PageRequest, Visit } from '../levels/visit.js';
import { searchInBrowser, searchOverHttp } from '../pipeline.js';
import type { SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';
import { Condition } from './condition.js';
import type { CrawlTools } from './crawl-tools.js';
import { runUntilAborted } from './crawler-settings.js';
import { HostTurns } from './host-turns.js';
import { HttpCrawler } from './http/http-crawler.js';
import { SiteSession } from './http/site-session.js';
import { isSilence, OutageWatch } from './outage-watch.js';
import { VisitQueue } from './visit-queue.js';
import type { CrawlEnd, Work } from './work.js';

/** How far to read ahead past sites that wait for a retry, or for their turn at a busy host. */
const MOST_OPEN_SITES = 5000;
const MOST_OPEN_RENDERS = 500;
const IDLE_AFTER_MS = 1000;
const PROBE_TIMEOUT_MS = 10_000;

/** Feeds the two crawlers side by side, each at its own pace. */
export class Dispatcher {
  private readonly state = new Condition();
  private readonly hosts = new HostTurns();
  private readonly sessions = new Set<SiteSession>();
  private readonly httpQueue: VisitQueue<SiteSession>;
  private readonly browserQueue: VisitQueue<string>;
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
    const { capacity, clock, browserClock } = tools;
    this.httpQueue = new VisitQueue(
      { busy: capacity.requests, active: capacity.sockets },
      clock,
      this.state.changed,
    );
    this.browserQueue = new VisitQueue(
      { busy: capacity.tabs, active: capacity.tabs },
      browserClock,
      this.state.changed,
    );
    this.outage = new OutageWatch(
      work.witnesses ?? [],
      (origin) => this.probe(origin),
      (record) => work.save(record).then(this.state.changed),
    );
  }

  async run(): Promise<CrawlEnd> {
    const { signal, halt } = this.tools;
    this.crawlers.push(
      runUntilAborted(new HttpCrawler(this.httpQueue, this.tools), this.httpQueue, signal).catch(halt),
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
    for (const session of this.sessions) session.disconnect();
    await Promise.all(this.crawlers);
  }

  private async feedHttp(): Promise<void> {
    for await (const site of this.work.sites) {
      await this.state.until(() => this.httpQueue.hasRoom && this.open.sites < MOST_OPEN_SITES);
      this.tools.signal.throwIfAborted();
      this.start('sites', this.searchOverHttp(site));
    }
    this.hasReadAllSites = true;
    this.state.changed();
    await this.state.until(() => this.open.sites === 0);
  }

  private async feedBrowser(): Promise<void> {
    const isOver = (): boolean => this.hasReadAllSites && this.open.sites === 0 && this.open.renders === 0;
    const canStart = (): boolean =>
      this.work.backlog.size > 0 && this.browserQueue.hasRoom && this.open.renders < MOST_OPEN_RENDERS;
    while (this.tools.options.browser && this.browser !== 'unavailable') {
      await this.state.until(() => canStart() || isOver() || this.browser === 'unavailable');
      this.tools.signal.throwIfAborted();
      if (!canStart() || !(await this.hasBrowser())) return;
      const record = await this.work.backlog.take();
      if (record) this.start('renders', this.searchInBrowser(record));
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
      serveInBrowser(this.browserQueue, executablePath, this.tools, giveUp).catch(this.tools.halt),
    );
    return true;
  }

  private async searchOverHttp(site: Site): Promise<SiteRecord> {
    const session = new SiteSession(site.url, this.tools);
    const context = this.contextFor((request) => this.visitOverHttp(request, session));
    this.sessions.add(session);
    try {
      return await searchOverHttp(site, context);
    } catch (error) {
      this.reportFault(site, error);
      return {
        site,
        rules: context.rules,
        http: { ...noFindings(), failure: 'internal_error' },
        browserPlan: null,
        browser: null,
      };
    } finally {
      session.disconnect();
      this.sessions.delete(session);
    }
  }

  private async searchInBrowser(record: SiteRecord): Promise<SiteRecord | undefined> {
    const context = this.contextFor((request) =>
      this.visit(request, () => this.browserQueue.addRequest(request, record.site.url)),
    );
    const rendered = await searchInBrowser(record, context).catch((error: unknown): SiteRecord => {
      this.reportFault(record.site, error);
      return { ...record, browser: { ...record.http, gap: 'browser_error' } };
    });
    return this.browser === 'unavailable' ? undefined : rendered;
  }

  private reportFault(site: Site, error: unknown): void {
    this.tools.signal.throwIfAborted();
    this.tools.log.error(`${site.url}: internal_error: ${errorLine(error)}`);
  }

  private contextFor(visit: Visit): SearchContext {
    const { gate, log, options } = this.tools;
    const { skipCloaked, respectRobots, allowPrivate } = options;
    return { visit, gate, log, rules: { skipCloaked, respectRobots, allowPrivate } };
  }

  private async visitOverHttp(request: PageRequest, session: SiteSession): ReturnType<Visit> {
    if (request.delayMs) {
      session.disconnect();
      await sleep(request.delayMs, undefined, { signal: this.tools.signal });
    }
    const result = await this.visit(request, () => this.httpQueue.addRequest(request, session));
    if (result.outcome.kind === 'failure' && result.outcome.reason === 'proxy_error') session.changeProxy();
    return result;
  }

  private async visit(request: PageRequest, send: () => ReturnType<Visit>): ReturnType<Visit> {
    const result = await this.hosts.inTurn(request.url, send);
    this.tools.signal.throwIfAborted();
    this.work.trace?.(request, result.outcome);
    if (!isSilence(result.outcome)) await this.outage.noteAnswer(request.url).catch(this.tools.halt);
    return result;
  }

  private async probe(origin: string): Promise<boolean> {
    const session = new SiteSession(origin, this.tools);
    const request = { label: 'robots', url: `${origin}/robots.txt`, timeoutMs: PROBE_TIMEOUT_MS } as const;
    if (this.tools.gate.refusalOf(origin)) return false;
    const { outcome } = await this.httpQueue.addRequest(request, session);
    session.disconnect();
    return !isSilence(outcome);
  }
}
