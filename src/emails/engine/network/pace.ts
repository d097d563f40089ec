import { Line, type Ranked } from '../rank.js';
import { RecentEvents } from './recent-events.js';

/** Limits are commonly counted by the minute. */
const MEMORY_MS = 60_000;
/** A few requests may go at once, so that a site's redirects do not wait. */
const BURST_MS = 200;
const SLOWDOWN = 0.7;
/** What each accepted request adds to the rate: below the rate that has held, and above it. */
const [RECOVERY, VENTURE] = [0.5, 0.03];

/** The rate at which one server is asked. It falls when the server pushes back, and rises while it does not. */
export class Pace {
  private perSecond: number;
  private provenPerSecond = Infinity;
  private nextTurnMs = 0;
  private slowedAtMs = -Infinity;
  private timer?: NodeJS.Timeout;
  private readonly accepted = new RecentEvents(MEMORY_MS);
  private readonly line = new Line<() => void>();

  constructor(private readonly bounds: { leastPerSecond: number; mostPerSecond: number }) {
    this.perSecond = bounds.mostPerSecond;
  }

  get hasSlowed(): boolean {
    return performance.now() - this.slowedAtMs < MEMORY_MS;
  }

  get isAccepting(): boolean {
    return this.accepted.count > 0;
  }

  /** True when it knows nothing that a new one would not. */
  get isIdle(): boolean {
    return !this.hasSlowed && !this.line.first && this.nextTurnMs < performance.now();
  }

  turn(search: Ranked): Promise<void> {
    return new Promise((go, leave) => {
      this.line.join(search, go, leave);
      if (!this.timer) this.giveTurns();
    });
  }

  noteAccepted(): void {
    this.accepted.add();
    const step = this.perSecond < this.provenPerSecond ? RECOVERY : VENTURE;
    this.perSecond = Math.min(this.perSecond + step, this.bounds.mostPerSecond);
  }

  /** A refusal of what was sent before the last slowdown says nothing about the rate since. */
  noteRefused(sentMs: number): void {
    if (sentMs < this.slowedAtMs) return;
    this.slowedAtMs = performance.now();
    this.provenPerSecond = this.accepted.perSecond;
    const slower = Math.min(this.perSecond, this.provenPerSecond) * SLOWDOWN;
    this.perSecond = Math.max(slower, this.bounds.leastPerSecond);
  }

  private readonly giveTurns = (): void => {
    this.timer = undefined;
    while (this.line.first) {
      const nowMs = performance.now();
      const waitMs = this.nextTurnMs - BURST_MS - nowMs;
      if (waitMs > 0) {
        this.timer = setTimeout(this.giveTurns, waitMs).unref();
        return;
      }
      this.nextTurnMs = Math.max(this.nextTurnMs, nowMs) + 1000 / this.perSecond;
      this.line.take()?.();
    }
  };
}
