import type { Progress } from './job-state.js';

/** The rate is that of the last minute. */
const RATE_WINDOW_MS = 60_000;

/** How fast a job goes, from its progress reports. */
export class Pace {
  private readonly samples: { atMs: number; done: number }[] = [];

  /** Undefined while no site is being finished. */
  measure(
    { sites, done }: Progress,
    atMs = performance.now(),
  ): { rate: number; secondsLeft: number } | undefined {
    this.samples.push({ atMs, done });
    while (this.samples.length > 2 && atMs - (this.samples[0]?.atMs ?? atMs) > RATE_WINDOW_MS)
      this.samples.shift();
    const [first = { atMs, done }] = this.samples;
    const rate = (done - first.done) / ((atMs - first.atMs) / 1000);
    return rate > 0 ? { rate, secondsLeft: (sites - done) / rate } : undefined;
  }
}
