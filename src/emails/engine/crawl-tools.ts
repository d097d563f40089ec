import type { Log } from '@apify/log';
import type { Gate } from '../site/gate.js';
import type { AttentiveClock } from './attentive-clock.js';
import type { Capacity } from './capacity.js';
import type { Network } from './network/network.js';
import type { PageReader } from './page-reader.js';

/** What the two crawlers of one engine share. */
export interface CrawlTools {
  capacity: Capacity;
  network: Network;
  gate: Gate;
  browserClock: AttentiveClock;
  reader: PageReader;
  log: Log;
  /** Aborts when the engine closes. */
  signal: AbortSignal;
}
