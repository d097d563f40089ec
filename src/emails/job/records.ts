import type { Dataset } from '@crawlee/core';
import type { SearchOptions } from '../options.js';
import { awaitsBrowser, type SiteRecord, siteRecordSchema } from '../result/site-record.js';
import { Gate } from '../site/gate.js';
import { hasFailed, stillHolds } from '../result/validity.js';
import { pagesOf } from './storage/dataset-items.js';

const STANDINGS = ['to_redo', 'awaits_browser', 'done', 'found'] as const;
export type Standing = (typeof STANDINGS)[number];

/** A job's site records, in a dataset. Memory holds one number per site: where its record is, and how it stands. */
export class Records {
  private readonly places = new Map<string, number>();
  private length = 0;

  private constructor(
    private readonly dataset: Dataset,
    private readonly options: SearchOptions,
  ) {}

  /** A site's record is its latest that holds under these options. Failures before `retryBefore` are to be redone. */
  static async load(
    dataset: Dataset,
    options: SearchOptions,
    retryBefore = 0,
    signal?: AbortSignal,
  ): Promise<Records> {
    const records = new Records(dataset, options);
    const gate = new Gate(options);
    for await (const items of pagesOf(dataset)) {
      for (const item of items) {
        const index = records.length++;
        const record = siteRecordSchema.safeParse(item).data;
        if (!record || !stillHolds(record, options, gate)) continue;
        const isOwedARetry =
          record.http.failure === 'proxy_error' || (index < retryBefore && hasFailed(record, options));
        records.place(record, index, isOwedARetry ? 'to_redo' : records.standingOfNew(record));
      }
      // The file is read synchronously, so a signal needs this turn of the loop to arrive.
      await new Promise(setImmediate);
      signal?.throwIfAborted();
    }
    return records;
  }

  get count(): number {
    return this.length;
  }

  /** The record's index in the dataset, and its standing. */
  find(key: string): { index: number; standing: Standing } | undefined {
    const place = this.places.get(key);
    if (place === undefined) return undefined;
    return {
      index: Math.floor(place / STANDINGS.length),
      standing: STANDINGS[place % STANDINGS.length] ?? 'to_redo',
    };
  }

  async at(index: number): Promise<SiteRecord> {
    const { items } = await this.dataset.getData({ offset: index, limit: 1 });
    return siteRecordSchema.parse(items[0]);
  }

  async add(record: SiteRecord): Promise<{ index: number; standing: Standing }> {
    const [index, standing] = [this.length++, this.standingOfNew(record)];
    await this.dataset.pushData(record);
    this.place(record, index, standing);
    return { index, standing };
  }

  private standingOfNew(record: SiteRecord): Standing {
    if (this.options.browser && awaitsBrowser(record)) return 'awaits_browser';
    const { emails } = (this.options.browser ? record.browser : null) ?? record.http;
    return emails.length > 0 ? 'found' : 'done';
  }

  private place({ site }: SiteRecord, index: number, standing: Standing): void {
    this.places.set(site.key, index * STANDINGS.length + STANDINGS.indexOf(standing));
  }
}
