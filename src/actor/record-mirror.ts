import type { KeyValueStore } from 'apify';
import { type Records, type SiteRecord, siteRecordSchema } from '../emails/index.js';
import { ChunkLog } from './chunk-log.js';
import { STATE_KEYS } from './store-keys.js';

/** A run's site records in its key-value store, which outlasts the disk. */
export class RecordMirror {
  private readonly log: ChunkLog;
  private mirrored = 0;

  constructor(store: KeyValueStore) {
    this.log = new ChunkLog(store, STATE_KEYS.records);
  }

  /** The records that were not read yet. */
  async *read(): AsyncGenerator<SiteRecord> {
    for await (const chunk of this.log.read()) yield* chunk.map((item) => siteRecordSchema.parse(item));
  }

  /** Fills a new job with the records of this run's earlier starts. */
  async restore(records: Records, signal: AbortSignal): Promise<void> {
    for await (const record of this.read()) {
      signal.throwIfAborted();
      await records.add(record);
    }
    this.mirrored = records.count;
  }

  async catchUp(records: Records): Promise<void> {
    for (const { count } = records; this.mirrored < count;)
      await this.log.add(await records.at(this.mirrored++));
    await this.log.flush();
  }
}
