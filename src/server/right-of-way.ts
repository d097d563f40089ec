import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** Look-ups come in series, and lists need a second to slow down, so they stay slow for a while after one. */
const LINGER_MS = 10_000;
const SAMPLE_MS = 250;
/** A look-up takes a dozen turns of the event loop, and on a thread busier than this it waits in most of them. */
const MOST_BUSY_SHARE = 0.5;
/** The time between two new sites. The longest still lets lists end under any number of look-ups. */
const GAP_MS = { first: 100, shortest: 2, longest: 250 };

/** Gives the share of the time since its last call in which this thread was at work. */
function busyMeter(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const earlier = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, earlier).utilization;
  };
}

/**
 * Slows lists down while look-ups are coming in. The engine puts a look-up first in its queues, but a list at
 * full speed fills the one thread that both need.
 */
export class RightOfWay {
  private lookUpMs = -Infinity;
  private sampleMs = 0;
  private nextSiteMs = 0;
  private gapMs = GAP_MS.first;

  constructor(
    private readonly busyShare = busyMeter(),
    private readonly now = (): number => performance.now(),
  ) {}

  get isClaimed(): boolean {
    return this.now() - this.lookUpMs < LINGER_MS;
  }

  /** Call it for each look-up. */
  claim(): void {
    if (!this.isClaimed) this.gapMs = GAP_MS.first;
    this.lookUpMs = this.now();
  }

  /** A list's sites, each when its turn has come. All lists share the turns. */
  async *inTurn<Task>(tasks: AsyncIterable<Task> | Iterable<Task>): AsyncGenerator<Task> {
    for await (const task of tasks) {
      if (this.isClaimed) await sleep(this.takeTurn());
      yield task;
    }
  }

  /** Books the next turn, and gives the time until it. */
  takeTurn(): number {
    const now = this.now();
    if (now - this.sampleMs >= SAMPLE_MS) {
      const gapMs = this.gapMs * (this.busyShare() > MOST_BUSY_SHARE ? 1.4 : 0.9);
      this.gapMs = Math.min(Math.max(gapMs, GAP_MS.shortest), GAP_MS.longest);
      this.sampleMs = now;
    }
    this.nextSiteMs = Math.max(this.nextSiteMs, now) + this.gapMs;
    return this.nextSiteMs - now;
  }
}
