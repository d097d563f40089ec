const TICK_MS = 100;
/** A longer gap between two ticks means that this process was not listening. */
const LONGEST_GAP_MS = 2 * TICK_MS;

/** A clock that stands still while this process is overloaded or suspended, so that no site is blamed for that. */
export class AttentiveClock {
  private countedMs = 0;
  private pace = 1;
  private lastTick = performance.now();
  private readonly ticker = setInterval(() => {
    this.countedMs = this.now();
    this.lastTick = performance.now();
    this.pace = this.paceNow();
  }, TICK_MS).unref();

  /** `paceNow` can slow the clock further: at 0.5, a second counts as half of one. */
  constructor(private readonly paceNow = (): number => 1) {}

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
