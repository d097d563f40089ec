import { isPlaceholder, siteIn } from './cell-site.js';
import { bareName, isSiteHeader, NameRank, rankName } from './column-names.js';
import { type Cell, cellText, isBlank, type Row } from './table.js';

/** Where a sheet's table starts. Rows above `start` are a title. */
export interface TableStart {
  start: number;
  hasHeader: boolean;
}

const SEARCHED_ROWS = 50;
const VALUE = /^[+(]?\d[\d\s().,/-]{4,}$|^[^\s@]+@[^\s@]+$/;

const filledCells = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;
const hasSite = (row: Row): boolean => row.some((cell) => siteIn(cell) && !isSiteHeader(cellText(cell)));
const isValue = (cell: Cell): boolean => VALUE.test(cellText(cell).trim().slice(0, 300));

function looksLikeData(row: Row, below: Row[]): boolean {
  if (hasSite(row) || row.some(isValue)) return true;
  const siteColumns = below
    .map((other) => other.findIndex((cell) => siteIn(cell)?.isOwn))
    .filter((at) => at >= 0);
  return siteColumns.length > 0 && siteColumns.every((at) => isPlaceholder(row[at]));
}

/** Tells the header from a title above it, and from the first row of a list that has none. No row is blank. */
export function findTableStart(sample: Row[], wantedColumn?: string): TableStart {
  const rows = sample.slice(0, SEARCHED_ROWS);
  const widths = rows.map(filledCells);
  const usualWidth = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  const isWide = (at: number): boolean => (widths[at] ?? 0) * 2 > usualWidth;
  const wanted = wantedColumn && !/^\d+$/.test(wantedColumn) ? bareName(wantedColumn) : undefined;
  const namesSites = (cell: Cell): boolean =>
    isSiteHeader(cellText(cell)) || bareName(cellText(cell)) === wanted;

  const firstSite = rows.findIndex((row, at) => (widths[at] ?? 0) >= usualWidth && hasSite(row));
  const above = firstSite < 0 ? rows : rows.slice(0, firstSite);
  const named = above.flatMap((row, at) => (row.some(namesSites) && !hasSite(row) ? at : []));
  const header = named.find((at) => (widths[at] ?? 0) > 1) ?? named[0];
  if (header !== undefined && (isWide(header) || header === above.length - 1 || (widths[header] ?? 0) > 1)) {
    return { start: header, hasHeader: true };
  }

  const start = Math.max(
    0,
    rows.findIndex((row, at) => isWide(at) || hasSite(row)),
  );
  // In a plain list a first line that names no column may be a mistyped site, and must not be lost.
  if (usualWidth === 1 && widths[start] === 1) {
    const hasHeader =
      rankName(cellText(rows[start]?.find((cell) => !isBlank(cell)))) !== NameRank.none &&
      !hasSite(rows[start] ?? []);
    return { start, hasHeader };
  }
  return { start, hasHeader: !looksLikeData(rows[start] ?? [], rows.slice(start + 1)) };
}
