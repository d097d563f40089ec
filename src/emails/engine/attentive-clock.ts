const TICK_MS = 100;
/** A longer gap between two ticks means that this process was not listening. */
const LONGEST_GAP_MS = 2 * TICK_MS;
/** After a gap this long the machine has slept, and its connections are gone. */
const SLEEP_MS = 20_000;

/** A clock that stands still while this process is overloaded or suspended, so that no site is blamed for that. */
export class AttentiveClock {
  private countedMs = 0;
  private lastWakingMs = -Infinity;
  private lastTickDate = Date.now();
  private pace = 1;
  private lastTick = performance.now();
  private readonly ticker = setInterval(() => {
    this.countedMs = this.now();
    this.lastWakingMs = this.wokeAtMs;
    this.lastTickDate = Date.now();
    this.lastTick = performance.now();
    this.pace = this.paceNow();
  }, TICK_MS).unref();

  /** `paceNow` can slow the clock further: at 0.5, a second counts as half of one. */
  constructor(private readonly paceNow = (): number => 1) {}

  /** When this process last came back from being suspended. The date tells, since some systems stop their timers. */
  get wokeAtMs(): number {
    return Date.now() - this.lastTickDate > SLEEP_MS ? performance.now() : this.lastWakingMs;
  }

  now(): number {
    return this.countedMs + this.pace * Math.min(performance.now() - this.lastTick, LONGEST_GAP_MS);
  }

  /** Like `setTimeout`. Returns the function that cancels it. */
  after(delayMs: number, action: () => void): () => void {
    const deadline = this.now() + delayMs;
    const check = (): void => {
      const leftMs = deadline - this.now();
      if (leftMs > 0) timer = setTimeout(check, leftMs).unref();
      else action();
    };
    let timer = setTimeout(check, delayMs).unref();
    return () => clearTimeout(timer);
  }

  stop(): void {
    clearInterval(this.ticker);
  }
}
