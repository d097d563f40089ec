import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { errorLine } from '../../error-code.js';
import { UsageError } from '../../usage-error.js';
import { LIMITS, pastLimit } from '../limits.js';

const MB = 2 ** 20;
const MAX_ENTRIES = 20_000;
/** Below this size a part does no harm, however well it packs. */
const SMALL_PART = 16 * MB;

export function damaged(name: string, cause: string): UsageError {
  return new UsageError(`${name} is damaged (${cause}). Save it again as XLSX or CSV.`);
}

export function bomb(name: string): UsageError {
  return new UsageError(
    `${name} unpacks to far more than a real workbook of its size. Save the list as CSV.`,
  );
}

/** The parts of a workbook. yauzl stops a part that outgrows its declared size, so that size can be trusted. */
export class Archive {
  private constructor(
    readonly name: string,
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  /** A zip file's index is at its end, so the packed bytes are held in memory. */
  static async open(chunks: AsyncIterable<Buffer>, name: string): Promise<Archive> {
    const pieces: Buffer[] = [];
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > LIMITS.workbookBytes)
        throw pastLimit(name, LIMITS.workbookBytes / MB, 'MB', 'Save it as CSV.');
      pieces.push(chunk);
    }
    try {
      const zip = await fromBufferPromise(Buffer.concat(pieces));
      if (zip.entryCount > MAX_ENTRIES) throw bomb(name);
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      return new Archive(name, zip, entries);
    } catch (error) {
      throw error instanceof UsageError ? error : damaged(name, 'it is not a whole zip file');
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  /** A part as text, piece by piece. A missing part is empty. */
  async *text(path: string, maxBytes: number = LIMITS.partBytes): AsyncGenerator<string> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) return;
    const { uncompressedSize: size, compressedSize: packed } = entry;
    if (size > SMALL_PART && size > packed * LIMITS.unpackRatio) throw bomb(this.name);
    if (size > maxBytes)
      throw pastLimit(this.name, maxBytes / MB, 'MB in one unpacked part', 'Save it as CSV.');
    try {
      const decoder = new TextDecoder();
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
        yield decoder.decode(chunk as Buffer, { stream: true });
      }
    } catch (error) {
      throw damaged(this.name, errorLine(error));
    }
  }
}
