import { UsageError } from '../../usage-error.js';
import { gridTable } from '../grid-table.js';
import { quoted } from '../names.js';
import { NoList, type Subject, type TableFile } from '../table-file.js';
import { BorrowedCells } from './borrowed-cells.js';
import { readSheetRows } from './sheet-rows.js';
import type { Sheet, Workbook } from './workbook.js';

const namesOf = (sheets: Sheet[]): string => quoted(sheets.map(({ name }) => name));

function namedSheet(sheets: Sheet[], wanted: string, file: string): Sheet {
  const sheet =
    sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
    sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  throw new UsageError(`${file} has no sheet ${quoted([wanted])}. Give --sheet one of ${namesOf(sheets)}.`);
}

/** The sheet that `--sheet` names. Without it, the first visible one that holds a list, so a cover sheet is passed over. */
export async function workbookTable(
  workbook: Workbook,
  subject: Subject,
  wanted?: string,
): Promise<TableFile> {
  const { sheets } = workbook;
  const file = workbook.archive.name;
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const open = async (sheet: Sheet, notes: string[]): ReturnType<typeof gridTable> => {
    const name = sheets.length > 1 ? `sheet ${quoted([sheet.name])} of ${file}` : file;
    const borrowed = new BorrowedCells();
    const grid = { batches: readSheetRows(workbook, sheet, borrowed), separator: ',' };
    const table = await gridTable(grid, { name, subject, notes });
    return {
      ...table,
      batches: borrowed.fill(table.batches, table.keyColumn, (cell) => subject.isValue(cell)),
      sheets: { names: visible.map((other) => other.name), chosen: sheet.name },
    };
  };
  if (wanted !== undefined) return open(namedSheet(sheets, wanted, file), []);

  let unnamed: TableFile | undefined;
  let refusal = `${file} has only hidden sheets.`;
  for (const sheet of visible) {
    const others = visible.filter((other) => other !== sheet);
    const notes =
      others.length > 0
        ? [`Read sheet ${namesOf([sheet])} and not ${namesOf(others)}. --sheet chooses another.`]
        : [];
    try {
      const table = await open(sheet, notes);
      if (table.hasHeader && subject.isHeader(table.columns[table.keyColumn] ?? '')) return table;
      unnamed ??= table;
    } catch (error) {
      if (!(error instanceof NoList) || sheets.length === 1) throw error;
      if (sheet === visible[0]) refusal = error.message;
    }
  }
  if (unnamed) return unnamed;
  throw new UsageError(`${refusal} --sheet chooses one of ${namesOf(sheets)}.`);
}
