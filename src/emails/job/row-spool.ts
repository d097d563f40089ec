import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { errorCode } from '../../shared/error-code.js';
import type { Row, Table } from '../io/input/table.js';

const ID_LENGTH = 12;

/** Copies a table's rows to a file, a JSON array per line. The id depends on nothing but what the table says. */
export async function spoolRows(
  table: Table,
  path: string,
  signal?: AbortSignal,
): Promise<{ id: string; rows: number }> {
  const hash = createHash('sha256');
  const file = await open(path, 'w');
  let rows = 0;
  try {
    for await (const batch of table.batches) {
      signal?.throwIfAborted();
      const lines = Buffer.from(batch.map((row) => `${JSON.stringify(row)}\n`).join(''));
      hash.update(lines);
      await file.writeFile(lines);
      rows += batch.length;
    }
    await file.sync();
  } finally {
    await file.close();
  }
  const { columns, websiteColumn } = table.layout();
  return {
    id: hash
      .update(JSON.stringify([columns, websiteColumn]))
      .digest('hex')
      .slice(0, ID_LENGTH),
    rows,
  };
}

async function* batchesIn(path: string): AsyncGenerator<Row[]> {
  let rest = '';
  for await (const chunk of createReadStream(path, 'utf8') as AsyncIterable<string>) {
    const end = chunk.lastIndexOf('\n');
    if (end !== -1) yield JSON.parse(`[${(rest + chunk.slice(0, end)).replaceAll('\n', ',')}]`) as Row[];
    rest = end === -1 ? rest + chunk : chunk.slice(end + 1);
  }
}

/** Throws unless the file holds exactly the rows that were put there, so that none is lost unnoticed. */
export async function* readSpool(path: string, rows: number): AsyncGenerator<Row[]> {
  let count = 0;
  try {
    for await (const batch of batchesIn(path)) {
      count += batch.length;
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof SyntaxError) && errorCode(error) !== 'ENOENT') throw error;
  }
  if (count === rows) return;
  throw new Error(
    `${path} is damaged: ${count} of the list's ${rows} rows can be read. Run the list again to restore them; what was found is kept.`,
  );
}
