import { setTimeout as sleep } from 'node:timers/promises';
import type { AttentiveClock } from '../attentive-clock.js';

const TRY_EVERY_MS = 1000;

/** The network, DNS or the proxy has been down for too long. The rows that it would have failed are left undone. */
export class OutageError extends Error {
  override readonly name = 'OutageError';
}

export function outageError(cause: string): OutageError {
  return new OutageError(
    `${cause} Run the same command to go on once it is back: those rows are left undone.`,
  );
}

export interface Patience {
  waitMs: number;
  clock: AttentiveClock;
  /** Aborts when the engine closes. */
  signal: AbortSignal;
}

/** One wait for an outage to end, which all who need it share. */
export class OutageWait {
  private waiting?: Promise<boolean>;

  constructor(
    private readonly patience: Patience,
    private readonly isOver: () => Promise<boolean>,
  ) {}

  /** False if the outage outlasts the patience. */
  ends(): Promise<boolean> {
    return (this.waiting ??= this.keepTrying().finally(() => (this.waiting = undefined)));
  }

  private async keepTrying(): Promise<boolean> {
    const { waitMs, clock, signal } = this.patience;
    const deadlineMs = clock.now() + waitMs;
    while (clock.now() < deadlineMs) {
      await sleep(TRY_EVERY_MS, undefined, { signal });
      if (await this.isOver()) return true;
    }
    return this.isOver();
  }
}
