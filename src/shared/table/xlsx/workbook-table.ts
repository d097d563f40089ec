import { UsageError } from '../../usage-error.js';
import { gridTable } from '../grid-table.js';
import { quoted } from '../names.js';
import { NoList, type Reading, type TableFile } from '../table-file.js';
import { Archive } from './archive.js';
import { readSheetRows } from './sheet-rows.js';
import { readWorkbook, type Sheet } from './workbook.js';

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
  chunks: AsyncIterable<Buffer>,
  { name: file, subject }: Reading,
  wanted: string | undefined,
): Promise<TableFile> {
  const workbook = await readWorkbook(await Archive.open(chunks, file));
  const { sheets } = workbook;
  const open = (sheet: Sheet, notes: string[]): ReturnType<typeof gridTable> => {
    const name = sheets.length > 1 ? `sheet ${quoted([sheet.name])} of ${file}` : file;
    return gridTable({ batches: readSheetRows(workbook, sheet), separator: ',' }, { name, subject, notes });
  };
  if (wanted !== undefined) return open(namedSheet(sheets, wanted, file), []);

  const visible = sheets.filter(({ isHidden }) => !isHidden);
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
