import { cellText } from '../../../shared/table/cell.js';
import type { Row, TableLayout } from '../input/table.js';
import type { Answer } from '../../result/answer.js';
import { type Destination, fileDestination, streamDestination } from './destination.js';
import { type FieldOptions, fieldText } from './result-fields.js';
import { type ResultRow, RowComposer } from './result-row.js';
import { countRow, emptySummary, type Summary } from './summary.js';
import type { Suppression } from '../../suppression/suppression.js';
import { formatOf, type OutputFormat, STDOUT } from './target.js';
import { csvChunks, type CsvField, jsonChunks, jsonLinesChunks } from './text-formats.js';

export type { Summary } from './summary.js';
export { OUTPUT_FORMATS, type OutputFormat } from './target.js';

export interface AnsweredRow {
  row: Row;
  answer: Answer;
}

export interface WriteOptions extends FieldOptions {
  layout: TableLayout;
  suppression: Suppression;
  /** A path, or `-` for standard output. */
  out: string;
  /** Takes the output in place of the file, which `out` then only names. It is left open. */
  stream?: NodeJS.WritableStream | undefined;
  /** By default the extension of `out` decides, and standard output gets CSV. */
  format?: OutputFormat | undefined;
  /** Where to write the HTML report, if one is wanted. */
  report?: string | undefined;
  /** What the report calls the list. */
  title: string;
  signal?: AbortSignal | undefined;
}

function csvFields({ columns, sheetFields }: RowComposer): CsvField<ResultRow>[] {
  return [
    ...columns.map((label, index) => ({ label, value: (row: ResultRow) => cellText(row.cells[index]) })),
    ...sheetFields.map((label) => ({ label, value: (row: ResultRow) => fieldText(row.fields[label]) })),
  ];
}

async function encode(
  batches: AsyncIterable<ResultRow[]>,
  composer: RowComposer,
  { out, format = formatOf(out), layout }: WriteOptions,
): Promise<AsyncIterable<string | Uint8Array>> {
  const objectOf = (row: ResultRow): object => composer.flatten(row);
  switch (format) {
    case 'csv':
    case 'tsv': {
      const [separator, forExcel] = [format === 'csv' ? layout.separator : '\t', out !== STDOUT];
      const eol = forExcel ? '\r\n' : '\n';
      return csvChunks(batches, csvFields(composer), { separator, eol, hasByteOrderMark: forExcel });
    }
    case 'json':
      return jsonChunks(batches, objectOf);
    case 'jsonl':
      return jsonLinesChunks(batches, objectOf);
    case 'xlsx':
      return (await import('./workbook-format.js')).workbookChunks(batches, composer);
  }
}

async function destinationOf({ out, stream }: WriteOptions): Promise<Destination> {
  if (stream) return streamDestination(stream, out);
  return out === STDOUT ? streamDestination(process.stdout, 'standard output') : fileDestination(out);
}

/** Writes the results, and the report, in one pass. After a failure or an abort the old files are as they were. */
export async function writeResults(
  batches: AsyncIterable<AnsweredRow[]>,
  options: WriteOptions,
): Promise<Summary> {
  const { layout, suppression, signal } = options;
  const composer = new RowComposer(layout, suppression, options);
  const summary = emptySummary();
  const report =
    options.report === undefined
      ? undefined
      : {
          page: new (await import('../report/report-page.js')).ReportPage(
            suppression.scrub(options.title),
            layout,
          ),
          file: await fileDestination(options.report),
        };

  async function* composed(): AsyncGenerator<ResultRow[]> {
    for await (const batch of batches) {
      signal?.throwIfAborted();
      if (batch.length === 0) continue;
      const rows = batch.map(({ row, answer }) => composer.compose(row, answer));
      for (const { fields } of rows) countRow(summary, fields);
      await report?.file.write(report.page.rows(rows));
      yield rows;
    }
  }

  let output: Destination | undefined;
  try {
    output = await destinationOf(options);
    await report?.file.write(await report.page.start());
    for await (const chunk of await encode(composed(), composer, options)) await output.write(chunk);
    await report?.file.write(await report.page.end(summary));
    signal?.throwIfAborted();
    await output.commit();
    await report?.file.commit();
    return summary;
  } finally {
    await Promise.all([output?.discard(), report?.file.discard()]);
  }
}
