import { UsageError } from '../usage-error.js';
import type { Cell, Row } from './cell.js';
import { gridTable } from './grid-table.js';
import { readJsonRecords } from './json-records.js';
import { quoted } from './names.js';
import { sampledTable, sampleOf } from './sampled-table.js';
import type { Reading, TableFile } from './table-file.js';

type Fields = Record<string, Cell>;

const isFields = (cell: Cell | undefined): cell is Fields =>
  typeof cell === 'object' && !!cell && !Array.isArray(cell);

/** The key of the list in a file like `{"count": 2, "results": [...]}`. */
function wrappedList([only, second]: Cell[], { name, subject }: Reading): string | undefined {
  if (!isFields(only) || second !== undefined) return undefined;
  if (Object.entries(only).some(([key, value]) => subject.isHeader(key) && !Array.isArray(value)))
    return undefined;
  const holdsValue = (item: Cell): boolean =>
    (isFields(item) ? Object.values(item) : [item]).some((cell) => subject.isValue(cell));
  const keys = Object.entries(only).flatMap(([key, value]) =>
    Array.isArray(value) && value.some(holdsValue) ? key : [],
  );
  if (keys.length > 1)
    throw new UsageError(`${name} holds several lists: ${quoted(keys)}. Give a file with just one.`);
  return keys[0];
}

async function* mapped(
  batches: AsyncIterable<Cell[]>,
  change: (batch: Cell[]) => Row[],
): AsyncGenerator<Row[]> {
  for await (const batch of batches) yield change(batch);
}

/** A table from JSON or JSON Lines. Its columns are the records' keys, in the order in which they turn up. */
export async function jsonTable(texts: AsyncIterable<string>, reading: Reading): Promise<TableFile> {
  const { head, all } = await sampleOf(readJsonRecords(texts, reading.name));
  const listKey = wrappedList(head.flat(), reading);
  if (listKey !== undefined) reading.notes.push(`Read the list ${quoted([listKey])} of ${reading.name}.`);
  const unwrap = (records: Cell[]): Cell[] =>
    listKey === undefined
      ? records
      : records.flatMap((record) => (isFields(record) && record[listKey]) || [record]);

  const sample = unwrap(head.flat());
  if (Array.isArray(sample[0])) {
    const batches = mapped(all, (batch) =>
      unwrap(batch).map((record) => (Array.isArray(record) ? record : [record])),
    );
    return gridTable({ batches, separator: ',' }, reading);
  }

  const columns: string[] = [];
  const positions = new Map<string, number>();
  const toRow = (record: Cell): Row => {
    const row: Row = [];
    for (const [key, value] of Object.entries(
      isFields(record) ? record : { [reading.subject.name]: record },
    )) {
      let position = positions.get(key);
      if (position === undefined) positions.set(key, (position = columns.push(key) - 1));
      while (row.length < position) row.push(null);
      row[position] = value;
    }
    return row;
  };
  const batches = mapped(all, (batch) => unwrap(batch).map(toRow));
  return sampledTable({ columns, sample: sample.map(toRow), batches, separator: ',' }, reading);
}
