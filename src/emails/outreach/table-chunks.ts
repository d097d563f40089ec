import { csvCell } from '../../shared/csv-cell.js';
import type { OutputFormat } from '../io/output/target.js';

export interface PlainTable {
  title: string;
  columns: string[];
  batches: AsyncIterable<string[][]>;
}

async function* delimited(
  { columns, batches }: PlainTable,
  separator: string,
  start: string,
): AsyncGenerator<string> {
  const line = (cells: string[]): string => `${cells.map(csvCell).join(separator)}\r\n`;
  yield start + line(columns);
  for await (const rows of batches) yield rows.map(line).join('');
}

async function* objects({ columns, batches }: PlainTable, isArray: boolean): AsyncGenerator<string> {
  const encode = (cells: string[]): string =>
    JSON.stringify(Object.fromEntries(columns.map((name, index) => [name, cells[index]])));
  let count = 0;
  for await (const rows of batches)
    yield rows
      .map((cells) => (isArray ? `${count++ === 0 ? '[' : ','}\n${encode(cells)}` : `${encode(cells)}\n`))
      .join('');
  if (isArray) yield count === 0 ? '[]\n' : '\n]\n';
}

/** A table of text in any output format. Excel needs a byte-order mark, which an importer may take for a part of the first header. */
export async function tableChunks(
  table: PlainTable,
  format: OutputFormat,
  forExcel: boolean,
): Promise<AsyncIterable<string | Uint8Array>> {
  if (format === 'xlsx')
    return (await import('../../shared/table/xlsx-writer/workbook.js')).xlsxChunks(table.batches, table);
  if (format === 'json' || format === 'jsonl') return objects(table, format === 'json');
  return delimited(table, format === 'csv' ? ',' : '\t', forExcel ? '\ufeff' : '');
}
