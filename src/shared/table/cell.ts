/** A cell as it came in: text from a sheet, any value from JSON. It survives a trip through JSON. */
export type Cell = string | number | boolean | null | Cell[] | { [key: string]: Cell };

/** One input row, by column position. It may be shorter than the header. */
export type Row = Cell[];

/** A spreadsheet cell that shows one text and leads to another. */
export type LinkCell = { $text: string; $link: string };

export function isFields(cell: Cell | undefined): cell is Record<string, Cell> {
  return typeof cell === 'object' && cell !== null && !Array.isArray(cell);
}

export function isLinkCell(cell: Cell | undefined): cell is LinkCell {
  return isFields(cell) && typeof cell.$text === 'string' && typeof cell.$link === 'string';
}

/** A cell as a sheet shows it. */
export function cellText(cell: Cell | undefined): string {
  if (typeof cell === 'string') return cell;
  if (cell === null || cell === undefined) return '';
  return isLinkCell(cell) ? cell.$text : JSON.stringify(cell);
}

export function isBlank(cell: Cell | undefined): boolean {
  return cellText(cell).trim() === '';
}

const HYPERLINK_FORMULA = /^(?:=|_xlfn\.)?HYPERLINK\(\s*"([^"]*)"\s*[,;)]/i;
const WRITTEN_HOST = /^\s*(?:https?:\/\/|www\.|[a-z\d.-]+\.[a-z]{2,}\s*$)/;

/** Where a `HYPERLINK("…")` formula leads. */
export function formulaLink(formula: string): string | undefined {
  return HYPERLINK_FORMULA.exec(formula)?.[1];
}

/** The web address that a cell stands for. */
export function cellTarget(cell: Cell | undefined): string {
  if (Array.isArray(cell)) return cellTarget(cell[0]);
  // A spreadsheet keeps the old link when someone types a new address over a cell.
  if (isLinkCell(cell))
    return WRITTEN_HOST.test(cell.$text) && !/…|\.{3}/.test(cell.$text) ? cell.$text : cell.$link;
  const text = cellText(cell);
  return text.startsWith('=') ? (formulaLink(text) ?? text) : text;
}
