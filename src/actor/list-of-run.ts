import { createHash } from 'node:crypto';
import type { Log } from '@apify/log';
import { Actor, type KeyValueStore } from 'apify';
import type { Table } from '../emails/index.js';
import { UsageError } from '../shared/usage-error.js';
import { type Input, settingsOf } from './input.js';
import { openList } from './list-source.js';
import { STATE_KEYS } from './store-keys.js';
import { type Manifest, StoredList } from './stored-list.js';

export interface RunList {
  table: Table;
  title: string;
}

/** Covers what decides the rows. The proxy and the concurrency may change before a resurrection. */
function fingerprintOf(input: Input): string {
  const { websites, file, datasetId, payload, column, sheet, shards } = input;
  const decisive = [websites, file, datasetId, payload, column, sheet, shards, settingsOf(input)];
  return createHash('sha256').update(JSON.stringify(decisive)).digest('hex');
}

async function copyInto(list: StoredList, input: Input, log: Log, signal: AbortSignal): Promise<Manifest> {
  const { table, title } = await openList(input);
  for await (const rows of table.batches) {
    signal.throwIfAborted();
    for (const row of rows) await list.add(row);
  }
  for (const note of table.notes()) log.info(note);
  return list.commit({ title, layout: table.layout(), fingerprint: fingerprintOf(input) });
}

/** The list of this run: read from its source once, and from the run's own store ever after. */
export async function ownList(
  store: KeyValueStore,
  input: Input,
  log: Log,
  signal: AbortSignal,
): Promise<RunList> {
  const list = new StoredList(store, STATE_KEYS.list);
  const manifest = (await list.manifest()) ?? (await copyInto(list, input, log, signal));
  if (manifest.fingerprint !== fingerprintOf(input))
    throw new UsageError('The list or its options have changed since this run began. Start a new run.');
  return { table: list.table(manifest), title: manifest.title };
}

/** The part of a list that a parent run has set aside for one child. */
export async function shardList(parentStoreId: string, index: number): Promise<RunList> {
  const list = new StoredList(await Actor.openKeyValueStore(parentStoreId), STATE_KEYS.shardList(index));
  const manifest = await list.manifest();
  if (!manifest) throw new UsageError('"parentStoreId" is set only by a run with "shards". Leave it empty.');
  return { table: list.table(manifest), title: manifest.title };
}
