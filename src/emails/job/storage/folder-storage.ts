import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Dataset, KeyValueStore } from '@crawlee/core';
import type { DatasetClientListOptions, KeyValueStoreRecord, StorageClient } from '@crawlee/types';
import { writeFileAtomically } from '../../../shared/atomic-file.js';
import { isolatedConfig } from '../../../shared/crawlee/isolated-config.js';
import { loadCrawleeCore } from '../../../shared/crawlee/load.js';
import { LineFile } from './line-file.js';

/** A line that a power cut has spoiled reads as an empty item, which no schema accepts. */
function parseOrEmpty(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

/** What is pushed to a dataset that was opened for reading is dropped. */
function datasetClient(file: LineFile | undefined, mode: 'read' | 'write'): object {
  return {
    get: () => ({ itemCount: file?.count ?? 0 }),
    // Crawlee hands over each item as JSON text.
    pushItems: (item: string) => (mode === 'write' ? file?.append([item]) : undefined),
    listItems: ({ offset = 0, limit = Infinity }: DatasetClientListOptions) => ({
      items: file?.read(offset, limit).map(parseOrEmpty) ?? [],
    }),
  };
}

function keyValueClient(folder: string): object {
  const pathOf = (key: string): string => join(folder, `${key}.json`);
  return {
    getRecord: async (key: string) =>
      existsSync(pathOf(key)) ? { key, value: parseOrEmpty(await readFile(pathOf(key), 'utf8')) } : undefined,
    setRecord: ({ key, value }: KeyValueStoreRecord) => writeFileAtomically(pathOf(key), String(value)),
  };
}

/**
 * Crawlee's Dataset and KeyValueStore over one folder, with as much of a storage client as a job uses.
 * Crawlee's own client writes a file per item, and a kill leaves some of them half written.
 */
export class FolderStorage {
  readonly keyValueStore: KeyValueStore;
  private readonly files: LineFile[] = [];
  private readonly crawlee = loadCrawleeCore();
  private readonly config = isolatedConfig();

  constructor(
    private readonly folder: string,
    private readonly mode: 'read' | 'write',
  ) {
    const client = { keyValueStore: () => keyValueClient(folder) } as unknown as StorageClient;
    this.keyValueStore = new this.crawlee.KeyValueStore({ id: folder, client }, this.config);
  }

  /** Push one item at a time. */
  openDataset(name: string): Dataset {
    const path = join(this.folder, `${name}.jsonl`);
    const file = this.mode === 'write' || existsSync(path) ? this.openLines(`${name}.jsonl`) : undefined;
    const client = { dataset: () => datasetClient(file, this.mode) } as unknown as StorageClient;
    return new this.crawlee.Dataset({ id: path, name, client }, this.config);
  }

  openLines(fileName: string): LineFile {
    const file = new LineFile(join(this.folder, fileName), this.mode);
    this.files.push(file);
    return file;
  }

  /** After `close`, for a reader that follows a job. */
  reopen(): void {
    for (const file of this.files) file.reopen();
  }

  close(): void {
    for (const file of this.files) file.close();
  }
}
