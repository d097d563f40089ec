/** A search's place in every line that its requests wait in. */
export interface Ranked {
  /** The lowest goes first. */
  rank: number;
  /** Aborts when nobody wants the search any more. */
  signal: AbortSignal;
}

/** `high` is for a search that somebody is waiting for. It goes ahead of every list. */
export type Priority = 'normal' | 'high';

const HEAD_START = 2 ** 48;

/** Earlier searches go first, so that a site's next page goes ahead of new homepages. */
export const rankOf = (number: number, priority: Priority): number =>
  priority === 'high' ? number - HEAD_START : number;

export const isUrgent = ({ rank }: Ranked): boolean => rank < 0;

type Waiter<Value> = Ranked & { value: Value; leave(reason: unknown): void };

/** Those who wait for something, by rank. One whose search has been given up is sent away with the reason. */
export class Line<Value> {
  private readonly waiters: Waiter<Value>[] = [];

  get length(): number {
    return this.waiters.length;
  }

  get first(): Ranked | undefined {
    for (let [first] = this.waiters; first?.signal.aborted; [first] = this.waiters)
      this.waiters.shift()?.leave(first.signal.reason);
    return this.waiters[0];
  }

  join({ rank, signal }: Ranked, value: Value, leave: (reason: unknown) => void): void {
    const place = this.waiters.findLastIndex((waiter) => waiter.rank <= rank) + 1;
    this.waiters.splice(place, 0, { rank, signal, value, leave });
  }

  take(): Value | undefined {
    return this.first && this.waiters.shift()?.value;
  }
}
