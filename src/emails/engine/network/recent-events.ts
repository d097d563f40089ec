/** Counts how often something has happened within the last `spanMs`. */
export class RecentEvents {
  private readonly timesMs: number[] = [];

  constructor(private readonly spanMs: number) {}

  get count(): number {
    const startMs = performance.now() - this.spanMs;
    while ((this.timesMs[0] ?? Infinity) < startMs) this.timesMs.shift();
    return this.timesMs.length;
  }

  /** The rate since the oldest event that still counts. */
  get perSecond(): number {
    const { count } = this;
    return count / Math.max(1, (performance.now() - (this.timesMs[0] ?? 0)) / 1000);
  }

  /** Gives the new count. */
  add(): number {
    this.timesMs.push(performance.now());
    return this.count;
  }
}
