import { type Cell, cellText, isBlank, isLinkCell } from '../../shared/table/cell.js';
import type { FileContent } from '../../shared/table/file-content.js';
import { readJsonRecords } from '../../shared/table/json-records.js';
import { quoted } from '../../shared/table/names.js';
import type { Workbook } from '../../shared/table/xlsx/workbook.js';

/** A text file, a JSON file or one sheet, as lines with tabs or other separators between their cells. */
export interface ListPart {
  name: string;
  /** What a message calls a line. */
  unit: 'Line' | 'Row' | 'Record';
  lines: string[];
}

function textsIn(cell: Cell): string[] {
  if (isLinkCell(cell)) return [`${cell.$text} ${cell.$link}`];
  if (typeof cell !== 'object' || cell === null) return [cellText(cell)];
  return Array.isArray(cell) ? cell.flatMap(textsIn) : Object.entries(cell).flat().flatMap(textsIn);
}

async function linesOf(batches: AsyncIterable<Cell[]>): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of batches) {
    for (const record of batch)
      lines.push(
        textsIn(record)
          .filter((text) => !isBlank(text))
          .join('\t'),
      );
  }
  return lines;
}

async function sheetsOf(workbook: Workbook): Promise<ListPart[]> {
  const { readSheetRows } = await import('../../shared/table/xlsx/sheet-rows.js');
  const parts: ListPart[] = [];
  for (const sheet of workbook.sheets.filter(({ isHidden }) => !isHidden)) {
    const name = `sheet ${quoted([sheet.name])} of ${workbook.archive.name}`;
    parts.push({ name, unit: 'Row', lines: await linesOf(readSheetRows(workbook, sheet)) });
  }
  return parts;
}

/** Everything in a file. No header, column or sheet is chosen, since an objection counts wherever it stands. */
export async function partsOf(content: FileContent, name: string): Promise<ListPart[]> {
  if (content.format === 'empty') return [];
  if (content.format === 'workbook') return sheetsOf(content.workbook);
  if (content.format === 'json') {
    return [{ name, unit: 'Record', lines: await linesOf(readJsonRecords(content.texts, name)) }];
  }
  let text = '';
  for await (const piece of content.texts) text += piece;
  return [{ name, unit: 'Line', lines: text.split(/\r\n?|\n/) }];
}
