import type { Dataset } from '@crawlee/core';
import type { SearchOptions } from '../options.js';
import { awaitsBrowser, type SiteRecord, siteRecordSchema } from '../result/site-record.js';
import { Gate } from '../site/gate.js';
import { hasFailed, isOursToRedo, stillHolds } from '../result/validity.js';
import { pagesOf } from './storage/dataset-items.js';

const STAGES = ['to_redo', 'awaits_browser', 'done', 'found'] as const;
export type Stage = (typeof STAGES)[number];

/** A job's site records, in a dataset. Memory holds one number per site: where its record is, and how far it is. */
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
    await records.readOn(retryBefore, signal);
    return records;
  }

  /** Takes in the records that the dataset has gained since it was last read. */
  async readOn(retryBefore = 0, signal?: AbortSignal): Promise<void> {
    const { options } = this;
    const gate = new Gate(options);
    for await (const items of pagesOf(this.dataset, this.length)) {
      for (const item of items) {
        const index = this.length++;
        const record = siteRecordSchema.safeParse(item).data;
        if (!record || !stillHolds(record, options, gate)) continue;
        const isToRedo = isOursToRedo(record, options) || (index < retryBefore && hasFailed(record, options));
        this.place(record, index, isToRedo ? 'to_redo' : this.stageOfNew(record));
      }
      // The file is read synchronously, so a signal needs this turn of the loop to arrive.
      await new Promise(setImmediate);
      signal?.throwIfAborted();
    }
  }

  get count(): number {
    return this.length;
  }

  /** The record's index in the dataset, and its stage. */
  find(key: string): { index: number; stage: Stage } | undefined {
    const place = this.places.get(key);
    if (place === undefined) return undefined;
    return {
      index: Math.floor(place / STAGES.length),
      stage: STAGES[place % STAGES.length] ?? 'to_redo',
    };
  }

  async at(index: number): Promise<SiteRecord> {
    const { items } = await this.dataset.getData({ offset: index, limit: 1 });
    return siteRecordSchema.parse(items[0]);
  }

  async add(record: SiteRecord): Promise<Stage> {
    const [index, stage] = [this.length++, this.stageOfNew(record)];
    await this.dataset.pushData(record);
    this.place(record, index, stage);
    return stage;
  }

  private stageOfNew(record: SiteRecord): Stage {
    if (this.options.browser && awaitsBrowser(record)) return 'awaits_browser';
    const { emails } = (this.options.browser ? record.browser : null) ?? record.http;
    return emails.length > 0 ? 'found' : 'done';
  }

  private place({ site }: SiteRecord, index: number, stage: Stage): void {
    this.places.set(site.key, index * STAGES.length + STAGES.indexOf(stage));
  }
}
