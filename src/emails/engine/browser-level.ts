import { findChromium } from '../../shared/browser/find-chromium.js';
import { errorLine } from '../../shared/error-code.js';
import type { SiteRecord } from '../result/site-record.js';
import { searchInBrowser } from '../search/pipeline.js';
import type { PageOutcome, Visit } from '../search/visit.js';
import { type Attempt, untilSettled } from './attempt.js';
import type { CrawlTools } from './crawl-tools.js';
import { type QueuedRequest, VisitQueue } from './crawlee/visit-queue.js';
import { mayBeFromProxy } from './http/failures.js';
import { contextOf, NoBrowserError, type OpenSearch, orOnBug } from './open-search.js';
import { isUrgent } from './rank.js';

/** An engine may live for weeks, and a browser may be installed meanwhile. */
const RETRY_START_AFTER_MS = 60_000;
const OUR_FAULT = /^(browser_error|script_failed|internal_error)$/;
const SILENCE = /^(connection_failed|timeout)$/;

/** Whose fault a render's failure may be. Over plain HTTP through a proxy, an error status may be the proxy's. */
function withFault(outcome: PageOutcome, isRelayed: boolean): PageOutcome {
  if (outcome.kind !== 'failure') return outcome;
  const { reason } = outcome;
  if (OUR_FAULT.test(reason)) return { ...outcome, fault: 'ours' };
  const isUnclear =
    SILENCE.test(reason) || (isRelayed && mayBeFromProxy(Number(reason.replace('http_', ''))));
  return isUnclear ? { ...outcome, fault: 'unclear' } : outcome;
}

/** Level 3, on the PlaywrightCrawler. Playwright is loaded only when a site needs it. */
export class BrowserLevel {
  private readonly queue: VisitQueue<QueuedRequest>;
  private started?: Promise<void>;
  private running?: Promise<void>;
  private failedAtMs = -Infinity;
  private sites = 0;

  constructor(
    private readonly tools: CrawlTools,
    private readonly browserPath: string | undefined,
    private readonly onCrash: (error: unknown) => void,
  ) {
    const { tabs } = tools.capacity;
    this.queue = new VisitQueue({ busy: tabs, active: tabs }, tools.browserClock);
  }

  /** Gives the record back as it is when no browser can start. */
  async search(search: OpenSearch, record: SiteRecord): Promise<SiteRecord> {
    const { network, log } = this.tools;
    const rank = isUrgent(search) ? search.rank : this.sites++;
    const failed = (): SiteRecord => ({ ...record, browser: { ...record.http, gap: 'browser_error' } });
    try {
      if (!this.isAvailable) return record;
      await (this.started ??= this.start());
      return await untilSettled('browser', network, (attempt) => {
        const context = contextOf(search, this.visits({ ...search, rank }, attempt), this.tools);
        return orOnBug(searchInBrowser(record, context), failed, { search, attempt, log });
      });
    } catch (error) {
      if (!(error instanceof NoBrowserError)) throw error;
      if (this.isAvailable) log.error(`The browser cannot start: ${errorLine(error.cause)}`);
      this.failedAtMs = performance.now();
      return record;
    }
  }

  /** Resolves when the browser has shut down, once the engine has closed. */
  async stopped(): Promise<void> {
    await this.started?.catch(() => undefined);
    await this.running;
  }

  private get isAvailable(): boolean {
    return performance.now() - this.failedAtMs > RETRY_START_AFTER_MS;
  }

  private async start(): Promise<void> {
    const executablePath = this.browserPath ?? (await findChromium());
    if (!executablePath) {
      // Later, since `search` has yet to store this very promise.
      setImmediate(() => (this.started = undefined));
      throw new NoBrowserError('no Chromium was found');
    }
    const { serveInBrowser } = await import('./browser/guarded-browser.js');
    this.tools.signal.throwIfAborted();
    this.running = serveInBrowser(this.queue, executablePath, this.tools).catch(this.onCrash);
  }

  private visits({ rank, signal }: OpenSearch, attempt: Attempt): Visit {
    const { network } = this.tools;
    const place = { signal, rank };
    return async (request) => {
      const handled = await network.hosts.inTurn(request.url, place, () => {
        attempt.throwIfSpoiled();
        return this.queue.addRequest({ ...place, request });
      });
      signal.throwIfAborted();
      const exit = network.exits.forHost(new URL(request.url).hostname);
      const outcome = withFault(handled.outcome, exit.proxy !== undefined && request.url.startsWith('http:'));
      attempt.note(request.url, outcome, { exit, sentMs: handled.sentMs });
      return { ...handled, outcome };
    };
  }
}
