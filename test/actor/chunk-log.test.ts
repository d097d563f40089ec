import type { KeyValueStore } from 'apify';
import { describe, expect, it } from 'vitest';
import { ChunkLog } from '../../src/actor/chunk-log.js';

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

function memoryStore() {
  const records = new Map<string, Buffer>();
  const reads: string[] = [];
  const store = {
    getValue: async (key: string) => (reads.push(key), records.get(key) ?? null),
    setValue: async (key: string, value: Buffer) => void records.set(key, value),
  } as unknown as KeyValueStore;
  return { records, reads, open: () => new ChunkLog(store, 'log') };
}

async function saveEach(log: ChunkLog, values: unknown[]) {
  for (const value of values) await log.add(value).then(() => log.flush());
}

async function readAll(log: ChunkLog) {
  const values: unknown[] = [];
  for await (const chunk of log.read()) values.push(...chunk);
  return values;
}

describe('a chunk log', () => {
  it('reads a hundred saves in one request, also across a restart', async () => {
    const { reads, open } = memoryStore();
    await saveEach(open(), range(0, 150));
    const restarted = open();
    expect(await readAll(restarted)).toEqual(range(0, 150));
    await saveEach(restarted, range(150, 502));

    reads.length = 0;
    expect(await readAll(open())).toEqual(range(0, 502));
    // Five bundles, two chunks, and a miss of each kind.
    expect(reads).toHaveLength(9);
  });

  it('reads chunks that have no bundle, as release 0.1.0 or a kill leaves them', async () => {
    const { records, open } = memoryStore();
    await saveEach(open(), range(0, 250));
    expect(records.delete('log-000000-bundle')).toBe(true);
    expect(await readAll(open())).toEqual(range(0, 250));
  });

  it('gives a reader that follows the writer each value once, whatever their sizes', async () => {
    const { open } = memoryStore();
    const [writer, follower] = [open(), open()];
    const values = range(0, 320).map((index) => (index % 70 === 30 ? 'x'.repeat(index * 9000) : index));
    const seen: unknown[] = [];
    for (const step of [1, 99, 130, 90]) {
      await saveEach(writer, values.slice(seen.length, seen.length + step));
      seen.push(...(await readAll(follower)));
    }
    expect(seen).toEqual(values);
    expect(await readAll(open())).toEqual(values);
  });
});
