import { type Cell, cellText, isBlank, type Row } from './cell.js';
import type { Subject } from './table-file.js';

/** Where a sheet's table starts. Rows above `start` are a title. */
export interface TableStart {
  start: number;
  hasHeader: boolean;
}

const SEARCHED_ROWS = 50;
const NUMBER_OR_EMAIL = /^[+(]?\d[\d\s().,/-]{4,}$|^[^\s@]+@[^\s@]+$/;

const filledCells = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;
const isNumberOrEmail = (cell: Cell): boolean => NUMBER_OR_EMAIL.test(cellText(cell).trim().slice(0, 300));
const holdsValue = (row: Row, subject: Subject): boolean =>
  row.some((cell) => subject.isValue(cell) && !subject.isHeader(cellText(cell)));

function looksLikeData(row: Row, below: Row[], subject: Subject): boolean {
  if (holdsValue(row, subject) || row.some(isNumberOrEmail)) return true;
  const valueColumns = below.flatMap((other) =>
    other.flatMap((cell, at) => (subject.isValue(cell) ? at : [])),
  );
  return (
    valueColumns.length > 0 && valueColumns.every((at) => subject.isMissing?.(row[at]) ?? isBlank(row[at]))
  );
}

/** Tells the header from a title above it, and from the first row of a list that has none. No row is blank. */
export function findTableStart(sample: Row[], subject: Subject): TableStart {
  const rows = sample.slice(0, SEARCHED_ROWS);
  const widths = rows.map(filledCells);
  const usualWidth = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  const isWide = (at: number): boolean => (widths[at] ?? 0) * 2 > usualWidth;
  const hasValue = (row: Row): boolean => holdsValue(row, subject);
  const isHeader = (cell: Cell): boolean => subject.isHeader(cellText(cell));

  const firstValue = rows.findIndex((row, at) => (widths[at] ?? 0) >= usualWidth && hasValue(row));
  const above = firstValue < 0 ? rows : rows.slice(0, firstValue);
  const named = above.flatMap((row, at) => (row.some(isHeader) && !hasValue(row) ? at : []));
  const header = named.find((at) => (widths[at] ?? 0) > 1) ?? named[0];
  if (header !== undefined && (isWide(header) || header === above.length - 1 || (widths[header] ?? 0) > 1)) {
    return { start: header, hasHeader: true };
  }

  const start = Math.max(
    0,
    rows.findIndex((row, at) => isWide(at) || hasValue(row)),
  );
  // In a plain list a first line that names no column may be a mistyped value, and must not be lost.
  if (usualWidth === 1 && widths[start] === 1) {
    const first = cellText(rows[start]?.find((cell) => !isBlank(cell)));
    const hasHeader =
      (subject.mayBeHeader?.(first) ?? subject.isHeader(first)) && !hasValue(rows[start] ?? []);
    return { start, hasHeader };
  }
  return { start, hasHeader: !looksLikeData(rows[start] ?? [], rows.slice(start + 1), subject) };
}
