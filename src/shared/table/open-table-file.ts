import { UsageError } from '../usage-error.js';
import { afterFence, fencedText } from './code-fence.js';
import { decodeText } from './decoding.js';
import { readDelimited } from './delimited-rows.js';
import { fileChunks, streamChunks } from './file-chunks.js';
import { gridTable } from './grid-table.js';
import { jsonTable } from './json-table.js';
import { lookAhead } from './look-ahead.js';
import type { Reading, Subject, TableFile, TableFileOptions } from './table-file.js';

export type FileSource = { path: string } | { stream: AsyncIterable<Uint8Array | string>; name: string };

const SNIFFED_BYTES = 1024;
const ZIP = '504b0304';
/** By their first bytes in hex. */
const OTHER_FORMATS: [string, string][] = [
  ['d0cf11e0', 'is an old .xls file or has a password. Save it as .xlsx without one, or as CSV.'],
  ['1f8b', 'is compressed. Unpack it first.'],
  ['255044462d', 'is a PDF. Give the list as CSV, XLSX or JSON.'],
  ['7b5c727466', 'is rich text. Save it as plain text.'],
];
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:[[\]{"]|null\b|$))/;
const MARKUP_START = /^\s*<(?:!doctype|html|\?xml|table)/i;

async function textTable(chunks: AsyncIterable<Buffer>, reading: Reading): Promise<TableFile> {
  const { head, all } = await lookAhead(decodeText(chunks, reading), SNIFFED_BYTES, (text) => text.length);
  const start = head.join('');
  if (MARKUP_START.test(start))
    throw new UsageError(`${reading.name} is HTML or XML. Save it as CSV or XLSX.`);
  if (JSON_START.test(start) || (/\.(?:jsonl?|ndjson)$/i.test(reading.name) && /^\s*[[{/]/.test(start))) {
    return jsonTable(all, reading);
  }
  if (JSON_START.test(afterFence(start.slice(0, SNIFFED_BYTES)) ?? '')) {
    reading.notes.push(`Read only what is inside the code fences of ${reading.name}.`);
    return jsonTable(fencedText(all), reading);
  }
  return gridTable(await readDelimited(all, reading), reading);
}

/** Opens a list in any supported format. The content decides the format, not the file's name. */
export async function openTableFile(
  source: FileSource,
  subject: Subject,
  options: TableFileOptions = {},
): Promise<TableFile> {
  const name = 'path' in source ? source.path : source.name;
  const reading: Reading = { name, subject, notes: [] };
  const chunks = 'path' in source ? fileChunks(source.path) : streamChunks(source.stream, name);
  try {
    const { head, all } = await lookAhead(chunks, SNIFFED_BYTES, (chunk) => chunk.length);
    const magic = Buffer.concat(head).toString('hex', 0, 8);
    if (magic === '') throw new UsageError(`${name} is empty. Give a list with one business to a row.`);
    const refusal = OTHER_FORMATS.find(([start]) => magic.startsWith(start));
    if (refusal) throw new UsageError(`${name} ${refusal[1]}`);
    if (magic.startsWith(ZIP)) {
      const { workbookTable } = await import('./xlsx/workbook-table.js');
      return await workbookTable(all, reading, options.sheet);
    }
    if (options.sheet !== undefined) throw new UsageError(`${name} is not a workbook. Leave out --sheet.`);
    return await textTable(all, reading);
  } catch (error) {
    await chunks.return(undefined);
    throw error;
  }
}
