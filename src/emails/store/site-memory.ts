import { createHash } from 'node:crypto';
import type { KeyValueStore } from '@crawlee/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { memoryOptionsSchema, type SearchOptions } from '../options.js';
import { type SiteRecord, siteRecordSchema } from '../result/site-record.js';
import { isSettled, stillHolds } from '../result/validity.js';
import type { Gate } from '../site/gate.js';
import type { Site } from '../site/website-cell.js';
import { memoryStore } from './memory-folder.js';

/** Raise it with every correction to what is read from a site, so that new lists do not inherit the mistake. */
export const EXTRACTOR_VERSION = 1;
/** The version of the entries' keys and of their shape. */
const MEMORY_FORMAT = 1;
/** A store may be remote. */
const CALLS_AT_A_TIME = 32;

export const entrySchema = z.object({ extractor: z.number(), record: siteRecordSchema });

export interface Recollection {
  options: SearchOptions;
  gate: Gate;
  /** An ISO time. What was read before it is not wanted, whatever its age. */
  since?: string | undefined;
}

const keyOf = ({ key }: Site): string =>
  `site-v${MEMORY_FORMAT}-${createHash('sha256').update(key).digest('hex').slice(0, 32)}`;

/** The settled sites of all lists, one entry each in a key-value store. Nothing of it is held in RAM. */
export class SiteMemory {
  private readonly inTurn = pLimit(CALLS_AT_A_TIME);

  /** `maxAge` is in milliseconds. */
  constructor(
    private readonly store: Pick<KeyValueStore, 'getValue' | 'setValue'>,
    private readonly term: { maxAge: number } = memoryOptionsSchema.parse({}),
  ) {}

  /** The memory in a storage folder. Any number of processes may have it open. */
  static open(storageDir: string, term?: { maxAge: number }): SiteMemory {
    return new SiteMemory(memoryStore(storageDir), term);
  }

  /** The site's record, if a search under these options would be expected to give the same. */
  async recall(site: Site, { options, gate, since = '' }: Recollection): Promise<SiteRecord | undefined> {
    if (this.term.maxAge === 0) return undefined;
    const value = await this.inTurn(() => this.store.getValue(keyOf(site)));
    const entry = value === null ? undefined : entrySchema.safeParse(value).data;
    if (entry?.extractor !== EXTRACTOR_VERSION) return undefined;
    const { checkedAt = '' } = entry.record;
    const isRecent = checkedAt >= since && Date.now() - Date.parse(checkedAt) < this.term.maxAge;
    return isRecent && stillHolds(entry.record, options, gate) ? { ...entry.record, site } : undefined;
  }

  /** A failure is not kept, so that the next list tries the site again. */
  async remember(record: SiteRecord): Promise<void> {
    if (!isSettled(record)) return;
    const entry = JSON.stringify({ extractor: EXTRACTOR_VERSION, record });
    await this.inTurn(() =>
      this.store.setValue(keyOf(record.site), entry, { contentType: 'application/json' }),
    );
  }
}
