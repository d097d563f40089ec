import { Readable } from 'node:stream';
import { openTable, type TableOptions } from '../../../../src/emails/io/input/open-table.js';
import { type Row, tableLayoutSchema, websiteCell } from '../../../../src/emails/io/input/table.js';

/** Reads a whole list in pieces of `pieceBytes`, and passes it through JSON as a job does. */
export async function readList(content: string | Buffer, options: TableOptions = {}, pieceBytes = 65_536) {
  const bytes = Buffer.from(content);
  const pieces: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += pieceBytes) pieces.push(bytes.subarray(at, at + pieceBytes));
  const table = await openTable({ stream: Readable.from(pieces), name: 'list' }, options);
  const rows: Row[] = [];
  for await (const batch of table.batches) rows.push(...JSON.parse(JSON.stringify(batch)));
  const layout = tableLayoutSchema.parse(JSON.parse(JSON.stringify(table.layout())));
  const sites = rows.map((row) => websiteCell(row, layout));
  return { ...layout, rows, sites, chosen: layout.columns[layout.websiteColumn], notes: table.notes() };
}
