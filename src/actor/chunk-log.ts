import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { KeyValueStore } from 'apify';

/** Before packing. */
const CHUNK_CHARACTERS = 2_000_000;

/**
 * A growing list of values, kept as numbered records of a key-value store. Unlike a push to a dataset,
 * a write that is sent twice adds nothing twice.
 */
export class ChunkLog {
  private lines: string[] = [];
  private characters = 0;
  private next = 0;

  /** The format's version belongs in `name`. */
  constructor(
    private readonly store: KeyValueStore,
    private readonly name: string,
  ) {}

  /** The chunks that were not read yet. What is added afterwards follows them. */
  async *read(): AsyncGenerator<unknown[]> {
    for (let chunk; (chunk = await this.store.getValue<Buffer>(this.nextKey));) {
      this.next++;
      yield JSON.parse((await promisify(gunzip)(chunk)).toString()) as unknown[];
    }
  }

  async add(value: unknown): Promise<void> {
    const line = JSON.stringify(value);
    this.lines.push(line);
    this.characters += line.length;
    if (this.characters >= CHUNK_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.lines.length === 0) return;
    const chunk = await promisify(gzip)(`[${this.lines.join(',')}]`);
    await this.store.setValue(this.nextKey, chunk, { contentType: 'application/gzip' });
    this.next++;
    this.lines = [];
    this.characters = 0;
  }

  private get nextKey(): string {
    return `${this.name}-${String(this.next).padStart(6, '0')}`;
  }
}
