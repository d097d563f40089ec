import { type Cell, cellText, isBlank, type Row } from './cell.js';
import type { Subject } from './table-file.js';

/** Where a sheet's table starts. Rows above `start` are a title. */
export interface TableStart {
  start: number;
  hasHeader: boolean;
}

const SEARCHED_ROWS = 50;
/** More rows with a value than this are data, whatever stands below them. */
const MOST_VALUES_IN_A_TITLE = 2;
const NUMBER_OR_EMAIL = /^[+(]?\d[\d\s().,/-]{4,}$|^[^\s@]+@[^\s@]+$/;

const filledCells = (row: Row): number => row.filter((cell) => !isBlank(cell)).length;
const isNumberOrEmail = (cell: Cell): boolean => NUMBER_OR_EMAIL.test(cellText(cell).trim().slice(0, 300));
const isLabelled = (row: Row): boolean => row.some((cell) => cellText(cell).trim().endsWith(':'));

/** The first rows of a sheet. None is blank. */
class SheetTop {
  private readonly widths: number[];
  private readonly usualWidth: number;
  private readonly hasValue: boolean[];

  constructor(
    private readonly rows: Row[],
    private readonly subject: Subject,
    private readonly afterGap: WeakSet<Row>,
  ) {
    this.widths = rows.map(filledCells);
    this.usualWidth = this.widths.toSorted((a, b) => a - b)[rows.length >> 1] ?? 0;
    this.hasValue = rows.map((row) =>
      row.some((cell) => subject.isValue(cell) && !subject.isHeader(cellText(cell))),
    );
  }

  /** A row that names the subject, above the first row of data. */
  namedHeader(): number | undefined {
    const firstValue = this.rows.findIndex((_, at) => this.width(at) >= this.usualWidth && this.hasValue[at]);
    const end = firstValue < 0 ? this.rows.length : firstValue;
    const named = this.namingRows().filter((at) => at < end);
    const header = named.find((at) => this.width(at) > 1) ?? named[0];
    if (header === undefined) return undefined;
    return this.isWide(header) || header === end - 1 || this.width(header) > 1 ? header : undefined;
  }

  /** The same under a title with a value of its own, as in `Source:,crm.example`. */
  headerUnderValues(): number | undefined {
    const [header] = this.namingRows();
    if (header === undefined || this.width(header) < Math.max(2, this.usualWidth)) return undefined;
    const above = this.rows.filter((_, at) => at < header && this.hasValue[at]);
    const isSetApart =
      this.lastGap(header) > this.hasValue.lastIndexOf(true, header) || above.every(isLabelled);
    const isTitle = isSetApart && above.length <= MOST_VALUES_IN_A_TITLE;
    return isTitle && this.hasValue.includes(true, header) ? header : undefined;
  }

  /** Where no row names the subject: the first wide row is the header, unless it looks like data. */
  startByShape(): TableStart {
    const start = Math.max(
      0,
      this.rows.findIndex((_, at) => this.isWide(at) || this.hasValue[at]),
    );
    if (this.isHeaderByShape(start)) return { start, hasHeader: true };
    // A row with only a name looks like a title, so without a header it takes an empty row or a `#` to set one apart.
    const comments = this.rows.findIndex(([first]) => !cellText(first).startsWith('# '));
    return { start: Math.max(this.lastGap(start), Math.min(comments, start)), hasHeader: false };
  }

  private isHeaderByShape(at: number): boolean {
    const { subject, rows } = this;
    const row = rows[at] ?? [];
    if (this.hasValue[at]) return false;
    // In a plain list a first line that names no column may be a mistyped value, and must not be lost.
    if (this.usualWidth === 1 && this.width(at) === 1) {
      const text = cellText(row.find((cell) => !isBlank(cell)));
      return subject.isHeader(text) || !!subject.mayBeHeader?.(text);
    }
    const valueColumns = rows
      .slice(at + 1)
      .flatMap((other) => other.flatMap((cell, column) => (subject.isValue(cell) ? column : [])));
    const isMissing = (column: number): boolean => subject.isMissing?.(row[column]) ?? isBlank(row[column]);
    return !row.some(isNumberOrEmail) && !(valueColumns.length > 0 && valueColumns.every(isMissing));
  }

  private namingRows(): number[] {
    const namesSubject = (row: Row): boolean => row.some((cell) => this.subject.isHeader(cellText(cell)));
    return this.rows.flatMap((row, at) => (!this.hasValue[at] && namesSubject(row) ? at : []));
  }

  /** The last row up to `end` that has an empty one above it, or else the first. */
  private lastGap(end: number): number {
    return Math.max(
      0,
      this.rows.findLastIndex((row, at) => at <= end && this.afterGap.has(row)),
    );
  }

  private width(at: number): number {
    return this.widths[at] ?? 0;
  }

  private isWide(at: number): boolean {
    return this.width(at) * 2 > this.usualWidth;
  }
}

/** Tells the header from a title above it, and from the first row of a list that has none. */
export function findTableStart(sample: Row[], subject: Subject, afterGap: WeakSet<Row>): TableStart {
  const top = new SheetTop(sample.slice(0, SEARCHED_ROWS), subject, afterGap);
  const named = top.namedHeader();
  if (named !== undefined) return { start: named, hasHeader: true };
  const header = top.headerUnderValues();
  return header === undefined ? top.startByShape() : { start: header, hasHeader: true };
}
