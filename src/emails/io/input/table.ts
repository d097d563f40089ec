import { z } from 'zod';
import { cellTarget, type Row } from '../../../shared/table/cell.js';
import type { TableFile, TableFileOptions } from '../../../shared/table/table-file.js';
import { isPlaceholder } from './cell-site.js';

export type { Row };

/** What must be remembered about a file to give it back with answers. */
export const tableLayoutSchema = z.object({
  columns: z.array(z.string()),
  websiteColumn: z.number().int().nonnegative(),
  /** Where a list has several columns for the website: all of them, in the order to try them. */
  websiteColumns: z.array(z.number().int().nonnegative()).optional(),
  /** The CSV separator to write with. */
  separator: z.string(),
});

export type TableLayout = z.infer<typeof tableLayoutSchema>;

/** A list being read. Bad input throws a UsageError, on opening or while the rows are read. */
export interface Table {
  /** The rows in order, in batches. Read once. */
  batches: AsyncIterable<Row[]>;
  /** Final only after the last batch, since a late row may add a column. */
  layout(): TableLayout;
  /** What was guessed or left out, in sentences for the user. Final after the last batch. */
  notes(): string[];
  sheets?: TableFile['sheets'];
}

export interface TableOptions extends TableFileOptions {
  /** The website column, by name or by number from 1. */
  column?: string | undefined;
}

export function websiteCell(row: Row, layout: TableLayout): string {
  const filled = layout.websiteColumns?.find((column) => !isPlaceholder(row[column]));
  return cellTarget(row[filled ?? layout.websiteColumn]);
}
