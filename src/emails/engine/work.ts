import type { PageOutcome, PageRequest } from '../search/visit.js';
import type { SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';

/** The sites that wait for level 3. */
export interface Backlog {
  readonly size: number;
  take(): Promise<SiteRecord | undefined>;
}

/** What a crawl is given to do, and where its results go. */
export interface Work {
  /** The sites that need levels 1 and 2. They are read only as fast as they are crawled. */
  sites: AsyncIterable<Site> | Iterable<Site>;
  /** How many sites are left, where that is known. */
  size?: number;
  backlog: Backlog;
  /** Takes a record after levels 1 and 2, and again after level 3. One that awaits the browser joins the backlog. */
  save(record: SiteRecord): Promise<void>;
  /** Origins that have answered before, for the outage watch. The crawl keeps the list up to date. */
  witnesses?: string[];
  /** Sees every request with its outcome. */
  trace?(request: PageRequest, outcome: PageOutcome): void;
}

export interface CrawlEnd {
  /** No browser could start, so the backlog is still owed. */
  browserUnavailable: boolean;
}

/** A backlog for lists that fit in memory. */
export class MemoryBacklog implements Backlog {
  readonly records: SiteRecord[] = [];

  get size(): number {
    return this.records.length;
  }

  take(): Promise<SiteRecord | undefined> {
    return Promise.resolve(this.records.shift());
  }
}
