import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { UsageError } from '../usage-error.js';
import { guessEncoding } from './encoding.js';
import { lookAhead } from './look-ahead.js';

export interface TextFile {
  /** The file, as messages call it. */
  name: string;
  /** Guessed if it is not given. */
  encoding?: string | undefined;
  /** Takes a sentence for the user on each guess. */
  notes: string[];
}

const SAMPLE_BYTES = 64 * 1024;
const LONGEST_CHARACTER = 4;
const NEWLINE = 0x0a;
/** How UTF-16 and files that are no text begin: with a byte-order mark, or with zero bytes. */
const NOT_NARROW = /^(?:\xff\xfe|\xfe\xff|[^\n]{0,500}\0|.{0,32}\0{3})/s;

export function countLines(text: string | Buffer, newline = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) count++;
  return count;
}

async function* decodeAs(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string, void> {
  if (!iconv.encodingExists(encoding)) {
    throw new UsageError(
      `--encoding: "${String(encoding)}" is unknown. Give a name such as utf-8 or windows-1252.`,
    );
  }
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** A byte that is not UTF-8 would come back as another character, so it stops the reading. */
async function* decodeUtf8(
  chunks: AsyncIterable<Buffer>,
  name: string,
  line: number,
): AsyncGenerator<string, void> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const text = chunk?.toString() ?? '';
      const skipped = chunk?.[0] === NEWLINE ? 0 : LONGEST_CHARACTER;
      const at = line + countLines(text.slice(0, Math.max(0, text.indexOf('\ufffd', skipped))));
      throw new UsageError(
        `${name} mixes UTF-8 with another encoding at line ${at}. Save it again as UTF-8, or choose one with --encoding.`,
      );
    }
  };
  for await (const chunk of chunks) {
    yield decode(chunk);
    line += countLines(chunk);
  }
  yield decode();
}

/** The cells that can tell an encoding. The others are URLs and English headers, and would drown them. */
function tellingCells(bytes: Buffer): Buffer[] {
  const cells = bytes.toString('latin1').split(/[,;"\t\r\n]/);
  return cells.map((cell) => Buffer.from(`${cell} `, 'latin1')).filter((cell) => !isAscii(cell));
}

/** Any bytes can be read as UTF-16. Those of a list then hold plain letters or digits. */
const isWideText = (sample: Buffer, encoding: string): boolean =>
  /^utf-?(16|32)/.test(encoding) && /\w{2}|^\s*$/.test(iconv.decode(sample, encoding));

/** A file's bytes as text, without its byte-order mark. */
export async function* decodeText(
  chunks: AsyncIterable<Buffer>,
  { name, encoding, notes }: TextFile,
): AsyncGenerator<string, void> {
  if (encoding !== undefined) return yield* decodeAs(chunks, encoding);
  let line = 1;
  const iterator = chunks[Symbol.asyncIterator]();
  const rest = { [Symbol.asyncIterator]: () => iterator };
  try {
    let next = await iterator.next();
    const isNarrow = next.done || !NOT_NARROW.test(next.value.toString('latin1', 0, 512));
    // ASCII is the same in every narrow encoding, so the choice waits for the first other byte, however late.
    for (; !next.done && isNarrow && isAscii(next.value); next = await iterator.next()) {
      line += countLines(next.value);
      yield next.value.toString('latin1');
    }
    if (next.done) return;

    const { head, all } = await lookAhead(rest, SAMPLE_BYTES, (chunk) => chunk.length, [next.value]);
    const cells = isNarrow ? tellingCells(Buffer.concat(head)) : head;
    if (isNarrow && cells.filter(isUtf8).length * 2 >= cells.length)
      return yield* decodeUtf8(all, name, line);
    const sample = Buffer.concat(cells);
    const guess = await guessEncoding(sample);
    if (!guess || (!isNarrow && !isWideText(sample, guess)))
      throw new UsageError(`${name} is not a text file. Save the list as CSV, XLSX or JSON.`);
    if (!guess.startsWith('utf')) {
      notes.push(
        `Read ${name} as ${guess}, by a guess. If names come out wrong, give the right one with --encoding.`,
      );
    }
    yield* decodeAs(all, guess);
  } finally {
    await iterator.return?.();
  }
}
