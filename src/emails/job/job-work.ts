import type { Backlog, Work } from '../engine/work.js';
import type { SiteRecord } from '../result/site-record.js';
import { isSite } from '../site/cell-answer.js';
import type { Site } from '../site/website-cell.js';
import type { Progress } from './job-state.js';
import type { Job } from './job.js';
import type { Records, Standing } from './records.js';

/** A backlog that stays on disk: memory holds an index per site. */
class StoredBacklog implements Backlog {
  private readonly indices: number[] = [];
  private taken = 0;

  constructor(private readonly records: Records) {}

  get size(): number {
    return this.indices.length - this.taken;
  }

  add(index: number): void {
    this.indices.push(index);
  }

  async take(): Promise<SiteRecord | undefined> {
    const index = this.indices[this.taken];
    if (index === undefined) return undefined;
    this.taken++;
    return this.records.at(index);
  }
}

/** What is left to do of a job, and the count of how far it is. */
export class JobWork implements Work {
  readonly progress: Progress = { sites: 0, done: 0, found: 0 };
  readonly backlog: StoredBacklog;
  readonly witnesses: string[];
  /** Marks the first row of each site that needs levels 1 and 2. */
  private readonly isOwed: Uint8Array;

  private constructor(private readonly job: Job) {
    this.backlog = new StoredBacklog(job.records);
    this.witnesses = job.state.witnesses;
    this.isOwed = new Uint8Array(job.state.rows);
  }

  static async plan(job: Job, signal?: AbortSignal): Promise<JobWork> {
    const work = new JobWork(job);
    const seenRecords = new Uint8Array(job.records.count);
    const seenKeys = new Set<string>();
    for await (const batch of job.rows()) {
      signal?.throwIfAborted();
      for (const { index, verdict } of batch) {
        if (!isSite(verdict)) continue;
        const place = job.records.find(verdict.key);
        if (place ? seenRecords[place.index] : seenKeys.has(verdict.key)) continue;
        work.progress.sites++;
        if (place) seenRecords[place.index] = 1;
        // A copy, so that the key does not keep its whole URL alive.
        else seenKeys.add(Buffer.from(verdict.key).toString());
        if (!place || place.standing === 'to_redo') work.isOwed[index] = 1;
        else work.count(place);
      }
    }
    return work;
  }

  get size(): number {
    return this.progress.sites - this.progress.done;
  }

  get isFinished(): boolean {
    return this.progress.done === this.progress.sites;
  }

  get sites(): AsyncIterable<Site> {
    return this.owedSites();
  }

  async save(record: SiteRecord): Promise<void> {
    this.count(await this.job.records.add(record));
  }

  private count({ index, standing }: { index: number; standing: Standing }): void {
    if (standing === 'awaits_browser') return this.backlog.add(index);
    this.progress.done++;
    if (standing === 'found') this.progress.found++;
  }

  private async *owedSites(): AsyncGenerator<Site> {
    const lastOwed = this.isOwed.lastIndexOf(1);
    for await (const batch of this.job.rows()) {
      for (const { index, verdict } of batch) {
        if (index > lastOwed) return;
        if (this.isOwed[index] && isSite(verdict)) yield verdict;
      }
    }
  }
}
