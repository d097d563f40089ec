import { cellText, isLinkCell, type Row } from '../../../shared/table/cell.js';
import { xlsxChunks } from '../../../shared/table/xlsx-writer/workbook.js';
import { type FieldName, fieldText } from './result-fields.js';
import type { ResultRow, SheetLayout } from './result-row.js';

/** The input's cells are text even where JSON had a number, since a spreadsheet would round a long id. */
function sheetRow({ cells, fields }: ResultRow, names: FieldName[]): Row {
  return [
    ...cells.map((cell) => (isLinkCell(cell) ? cell : cellText(cell))),
    ...names
      .map((name) => fields[name])
      .map((value) => (typeof value === 'number' ? value : fieldText(value))),
  ];
}

export function workbookChunks(
  batches: AsyncIterable<ResultRow[]>,
  { columns, sheetFields }: SheetLayout,
): AsyncGenerator<Buffer> {
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const batch of batches) yield batch.map((row) => sheetRow(row, sheetFields));
  }
  return xlsxChunks(rows(), { title: 'Results', columns: [...columns, ...sheetFields] });
}
