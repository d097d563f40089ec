import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openTable, type Table, type TableOptions } from '../../emails/index.js';
import { printable } from '../../shared/log.js';
import type { HeldFiles } from '../held-files.js';

const FILE = 'list';
const LONGEST_NAME = 200;

/** Puts a list on disk, so that a slow sender holds up no one else. Gives its id. */
export function saveUpload(
  uploads: HeldFiles,
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<string> {
  return uploads.add(printable(name).slice(0, LONGEST_NAME), async (folder, id) => {
    await writeFile(join(folder, FILE), chunks);
    return id;
  });
}

export async function readUpload<T>(
  uploads: HeldFiles,
  id: string,
  options: TableOptions,
  use: (table: Table, name: string) => Promise<T>,
): Promise<T> {
  const { title: name, folder } = uploads.find(id);
  const stream = createReadStream(join(folder, FILE));
  try {
    return await use(await openTable({ stream, name }, options), name);
  } finally {
    stream.destroy();
  }
}
