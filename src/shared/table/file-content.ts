import { UsageError } from '../usage-error.js';
import { afterFence, fencedText } from './code-fence.js';
import { decodeText, type TextFile } from './decoding.js';
import { fileChunks, streamChunks } from './file-chunks.js';
import { lookAhead } from './look-ahead.js';
import type { Workbook } from './xlsx/workbook.js';

export type FileSource = { path: string } | { stream: AsyncIterable<Uint8Array | string>; name: string };

export type FileContent =
  | { format: 'empty' }
  | { format: 'workbook'; workbook: Workbook }
  | { format: 'json' | 'text'; texts: AsyncIterable<string> };

const SNIFFED_BYTES = 1024;
const ZIP = '504b0304';
/** By their first bytes in hex. */
const OTHER_FORMATS: [string, string][] = [
  ['d0cf11e0', 'is an old .xls file or has a password. Save it as .xlsx without one, or as CSV.'],
  ['1f8b', 'is compressed. Unpack it first.'],
  ['255044462d', 'is a PDF. Give the list as CSV, XLSX or JSON.'],
  ['7b5c727466', 'is rich text. Save it as plain text.'],
];
const JSON_START = /^[\s\p{Cc}]*(?:\{\s*["}]|\[\s*(?:[[\]{"]|null\b|$))/u;
const JSON_NAME = /\.(?:jsonl?|ndjson|geojson)$/i;
const MARKUP_START = /^\s*<(?:!doctype|html|\?xml|table)/i;

export const nameOf = (source: FileSource): string => ('path' in source ? source.path : source.name);

async function textContent(chunks: AsyncIterable<Buffer>, file: TextFile): Promise<FileContent> {
  const { head, all } = await lookAhead(decodeText(chunks, file), SNIFFED_BYTES, (text) => text.length);
  const start = head.join('');
  if (MARKUP_START.test(start)) throw new UsageError(`${file.name} is HTML or XML. Save it as CSV or XLSX.`);
  if (JSON_START.test(start) || (JSON_NAME.test(file.name) && /^\s*[[{/]/.test(start))) {
    return { format: 'json', texts: all };
  }
  if (!JSON_START.test(afterFence(start.slice(0, SNIFFED_BYTES)) ?? ''))
    return { format: 'text', texts: all };
  file.notes.push(`Read only what is inside the code fences of ${file.name}.`);
  return { format: 'json', texts: fencedText(all) };
}

async function contentOf(chunks: AsyncIterable<Buffer>, file: TextFile): Promise<FileContent> {
  const { head, all } = await lookAhead(chunks, SNIFFED_BYTES, (chunk) => chunk.length);
  const magic = Buffer.concat(head).toString('hex', 0, 8);
  if (magic === '') return { format: 'empty' };
  const refusal = OTHER_FORMATS.find(([start]) => magic.startsWith(start));
  if (refusal) throw new UsageError(`${file.name} ${refusal[1]}`);
  // The first chunk is made long enough to show whether the text is UTF-16.
  head.splice(0, head.length, Buffer.concat(head));
  if (!magic.startsWith(ZIP)) return textContent(all, file);
  const { readWorkbook } = await import('./xlsx/workbook.js');
  return { format: 'workbook', workbook: await readWorkbook(all, file.name) };
}

/** Hands a file to `read` in the format that its content shows, whatever its name. A failure closes the file. */
export async function readContent<T>(
  source: FileSource,
  file: TextFile,
  read: (content: FileContent) => Promise<T>,
): Promise<T> {
  const chunks = 'path' in source ? fileChunks(source.path) : streamChunks(source.stream, source.name);
  try {
    return await read(await contentOf(chunks, file));
  } catch (error) {
    await chunks.return(undefined);
    throw error;
  }
}
