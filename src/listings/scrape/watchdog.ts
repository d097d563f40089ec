import { setTimeout as sleep } from 'node:timers/promises';

/** Nothing was collected or read for too long. The CLI exits with 3. */
export class Stalled extends Error {}

/** Aborts its signal when progress stops, or when the caller's signal aborts. */
export class Watchdog {
  readonly signal: AbortSignal;
  private readonly timer: NodeJS.Timeout;

  constructor(seconds: number, outer: AbortSignal) {
    const controller = new AbortController();
    const stalled = new Stalled(
      `No progress for ${seconds} s. The checkpoint is saved: run the same command to go on.`,
    );
    this.timer = setTimeout(() => controller.abort(stalled), seconds * 1000);
    this.signal = AbortSignal.any([outer, controller.signal]);
  }

  progressed(): void {
    this.timer.refresh();
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

/** Whether the work ended, well or badly, in time. */
export async function endsWithin(seconds: number, work: Promise<unknown>): Promise<boolean> {
  const timer = new AbortController();
  const late = sleep(seconds * 1000, false, { signal: timer.signal });
  return Promise.race([Promise.allSettled([work]).then(() => true), late]).finally(() => timer.abort());
}
