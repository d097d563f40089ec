import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Row } from '../cell.js';
import { packageParts } from './package-parts.js';
import { Worksheet } from './worksheet.js';

const EXCEL_ROWS = 1_048_576;
/** A fixed date makes the same results the same bytes. */
const ENTRY = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compressionLevel: 3 };

export interface WorkbookLayout {
  /** The sheet's name, in letters and spaces. */
  title: string;
  columns: string[];
  /** The most rows on one sheet, with its header. */
  sheetRows?: number | undefined;
}

async function fill(
  zip: ZipFile,
  batches: AsyncIterator<Row[]>,
  { title, columns, sheetRows = EXCEL_ROWS }: WorkbookLayout,
  signal: AbortSignal,
): Promise<void> {
  const nextBatch = async (): Promise<Row[]> => {
    const next = await batches.next();
    return next.done ? [] : next.value;
  };
  let waiting = await nextBatch();

  async function* sheetXml(sheet: Worksheet): AsyncGenerator<string> {
    yield sheet.start(waiting);
    while (waiting.length > 0 && sheet.rowCount < sheetRows) {
      const room = sheetRows - sheet.rowCount;
      yield sheet.rows(waiting.slice(0, room));
      waiting = waiting.length > room ? waiting.slice(room) : await nextBatch();
    }
    yield sheet.end();
  }

  const ranges: string[] = [];
  do {
    const [sheet, entry, file] = [new Worksheet(columns), new PassThrough(), `sheet${ranges.length + 1}.xml`];
    zip.addReadStream(entry, `xl/worksheets/${file}`, ENTRY);
    for await (const xml of sheetXml(sheet)) {
      if (!entry.write(xml)) await once(entry, 'drain', { signal });
    }
    entry.end();
    zip.addBuffer(Buffer.from(sheet.linkTargets()), `xl/worksheets/_rels/${file}.rels`, ENTRY);
    ranges.push(sheet.range);
  } while (waiting.length > 0);

  for (const [path, xml] of Object.entries(packageParts(title, ranges)))
    zip.addBuffer(Buffer.from(xml), path, ENTRY);
  zip.end();
}

/**
 * A workbook as a stream of bytes. Rows that do not fit on one sheet go on to the next.
 * The XML is written here because write-excel-file and its peers hold every row in memory.
 */
export async function* xlsxChunks(
  batches: AsyncIterable<Row[]>,
  layout: WorkbookLayout,
): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const bytes = zip.outputStream as Readable;
  const [iterator, stop] = [batches[Symbol.asyncIterator](), new AbortController()];
  const filled = fill(zip, iterator, layout, stop.signal).catch((error: Error) => bytes.destroy(error));
  try {
    yield* bytes as AsyncIterable<Buffer>;
  } finally {
    stop.abort();
    await filled;
    await iterator.return?.();
  }
}
