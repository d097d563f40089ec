import { setTimeout as sleep } from 'node:timers/promises';
import { EarlyStop } from '../../shared/early-stop.js';

const STALLED_EXIT_CODE = 3;

/** Aborts its signal when progress stops, or when the caller's signal aborts. */
export class Watchdog {
  readonly signal: AbortSignal;
  private readonly timer: NodeJS.Timeout;

  constructor(seconds: number, outer: AbortSignal) {
    const controller = new AbortController();
    const stalled = new EarlyStop(
      `No progress for ${seconds} s. The checkpoint is saved: run the same command to go on.`,
      STALLED_EXIT_CODE,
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
