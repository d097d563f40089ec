import { printable } from '../shared/log.js';

/** Rows as aligned columns. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = (cells[0] ?? []).map((_, column) => widthOf(column));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function count(number: number, noun?: string): string {
  const digits = number.toLocaleString('en-US');
  return noun ? `${digits} ${noun}${number === 1 ? '' : 's'}` : digits;
}
