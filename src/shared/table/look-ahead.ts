/** The start of a stream, and the whole stream again. */
export interface LookAhead<T> {
  head: T[];
  /** Whether `head` is all there is. */
  isWhole: boolean;
  all: AsyncIterable<T>;
}

/** Reads items until their weights add up to `enough`, without using them up. `head` holds any that were taken already. */
export async function lookAhead<T>(
  items: AsyncIterable<T>,
  enough: number,
  weigh: (item: T) => number,
  head: T[] = [],
): Promise<LookAhead<T>> {
  const iterator = items[Symbol.asyncIterator]();
  let isWhole = false;
  for (let weight = 0; weight < enough && !isWhole;) {
    const next = await iterator.next();
    if (next.done) isWhole = true;
    else {
      head.push(next.value);
      weight += weigh(next.value);
    }
  }

  async function* all(): AsyncGenerator<T> {
    try {
      yield* head;
      if (!isWhole) yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, isWhole, all: all() };
}
