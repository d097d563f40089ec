import type { SiteRecord } from '../result/site-record.js';
import { searchOverHttp } from '../search/pipeline.js';
import { noFindings } from '../search/search.js';
import { type Attempt, untilSettled } from './attempt.js';
import type { CrawlTools } from './crawl-tools.js';
import { runUntilAborted } from './crawlee/crawler-settings.js';
import { HttpCrawler, type QueuedDownload } from './crawlee/http-crawler.js';
import { VisitQueue } from './crawlee/visit-queue.js';
import { HttpVisits } from './http/http-visits.js';
import { contextOf, type OpenSearch, orOnBug } from './open-search.js';

/** A search that has not reached the queue by then is waiting for DNS or for its turn, and keeps no place in it. */
const PLACE_KEPT_MS = 1000;

/** Levels 1 and 2, on the CheerioCrawler. */
export class HttpLevels {
  /** Resolves when the crawler has shut down. */
  readonly running: Promise<void>;
  private readonly queue: VisitQueue<QueuedDownload>;
  private readonly arriving = new Set<OpenSearch>();

  constructor(
    private readonly tools: CrawlTools,
    private readonly onRoom: () => void,
  ) {
    const { requests, sockets } = tools.capacity;
    this.queue = new VisitQueue({ busy: requests, active: sockets }, tools.network.clock, onRoom);
    this.running = runUntilAborted(new HttpCrawler(this.queue, tools), this.queue, tools.signal);
  }

  /** True when a new site's first request would start at once. */
  get hasRoom(): boolean {
    return this.queue.room > this.arriving.size;
  }

  async search(search: OpenSearch): Promise<SiteRecord> {
    const giveUpPlace = (): void => void (this.arriving.delete(search) && this.onRoom());
    const timer = setTimeout(giveUpPlace, PLACE_KEPT_MS).unref();
    this.arriving.add(search);
    try {
      return await untilSettled('http', this.tools.network, (attempt) => this.attempt(search, attempt));
    } finally {
      clearTimeout(timer);
      giveUpPlace();
    }
  }

  private async attempt(search: OpenSearch, attempt: Attempt): Promise<SiteRecord> {
    const { site, rules, rank, signal } = search;
    const { network, log } = this.tools;
    const visits = new HttpVisits({ rank, signal }, attempt, network, (queued) => {
      this.arriving.delete(search);
      return this.queue.addRequest(queued);
    });
    const failed = (): SiteRecord => {
      const http = { ...noFindings(), failure: 'internal_error' as const };
      return { site, rules, http, browserPlan: null, browser: null };
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', visits.close);
    try {
      const searching = searchOverHttp(site, contextOf(search, visits.visit, this.tools));
      return await orOnBug(searching, failed, { search, attempt, log });
    } finally {
      signal.removeEventListener('abort', visits.close);
      visits.close();
    }
  }
}
