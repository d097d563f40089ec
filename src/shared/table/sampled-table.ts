import type { Row } from './cell.js';
import { LIMITS, pastLimit } from './limits.js';
import { type LookAhead, lookAhead } from './look-ahead.js';
import { unnamedColumn } from './names.js';
import { NoList, type Reading, type TableFile } from './table-file.js';

const SAMPLE_ROWS = 1000;
/** Wide rows count for more, so that the sample stays small in memory. */
const CHARACTERS_PER_ROW = 8000;

/** The first rows of a list: enough to find its header and its key column. */
export function sampleOf<T>(batches: AsyncIterable<T[]>): Promise<LookAhead<T[]>> {
  return lookAhead(
    batches,
    SAMPLE_ROWS,
    (batch) => batch.length + JSON.stringify(batch).length / CHARACTERS_PER_ROW,
  );
}

interface Parts {
  /** The reader may add to these as it goes. */
  columns: string[];
  sample: Row[];
  batches: AsyncIterable<Row[]>;
  separator: string;
}

function checkSize(row: Row, subject: () => string): void {
  if (row.length > LIMITS.columns) throw pastLimit(subject(), LIMITS.columns, 'columns', 'Remove some.');
  let characters = 0;
  for (const cell of row) {
    if (typeof cell !== 'string') continue;
    characters += cell.length;
    if (cell.length > LIMITS.cellCharacters) {
      throw pastLimit(subject(), LIMITS.cellCharacters, 'characters in one cell', 'Remove that column.');
    }
  }
  if (characters > LIMITS.rowCharacters)
    throw pastLimit(subject(), LIMITS.rowCharacters, 'characters', 'Shorten it.');
}

/** What every format ends in: the key column is chosen, and the rows are held to the limits. */
export function sampledTable({ columns, sample, batches, separator }: Parts, reading: Reading): TableFile {
  const { name } = reading;
  const widen = (row: Row): void => {
    while (columns.length < row.length) columns.push(unnamedColumn(columns.length));
  };
  if (sample.length === 0)
    throw new NoList(`Found no rows in ${name}. Give a list with one business to a row.`);
  for (const [index, row] of [columns, ...sample].entries()) {
    checkSize(row, () => (index === 0 ? `The header of ${name}` : `Row ${index} of ${name}`));
    widen(row);
  }
  const first = sample.slice(0, SAMPLE_ROWS);
  const keyColumn = reading.subject.keyColumn(columns, first, name);

  async function* checked(): AsyncGenerator<Row[]> {
    let count = 0;
    const subject = (): string => `Row ${count} of ${name}`;
    for await (const batch of batches) {
      for (const row of batch) {
        if (++count > LIMITS.rows) throw pastLimit(name, LIMITS.rows, 'rows', 'Split it.');
        checkSize(row, subject);
        widen(row);
      }
      if (batch.length > 0) yield batch;
    }
  }
  return { batches: checked(), sample: first, columns, keyColumn, separator, notes: reading.notes };
}
