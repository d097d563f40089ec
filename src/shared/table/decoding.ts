import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { UsageError } from '../usage-error.js';
import { guessCodePage } from './code-page.js';
import { lookAhead } from './look-ahead.js';
import type { Reading as TableReading } from './table-file.js';

type Reading = Pick<TableReading, 'name' | 'notes'>;

const SAMPLE_BYTES = 64 * 1024;
const LONGEST_CHARACTER = 4;
const NEWLINE = 0x0a;
const BINARY = /^[^\n]{0,500}\0|^.{0,32}\0{3}/s;

export function countLines(text: string | Buffer, newline = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) count++;
  return count;
}

/** UTF-16 or UTF-32, from the byte-order mark or from the zero bytes beside Latin letters. */
function wideEncoding(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 4);
  if (/^(fffe0000|0000feff)/.test(start)) return 'utf-32';
  if (/^(fffe|(?!00)..00(?!00)..00)/.test(start)) return 'utf-16le';
  return /^(feff|00(?!00)..00(?!00))/.test(start) ? 'utf-16be' : undefined;
}

/** True for UTF-8, also with a few stray bytes or a last character that the sample cuts. */
function isMostlyUtf8(sample: Buffer): boolean {
  const text = sample.toString();
  const broken = text.slice(0, sample.length < SAMPLE_BYTES ? undefined : -1).match(/\ufffd/g)?.length ?? 0;
  const whole = text.match(/[\u0080-\ufffc]/g)?.length ?? 0;
  return isUtf8(sample) || whole >= broken;
}

async function* decodeAs(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string, void> {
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
        `${name} mixes UTF-8 with another encoding at line ${at}. Save it again as UTF-8.`,
      );
    }
  };
  for await (const chunk of chunks) {
    yield decode(chunk);
    line += countLines(chunk);
  }
  yield decode();
}

/** ASCII is the same in every narrow encoding, so the choice waits for the first other byte, however late. */
async function* decodeNarrow(chunks: AsyncIterable<Buffer>, reading: Reading): AsyncGenerator<string, void> {
  const iterator = chunks[Symbol.asyncIterator]();
  let line = 1;
  try {
    let next = await iterator.next();
    for (; !next.done && isAscii(next.value); next = await iterator.next()) {
      line += countLines(next.value);
      yield next.value.toString('latin1');
    }
    if (next.done) return;

    const first = next.value;
    const rest = (async function* (): AsyncGenerator<Buffer> {
      yield first;
      yield* { [Symbol.asyncIterator]: () => iterator };
    })();
    const { head, all } = await lookAhead(rest, first.length + SAMPLE_BYTES, (chunk) => chunk.length);
    const sample = Buffer.concat(head);
    if (isMostlyUtf8(sample)) return yield* decodeUtf8(all, reading.name, line);
    const codePage = guessCodePage(sample);
    if (!codePage)
      throw new UsageError(`Cannot tell the encoding of ${reading.name}. Save it again as UTF-8.`);
    reading.notes.push(
      `Read ${reading.name} as ${codePage}. If its accents come out wrong, save it as UTF-8.`,
    );
    yield* decodeAs(all, codePage);
  } finally {
    await iterator.return?.();
  }
}

/** A file's bytes as text, without its byte-order mark. */
export async function* decodeText(
  chunks: AsyncIterable<Buffer>,
  reading: Reading,
): AsyncGenerator<string, void> {
  const { head, all } = await lookAhead(chunks, LONGEST_CHARACTER, (chunk) => chunk.length);
  const wide = wideEncoding(Buffer.concat(head));
  let isFirst = true;
  for await (const text of wide ? decodeAs(all, wide) : decodeNarrow(all, reading)) {
    if (isFirst && BINARY.test(text)) {
      throw new UsageError(`${reading.name} is not a text file. Save the list as CSV, XLSX or JSON.`);
    }
    isFirst &&= text === '';
    if (text) yield text;
  }
}
