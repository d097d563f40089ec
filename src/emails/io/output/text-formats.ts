import { Parser } from '@json2csv/plainjs';
import { csvCell } from '../../../shared/csv-cell.js';

/** No batch is empty. */
type Batches<Row> = AsyncIterable<Row[]>;

export interface CsvField<Row> {
  label: string;
  value: (row: Row) => string;
}

interface CsvStyle {
  separator: string;
  eol: '\n' | '\r\n';
  /** Excel needs a byte-order mark to read UTF-8. A pipe or an importer may take it for a part of the first header. */
  hasByteOrderMark: boolean;
}

export async function* csvChunks<Row extends object>(
  batches: Batches<Row>,
  fields: CsvField<Row>[],
  { separator, eol, hasByteOrderMark }: CsvStyle,
): AsyncGenerator<string> {
  const parser = new Parser<Row, Row>({
    fields,
    delimiter: separator,
    eol,
    header: false,
    formatters: { string: csvCell },
  });
  // json2csv would call a column without a name "value".
  yield (hasByteOrderMark ? '\ufeff' : '') + fields.map(({ label }) => csvCell(label)).join(separator) + eol;
  for await (const rows of batches) yield parser.parse(rows) + eol;
}

export async function* jsonLinesChunks<Row>(
  batches: Batches<Row>,
  objectOf: (row: Row) => object,
): AsyncGenerator<string> {
  for await (const rows of batches) yield rows.map((row) => `${JSON.stringify(objectOf(row))}\n`).join('');
}

export async function* jsonChunks<Row>(
  batches: Batches<Row>,
  objectOf: (row: Row) => object,
): AsyncGenerator<string> {
  let joint = '\n';
  yield '[';
  for await (const rows of batches) {
    yield joint + rows.map((row) => JSON.stringify(objectOf(row))).join(',\n');
    joint = ',\n';
  }
  yield '\n]\n';
}
