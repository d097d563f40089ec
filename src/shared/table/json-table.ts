import { UsageError } from '../usage-error.js';
import { type Cell, isFields, type Row } from './cell.js';
import { gridTable } from './grid-table.js';
import { readJsonRecords } from './json-records.js';
import { quoted } from './names.js';
import { sampledTable, sampleOf } from './sampled-table.js';
import type { Reading, TableFile } from './table-file.js';

/** Every row has a cell for every column, so a new key in each record would square the list's size. */
const MOST_KEYS = 500;
const LATER_KEYS = 'other_fields';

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

function columnsByKey({ name, subject, notes }: Reading): {
  columns: string[];
  toRow: (record: Cell) => Row;
} {
  const columns: string[] = [];
  const positions = new Map<string, number>();
  let laterKeys: number | undefined;
  const addLaterKeys = (): number => {
    notes.push(
      `${name} has over ${MOST_KEYS} different keys. The later ones are kept together in "${LATER_KEYS}".`,
    );
    return columns.push(LATER_KEYS) - 1;
  };
  const toRow = (record: Cell): Row => {
    const row: Row = [];
    const put = (position: number, value: Cell): void => {
      while (row.length < position) row.push(null);
      row[position] = value;
    };
    const fields = Object.entries(isFields(record) ? record : { [subject.name]: record });
    const room = Math.max(MOST_KEYS, fields.length * 2);
    const later = fields.filter(([key, value]) => {
      const hasRoom = !positions.has(key) && columns.length < (subject.isHeader(key) ? room * 2 : room);
      if (hasRoom) positions.set(key, columns.push(key) - 1);
      const position = positions.get(key);
      if (position !== undefined) put(position, value);
      return position === undefined;
    });
    if (later.length > 0) put((laterKeys ??= addLaterKeys()), Object.fromEntries(later));
    return row;
  };
  return { columns, toRow };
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

  const { columns, toRow } = columnsByKey(reading);
  const batches = mapped(all, (batch) => unwrap(batch).map(toRow));
  return sampledTable({ columns, sample: sample.map(toRow), batches, separator: ',' }, reading);
}
