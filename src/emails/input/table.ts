/** A cell as it came in: text from a sheet, any value from JSON. It survives a trip through JSON. */
export type Cell = string | number | boolean | null | Cell[] | { [key: string]: Cell };

/** One input row, by column position. It may be shorter than the header. */
export type Row = Cell[];

/** What must be remembered about a file to give it back with answers. */
export interface TableLayout {
  columns: string[];
  websiteColumn: number;
  /** The CSV separator to write with. */
  separator: string;
}

/** A list being read. Bad input throws a UsageError, on opening or while the rows are read. */
export interface Table {
  /** The rows in order, in batches. Read once. */
  batches: AsyncIterable<Row[]>;
  /** Final only after the last batch, since a late row may add a column. */
  layout(): TableLayout;
}
