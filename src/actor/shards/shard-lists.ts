import { createHash } from 'node:crypto';
import type { KeyValueStore } from 'apify';
import { isSite, type Job, siteDomainOf, websiteCell } from '../../emails/index.js';
import { STATE_KEYS } from '../store-keys.js';
import { StoredList } from '../stored-list.js';

const LAYOUT = { columns: ['website'], websiteColumn: 0, separator: ',' };

/** Splits a job's sites by domain, unless an earlier start has. Gives the shards that got any. */
export async function splitIntoShards(
  job: Job,
  shards: number,
  store: KeyValueStore,
  signal: AbortSignal,
): Promise<number[]> {
  const lists = Array.from(
    { length: shards },
    (_, index) => new StoredList(store, STATE_KEYS.shardList(index)),
  );
  const isSplit = (await lists.at(-1)?.manifest()) !== undefined;
  for await (const rows of isSplit ? [] : job.rows()) {
    signal.throwIfAborted();
    for (const { row, verdict } of rows) {
      if (!isSite(verdict)) continue;
      const hash = createHash('sha256').update(siteDomainOf(verdict)).digest().readUInt32BE();
      await lists[hash % shards]?.add([websiteCell(row, job.state.layout)]);
    }
  }

  const filled: number[] = [];
  for (const [index, list] of lists.entries()) {
    const title = `Shard ${index + 1} of ${shards}`;
    const manifest = await (isSplit ? list.manifest() : list.commit({ title, layout: LAYOUT }));
    if (manifest?.rows) filled.push(index);
  }
  return filled;
}
