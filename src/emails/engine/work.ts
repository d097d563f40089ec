import type { SearchOptions } from '../options.js';
import type { SiteRecord } from '../result/site-record.js';
import type { Site } from '../site/website-cell.js';

/** A site to search. With a record, levels 1 and 2 are done and only the browser is left. */
export interface Task {
  site: Site;
  record?: SiteRecord;
}

/** A list's sites, and where their records go. */
export interface Work {
  /** They are read only as fast as they are searched. */
  tasks: AsyncIterable<Task> | Iterable<Task>;
  /** How many are left. */
  size: number;
  options: SearchOptions;
  /** Takes a record after levels 1 and 2, and again after level 3. */
  save(record: SiteRecord): Promise<void>;
  /** Origins that have answered before, to test the network by. The engine keeps the list up to date. */
  controlSites?: string[];
}

export interface WorkEnd {
  /** No browser could start, so some sites still wait for one. */
  browserUnavailable: boolean;
}

/** What does a list's work: an engine, or other machines. */
export interface Searcher {
  /** On an abort or a fault it drops the sites in flight, and throws. */
  searchAll(work: Work, signal?: AbortSignal): Promise<WorkEnd>;
}
