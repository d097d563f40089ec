import { Parser } from '@json2csv/plainjs';
import { csvCell } from '../../../shared/csv-cell.js';
import { cellText } from '../../../shared/table/cell.js';
import { fieldText } from './result-fields.js';
import type { ResultRow, RowComposer, SheetLayout } from './result-row.js';

type Batches = AsyncIterable<ResultRow[]>;

interface CsvStyle {
  separator: string;
  /** Excel needs a byte-order mark to read UTF-8. A pipe is better off without it, and with plain newlines. */
  forExcel: boolean;
}

export async function* csvChunks(
  batches: Batches,
  { columns, sheetFields }: SheetLayout,
  style: CsvStyle,
): AsyncGenerator<string> {
  const eol = style.forExcel ? '\r\n' : '\n';
  const fields = [
    ...columns.map((label, index) => ({ label, value: (row: ResultRow) => cellText(row.cells[index]) })),
    ...sheetFields.map((label) => ({ label, value: (row: ResultRow) => fieldText(row.fields[label]) })),
  ];
  const parser = new Parser<ResultRow, ResultRow>({
    fields,
    delimiter: style.separator,
    eol,
    header: false,
    formatters: { string: csvCell },
  });
  // json2csv would call a column without a name "value".
  yield (
    (style.forExcel ? '\ufeff' : '') + fields.map(({ label }) => csvCell(label)).join(style.separator) + eol
  );
  for await (const rows of batches) yield parser.parse(rows) + eol;
}

export async function* jsonLinesChunks(batches: Batches, composer: RowComposer): AsyncGenerator<string> {
  for await (const rows of batches)
    yield rows.map((row) => `${JSON.stringify(composer.flatten(row))}\n`).join('');
}

export async function* jsonChunks(batches: Batches, composer: RowComposer): AsyncGenerator<string> {
  let joint = '\n';
  yield '[';
  for await (const rows of batches) {
    yield joint + rows.map((row) => JSON.stringify(composer.flatten(row))).join(',\n');
    joint = ',\n';
  }
  yield '\n]\n';
}
