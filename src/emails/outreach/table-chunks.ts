import type { OutputFormat } from '../io/output/target.js';
import { csvChunks, jsonChunks, jsonLinesChunks } from '../io/output/text-formats.js';

export interface PlainTable {
  title: string;
  columns: string[];
  batches: AsyncIterable<string[][]>;
}

/** A table of text in any output format. */
export async function tableChunks(
  table: PlainTable,
  format: OutputFormat,
  forExcel: boolean,
): Promise<AsyncIterable<string | Uint8Array>> {
  const { columns, batches } = table;
  if (format === 'xlsx')
    return (await import('../../shared/table/xlsx-writer/workbook.js')).xlsxChunks(batches, table);
  if (format === 'json' || format === 'jsonl') {
    const objectOf = (cells: string[]): object =>
      Object.fromEntries(columns.map((name, index) => [name, cells[index]]));
    return (format === 'json' ? jsonChunks : jsonLinesChunks)(batches, objectOf);
  }
  const fields = columns.map((label, index) => ({ label, value: (cells: string[]) => cells[index] ?? '' }));
  const separator = format === 'csv' ? ',' : '\t';
  return csvChunks(batches, fields, { separator, eol: '\r\n', hasByteOrderMark: forExcel });
}
