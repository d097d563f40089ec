import type { KeyValueStore } from 'apify';
import { z } from 'zod';
import { type Row, type Table, tableLayoutSchema } from '../emails/index.js';
import { ChunkLog } from './chunk-log.js';

const manifestSchema = z.object({
  title: z.string(),
  layout: tableLayoutSchema,
  rows: z.number(),
  /** Of the input that the list was made for. */
  fingerprint: z.string().optional(),
});

export type Manifest = z.output<typeof manifestSchema>;

/** A copy of a list in a key-value store. A link or a dataset may say something else after a restart. */
export class StoredList {
  private readonly writer: ChunkLog;
  private added = 0;

  constructor(
    private readonly store: KeyValueStore,
    private readonly key: string,
  ) {
    this.writer = new ChunkLog(store, key);
  }

  async add(row: Row): Promise<void> {
    this.added++;
    await this.writer.add(row);
  }

  /** The list exists once this has written its manifest. */
  async commit(about: Omit<Manifest, 'rows'>): Promise<Manifest> {
    const manifest = { ...about, rows: this.added };
    await this.writer.flush();
    await this.store.setValue(this.key, manifest);
    return manifest;
  }

  async manifest(): Promise<Manifest | undefined> {
    return manifestSchema.nullable().parse(await this.store.getValue(this.key)) ?? undefined;
  }

  table({ layout, rows }: Manifest): Table {
    return { batches: this.batches(rows), layout: () => layout, notes: () => [] };
  }

  private async *batches(left: number): AsyncGenerator<Row[]> {
    // A copy that was cut short may have left chunks past the end of this one.
    for await (const rows of new ChunkLog(this.store, this.key).read()) {
      if (left <= 0) return;
      left -= rows.length;
      yield rows as Row[];
    }
    if (left > 0)
      throw new Error(`Records of "${this.key}" are gone from the key-value store. Start a new run.`);
  }
}
