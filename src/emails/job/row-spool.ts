import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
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

export async function* readSpool(path: string): AsyncGenerator<Row[]> {
  let rest = '';
  for await (const chunk of createReadStream(path, 'utf8') as AsyncIterable<string>) {
    const end = chunk.lastIndexOf('\n');
    if (end !== -1) yield JSON.parse(`[${(rest + chunk.slice(0, end)).replaceAll('\n', ',')}]`) as Row[];
    rest = end === -1 ? rest + chunk : chunk.slice(end + 1);
  }
}
