import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { KeyValueStore } from 'apify';

/** Before compression. */
const CHUNK_CHARACTERS = 2_000_000;
const CHUNKS_PER_BUNDLE = 100;

/**
 * A growing list of values, kept as numbered records of a key-value store. Unlike a push to a dataset,
 * a write that is sent twice adds nothing twice.
 *
 * A run that saves every few seconds leaves thousands of small chunks, so each stretch of them is stored once
 * more as a bundle, which a reader takes in one request. Where a bundle is missing, its chunks serve.
 */
export class ChunkLog {
  private lines: string[] = [];
  private characters = 0;
  private next = 0;
  /** The chunks since the last bundle, as JSON. Reader and writer end a stretch at the same chunk. */
  private stretch: string[] = [];

  /** The format's version belongs in `name`. */
  constructor(
    private readonly store: KeyValueStore,
    private readonly name: string,
  ) {}

  /** The chunks that were not read yet. What is added afterwards follows them. */
  async *read(): AsyncGenerator<unknown[]> {
    for (;;) {
      const bundle = this.stretch.length === 0 && (await this.load(this.bundleKey(this.next)));
      if (bundle) {
        const chunks = JSON.parse(bundle) as unknown[][];
        this.next += chunks.length;
        yield* chunks;
        continue;
      }
      const chunk = await this.load(this.chunkKey(this.next));
      if (!chunk) return;
      this.advance(chunk);
      yield JSON.parse(chunk) as unknown[];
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
    const chunk = `[${this.lines.join(',')}]`;
    await this.save(this.chunkKey(this.next), chunk);
    this.lines = [];
    this.characters = 0;
    const ended = this.advance(chunk);
    if (ended.length > 1) await this.save(this.bundleKey(this.next - ended.length), `[${ended.join(',')}]`);
  }

  /** Moves past a chunk, and gives the stretch that it has ended, if any. */
  private advance(chunk: string): string[] {
    this.next++;
    const count = this.stretch.push(chunk);
    const characters = this.stretch.reduce((sum, { length }) => sum + length, 0);
    return count === CHUNKS_PER_BUNDLE || characters >= CHUNK_CHARACTERS ? this.stretch.splice(0) : [];
  }

  private async load(key: string): Promise<string | undefined> {
    const packed = await this.store.getValue<Buffer>(key);
    return packed ? (await promisify(gunzip)(packed)).toString() : undefined;
  }

  private async save(key: string, json: string): Promise<void> {
    await this.store.setValue(key, await promisify(gzip)(json), { contentType: 'application/gzip' });
  }

  private chunkKey(index: number): string {
    return `${this.name}-${String(index).padStart(6, '0')}`;
  }

  private bundleKey(first: number): string {
    return `${this.chunkKey(first)}-bundle`;
  }
}
