import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { errorCode, errorLine } from '../error-code.js';
import { UsageError } from '../usage-error.js';
import { LIMITS, pastLimit } from './limits.js';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file. Check the path.'],
  ['ENOTDIR', 'there is no such file. Check the path.'],
  ['EISDIR', 'it is a folder. Name a file in it.'],
  ['EACCES', 'permission is denied. Make it readable.'],
  ['EBUSY', 'another program has locked it. Close it there.'],
]);

const tooLarge = (name: string): UsageError => pastLimit(name, LIMITS.fileBytes / 2 ** 30, 'GB', 'Split it.');

/** A stream's bytes, held to the size limit. */
export async function* streamChunks(
  stream: AsyncIterable<Uint8Array | string>,
  name: string,
): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of stream) {
      if ((size += chunk.length) > LIMITS.fileBytes) throw tooLarge(name);
      yield Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot read ${name}: ${CAUSES.get(errorCode(error)) ?? errorLine(error)}`);
  }
}

export function fileChunks(path: string): AsyncGenerator<Buffer> {
  async function* read(): AsyncGenerator<Buffer> {
    if ((await stat(path)).size > LIMITS.fileBytes) throw tooLarge(path);
    yield* createReadStream(path) as AsyncIterable<Buffer>;
  }
  return streamChunks(read(), path);
}
