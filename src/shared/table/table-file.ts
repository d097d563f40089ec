import { UsageError } from '../usage-error.js';
import type { Cell, Row } from './cell.js';
import type { TextFile } from './decoding.js';

/** What a list is about. By it the reader tells the separator, the header and the right sheet. */
export interface Subject {
  /** The header that a list of bare values is given. */
  name: string;
  /** Whether only a header row would hold this text. */
  isHeader(text: string): boolean;
  /** Whether this text is enough for a header on the first line of a one-column list. */
  mayBeHeader?(text: string): boolean;
  /** Whether only a row of data would hold this cell. */
  isValue(cell: Cell | undefined): boolean;
  /** Whether a cell says that there is no value, as "N/A" does. By default only a blank one does. */
  isMissing?(cell: Cell | undefined): boolean;
  /** The column that makes this table a list of the subject. Throws `NoList` if there is none. */
  keyColumn(columns: string[], sample: Row[], source: string): number;
}

/** There are no rows, or no column of the subject. Another sheet may have them. */
export class NoList extends UsageError {}

export interface TableFileOptions {
  /** The sheet of a workbook, by name or by number from 1. */
  sheet?: string | undefined;
  /** The encoding of a text file, where a guess will not do. */
  encoding?: string | undefined;
}

/** A list being read. Bad input throws a UsageError, on opening or while the rows are read. */
export interface TableFile {
  /** The rows in order, in batches. Read once. */
  batches: AsyncIterable<Row[]>;
  /** The first rows, which `batches` gives too. */
  sample: Row[];
  /** Final only after the last batch, since a late row may add a column. */
  columns: readonly string[];
  keyColumn: number;
  /** The CSV separator to write the list back with. */
  separator: string;
  /** What was guessed or left out, in sentences for the user. Final after the last batch. */
  notes: readonly string[];
  /** Of a workbook: its visible sheets, and the one that is read. */
  sheets?: { names: string[]; chosen: string } | undefined;
}

/** What every step of the reader knows about its input. */
export interface Reading extends TextFile {
  subject: Subject;
}
