import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { KeyValueStore } from '@crawlee/core';
import type { KeyValueStoreRecord, StorageClient } from '@crawlee/types';
import { isolatedConfig } from '../../shared/crawlee/isolated-config.js';
import { loadCrawleeCore } from '../../shared/crawlee/load.js';
import { errorCode } from '../../shared/error-code.js';

/** Windows will not replace a file that another process is reading, and `forget` may have taken the draft. */
const PASSING = /^(EPERM|EBUSY|EACCES|ENOENT)$/;

const folderOf = (storageDir: string): string => join(storageDir, 'memory');

/** Undefined for a file that is missing, or that a power cut has spoiled. */
function readEntry(path: string): unknown {
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  } catch {
    return undefined;
  }
}

/** A rename puts the whole file in place or none of it, so neither a kill nor a second process needs a lock. */
function writeEntry(path: string, text: string): void {
  const draft = `${path}.${process.pid}.draft`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    if (!PASSING.test(errorCode(error))) throw error;
  }
}

/** A key-value store with a file for each key, spread over 256 folders by the key's end. */
export function memoryStore(storageDir: string): KeyValueStore {
  const id = folderOf(storageDir);
  const pathOf = (key: string): string => join(id, key.slice(-2), `${key}.json`);
  const files = {
    getRecord: (key: string) => ({ key, value: readEntry(pathOf(key)) }),
    setRecord: ({ key, value }: KeyValueStoreRecord) => writeEntry(pathOf(key), String(value)),
  };
  const client = { keyValueStore: () => files } as unknown as StorageClient;
  return new (loadCrawleeCore().KeyValueStore)({ id, client }, isolatedConfig());
}

/** Removes the entries that `isDue`, and yields each of them. The drafts that kills have left count as entries. */
export function* removeEntries(storageDir: string, isDue: (entry: unknown) => boolean): Generator<unknown> {
  const folder = folderOf(storageDir);
  for (const part of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    for (const name of part.isDirectory() ? readdirSync(join(folder, part.name)) : []) {
      const path = join(folder, part.name, name);
      const entry = readEntry(path);
      if (entry !== undefined && !isDue(entry)) continue;
      // Node retries only a recursive removal.
      rmSync(path, { force: true, recursive: true, maxRetries: 5 });
      yield entry;
    }
  }
}
