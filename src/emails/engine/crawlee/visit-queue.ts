import type { IRequestManager, Request, RequestQueue } from '@crawlee/core';
import { loadCrawleeCore } from '../../../shared/crawlee/load.js';
import { failure, type PageOutcome, type PageRequest } from '../../search/visit.js';
import type { AttentiveClock } from '../attentive-clock.js';
import { isUrgent, Line, type Ranked } from '../rank.js';

/** After this long a request is waiting on its host and costs next to nothing, so another may start. */
const SLOW_AFTER_MS = 2000;

/** A request on its way through a crawler. The handler leaves an outcome, or an error that ends the search. */
export interface QueuedRequest extends Ranked {
  request: PageRequest;
  outcome?: PageOutcome;
  error?: Error;
  /** When the site's time began to count, by the queue's clock. */
  startMs?: number;
}

export interface Handled {
  outcome: PageOutcome;
  elapsedMs: number;
  /** When it left the queue, by `performance.now`. */
  sentMs: number;
}

interface Entry<Queued> {
  queued: Queued;
  finish(sentMs: number): void;
}

export interface QueueLimits {
  /** Requests in flight, not counting slow ones. An urgent one starts all the same. */
  busy: number;
  /** All requests in flight. */
  active: number;
}

type UsedByCrawlers = 'isEmpty' | 'isFinished' | 'markRequestHandled' | 'getTotalCount' | 'getPendingCount';

/**
 * A crawler's request queue, in memory. Crawlee's disk queue slows as it grows and stays locked after a
 * kill; here only results are stored, and a resumed job queues what has none.
 */
export class VisitQueue<Queued extends QueuedRequest> implements Pick<IRequestManager, UsedByCrawlers> {
  /** Called when a request can be taken. */
  onReady = (): void => undefined;
  private readonly crawlee = loadCrawleeCore();
  private readonly line = new Line<Entry<Queued>>();
  private readonly active = new Map<Request, Entry<Queued> & { sentMs: number; cancelTimer(): void }>();
  private readonly busy = new Set<Request>();
  private total = 0;

  constructor(
    readonly limits: QueueLimits,
    private readonly clock: AttentiveClock,
    private readonly onRoom = (): void => undefined,
  ) {}

  /** How many more requests would start at once. */
  get room(): number {
    return (
      Math.min(this.limits.busy - this.busy.size, this.limits.active - this.active.size) - this.line.length
    );
  }

  /** Crawlee types its `requestQueue` option as its own class, and uses only what this one has. */
  asRequestQueue(): RequestQueue {
    return this as unknown as RequestQueue;
  }

  addRequest(queued: Queued): Promise<Handled> {
    return new Promise((resolve, reject) => {
      const finish = (sentMs: number): void => {
        const { error, outcome = failure('internal_error', { fault: 'ours' }), startMs = 0 } = queued;
        if (error) reject(error);
        else resolve({ outcome, sentMs, elapsedMs: this.clock.now() - startMs });
      };
      this.line.join(queued, { queued, finish }, reject);
      this.onReady();
    });
  }

  queuedAs(request: Request): Queued {
    const entry = this.active.get(request);
    if (!entry) throw new Error(`${request.url} is not from this queue`);
    return entry.queued;
  }

  fetchNextRequest(): Promise<Request | null> {
    const entry = this.line.take();
    if (!entry) return Promise.resolve(null);
    const { url, label } = entry.queued.request;
    // Crawlee's own navigation has no size cap, follows redirects unchecked, and parses each page twice.
    const request = new this.crawlee.Request({
      url,
      label,
      uniqueKey: String(this.total++),
      skipNavigation: true,
    });
    const cancelTimer = this.clock.after(SLOW_AFTER_MS, () => {
      this.busy.delete(request);
      this.onReady();
      this.onRoom();
    });
    entry.queued.startMs = this.clock.now();
    this.active.set(request, { ...entry, sentMs: performance.now(), cancelTimer });
    this.busy.add(request);
    return Promise.resolve(request);
  }

  /** Crawlee calls this after a handler has run or thrown. */
  markRequestHandled(request: Request): Promise<void> {
    const entry = this.active.get(request);
    this.active.delete(request);
    this.busy.delete(request);
    entry?.cancelTimer();
    entry?.finish(entry.sentMs);
    setImmediate(this.onRoom);
    return Promise.resolve();
  }

  isEmpty(): Promise<boolean> {
    const { first } = this.line;
    const isFull = this.active.size >= this.limits.active;
    return Promise.resolve(!first || isFull || (this.busy.size >= this.limits.busy && !isUrgent(first)));
  }

  /** More may always come: the engine stops its crawlers. */
  isFinished(): Promise<boolean> {
    return Promise.resolve(false);
  }

  getTotalCount(): number {
    return this.total;
  }

  getPendingCount(): number {
    return this.line.length;
  }
}
