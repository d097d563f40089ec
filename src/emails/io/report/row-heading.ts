import { businessReader } from '../input/business-columns.js';
import { type Row, type TableLayout, websiteCell } from '../input/table.js';
import type { RowHeading } from './table/table-row.js';

const LONGEST_TEXT = 300;

/** Reads from a row's cells what the table calls it. */
export function headingReader(layout: TableLayout): (cells: Row, index: number) => RowHeading {
  const businessOf = businessReader(layout.columns);
  return (cells, index) => ({
    index,
    name: (businessOf(cells).name ?? '').slice(0, LONGEST_TEXT),
    website: websiteCell(cells, layout).slice(0, LONGEST_TEXT),
  });
}
