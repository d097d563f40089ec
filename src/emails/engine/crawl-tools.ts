import type { LookupFunction } from 'node:net';
import type { Log } from '@apify/log';
import type { CrawlOptions } from '../options.js';
import type { Gate } from '../site/gate.js';
import type { AttentiveClock } from './attentive-clock.js';
import type { Capacity } from './capacity.js';
import type { PageReader } from './page-reader.js';
import type { Proxies } from './proxies.js';

/** What the two crawlers of one crawl share. */
export interface CrawlTools {
  options: CrawlOptions;
  capacity: Capacity;
  clock: AttentiveClock;
  browserClock: AttentiveClock;
  gate: Gate;
  lookup: LookupFunction;
  proxies: Proxies;
  reader: PageReader;
  log: Log;
  /** Aborts when the crawl is over, for whatever reason. */
  signal: AbortSignal;
  /** Ends the crawl for a fault of this machine, which no site must be blamed for. */
  halt: (error: unknown) => void;
}
