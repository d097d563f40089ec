import { cellText, isBlank, type Row } from './cell.js';
import { findTableStart } from './header.js';
import { sampledTable, sampleOf } from './sampled-table.js';
import type { Reading, TableFile } from './table-file.js';

export interface Grid {
  batches: AsyncIterable<Row[]>;
  separator: string;
}

async function* withoutBlankRows(
  batches: AsyncIterable<Row[]>,
  afterGap: WeakSet<Row>,
): AsyncGenerator<Row[]> {
  let isGap = false;
  for await (const batch of batches) {
    const rows = batch.filter((row) => {
      if (isGap) afterGap.add(row);
      isGap = row.every(isBlank);
      return !isGap;
    });
    if (rows.length > 0) yield rows;
  }
}

function trimmed(row: Row, width: number): Row {
  while (row.length > width && row.at(-1) === '') row.pop();
  return row;
}

/** A table from rows of cells, as CSV and spreadsheets hold them: a title, a header, both or neither come first. */
export async function gridTable(grid: Grid, reading: Reading): Promise<TableFile & { hasHeader: boolean }> {
  const afterGap = new WeakSet<Row>();
  const { head, all } = await sampleOf(withoutBlankRows(grid.batches, afterGap));
  const top = head.flat();
  const { start, hasHeader } = findTableStart(top, reading.subject, afterGap);
  const header = hasHeader ? trimmed((top[start] ?? []).map(cellText), 0).map(cellText) : [];
  if (start > 0)
    reading.notes.push(`Left out ${start === 1 ? 'a title row' : `${start} title rows`} above the table.`);

  // Files that were joined end to end repeat their header, each with its byte-order mark.
  const isHeader = (row: Row): boolean =>
    hasHeader && header.every((name, index) => cellText(row[index]).trim() === name.trim());
  const body = (rows: Row[]): Row[] =>
    rows.filter((row) => !isHeader(row)).map((row) => trimmed(row, header.length));

  async function* batches(): AsyncGenerator<Row[]> {
    let toSkip = start;
    let [count, firstWide] = [0, 0];
    for await (const batch of all) {
      const rows = body(batch.slice(toSkip));
      const wide = hasHeader ? rows.findIndex((row) => row.length > header.length) : -1;
      if (wide >= 0) firstWide ||= count + wide + 1;
      count += rows.length;
      toSkip = Math.max(0, toSkip - batch.length);
      yield rows;
    }
    if (firstWide) {
      reading.notes.push(
        `Row ${firstWide} is the first with more cells than the header. They are kept in added columns.`,
      );
    }
  }
  const sample = body(top.slice(start));
  const isPlainList =
    !hasHeader &&
    sample.every((row) => row.length === 1) &&
    sample.some(([cell]) => reading.subject.isValue(cell));
  const columns = isPlainList ? [reading.subject.name] : [...header];
  const table = sampledTable({ columns, sample, batches: batches(), separator: grid.separator }, reading);
  return { ...table, hasHeader };
}
