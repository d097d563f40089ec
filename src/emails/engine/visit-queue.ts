import { type IRequestManager, Request, type RequestQueue } from '@crawlee/core';
import { failure, type PageOutcome, type PageRequest, type Visit } from '../search/visit.js';
import type { AttentiveClock } from './attentive-clock.js';

/** After this long a request is waiting on its host and costs next to nothing, so another may start. */
const SLOW_AFTER_MS = 2000;

/** A request on its way through a crawler, with what its site shares between requests. */
export interface Ticket<Session> {
  request: PageRequest;
  session: Session;
  outcome?: PageOutcome;
  /** When the site's time began to count. */
  startMs: number;
}

interface Entry<Session> extends Ticket<Session> {
  resolve(result: Awaited<ReturnType<Visit>>): void;
  isSlow: boolean;
  cancelSlowTimer?: () => void;
}

export interface QueueLimits {
  /** Requests in flight, not counting slow ones. */
  busy: number;
  /** All requests in flight. */
  active: number;
  /** New sites that may wait in line beyond the free slots. */
  ahead: number;
}

type UsedByCrawlers = 'isEmpty' | 'isFinished' | 'markRequestHandled' | 'getTotalCount' | 'getPendingCount';

/**
 * A crawler's request queue, in memory. Crawlee's disk queue slows as it grows and stays locked after a
 * kill; here only results are stored, and a resumed job queues what has none.
 */
export class VisitQueue<Session> implements Pick<IRequestManager, UsedByCrawlers> {
  /** Called when a request can be taken. */
  onReady = (): void => undefined;
  private readonly ready: Entry<Session>[] = [];
  private readonly active = new Map<Request, Entry<Session>>();
  private busy = 0;
  private total = 0;

  constructor(
    readonly limits: QueueLimits,
    private readonly clock: AttentiveClock,
    private readonly onRoom: () => void,
  ) {}

  /** A new site is taken on only when it would start soon, so a site's next page goes ahead of most. */
  get hasRoom(): boolean {
    return this.freeSlots + this.limits.ahead > this.ready.length;
  }

  /** Crawlee types its `requestQueue` option as its own class, and uses only what this one has. */
  asRequestQueue(): RequestQueue {
    return this as unknown as RequestQueue;
  }

  addRequest(request: PageRequest, session: Session): ReturnType<Visit> {
    return new Promise((resolve) => {
      this.ready.push({ request, session, resolve, startMs: 0, isSlow: false });
      this.onReady();
    });
  }

  ticketOf(request: Request): Ticket<Session> {
    const entry = this.active.get(request);
    if (!entry) throw new Error(`${request.url} is not from this queue`);
    return entry;
  }

  fetchNextRequest(): Promise<Request | null> {
    const entry = this.ready.shift();
    if (!entry) return Promise.resolve(null);
    const { url, label } = entry.request;
    const request = new Request({ url, label, uniqueKey: String(this.total++) });
    this.active.set(request, entry);
    this.busy++;
    entry.startMs = this.clock.now();
    entry.cancelSlowTimer = this.clock.after(SLOW_AFTER_MS, () => {
      entry.isSlow = true;
      this.busy--;
      this.onReady();
      this.onRoom();
    });
    return Promise.resolve(request);
  }

  /** Crawlee calls this after a handler has run or thrown. One that threw has left no outcome. */
  markRequestHandled(request: Request): Promise<void> {
    const entry = this.active.get(request);
    if (!entry) return Promise.resolve();
    this.active.delete(request);
    entry.cancelSlowTimer?.();
    if (!entry.isSlow) this.busy--;
    entry.resolve({
      outcome: entry.outcome ?? failure('internal_error'),
      elapsedMs: this.clock.now() - entry.startMs,
    });
    setImmediate(this.onRoom);
    return Promise.resolve();
  }

  isEmpty(): Promise<boolean> {
    return Promise.resolve(this.ready.length === 0 || this.freeSlots <= 0);
  }

  /** More may always come: the crawl stops its crawlers. */
  isFinished(): Promise<boolean> {
    return Promise.resolve(false);
  }

  getTotalCount(): number {
    return this.total;
  }

  getPendingCount(): number {
    return this.ready.length;
  }

  private get freeSlots(): number {
    return Math.min(this.limits.busy - this.busy, this.limits.active - this.active.size);
  }
}
