import type { Task, Work } from '../engine/work.js';
import type { SearchOptions } from '../options.js';
import type { SiteRecord } from '../result/site-record.js';
import { isSite } from '../site/cell-answer.js';
import { Gate } from '../site/gate.js';
import type { Site } from '../site/website-cell.js';
import type { SiteMemory } from '../store/site-memory.js';
import type { Progress } from './job-state.js';
import type { Job } from './job.js';
import type { Stage } from './records.js';

export interface Planning {
  /** Sites are taken from it where they can be, and those that are searched go into it. */
  memory?: SiteMemory | undefined;
  /** Called for each record that the job gains. */
  onRecord?: ((record: SiteRecord) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** What is left to do of a job, and the count of how far it is. */
export class JobWork implements Work {
  readonly progress: Progress = { sites: 0, done: 0, found: 0 };
  /** How many sites the memory has answered in this run. */
  remembered = 0;
  readonly options: SearchOptions;
  readonly controlSites: string[];
  /** Marks the first row of each site that is not done. */
  private readonly isLeft: Uint8Array;

  private constructor(
    private readonly job: Job,
    private readonly planning: Planning,
  ) {
    this.options = job.state.settings;
    this.controlSites = job.state.witnesses;
    this.isLeft = new Uint8Array(job.state.rows);
  }

  static async plan(job: Job, planning: Planning = {}): Promise<JobWork> {
    const work = new JobWork(job, planning);
    const recollection = { options: work.options, gate: new Gate(work.options), since: job.state.freshSince };
    const seenRecords = new Uint8Array(job.records.count);
    const seenKeys = new Set<string>();
    for await (const batch of job.rows()) {
      planning.signal?.throwIfAborted();
      const unknown: { index: number; site: Site }[] = [];
      for (const { index, verdict: site } of batch) {
        if (!isSite(site) || seenKeys.has(site.key)) continue;
        const place = job.records.find(site.key);
        if (place && seenRecords[place.index]) continue;
        work.progress.sites++;
        if (place && place.stage !== 'to_redo') {
          seenRecords[place.index] = 1;
          if (!work.count(place.stage)) work.isLeft[index] = 1;
          continue;
        }
        // A copy, so that the key does not keep its whole URL alive.
        seenKeys.add(Buffer.from(site.key).toString());
        unknown.push({ index, site });
      }
      const recalled = await Promise.all(
        unknown.map(async ({ site }) => planning.memory?.recall(site, recollection)),
      );
      for (const [at, { index }] of unknown.entries()) {
        const record = recalled[at];
        if (record && (await work.add(record))) work.remembered++;
        else work.isLeft[index] = 1;
      }
    }
    return work;
  }

  get size(): number {
    return this.progress.sites - this.progress.done;
  }

  get tasks(): AsyncIterable<Task> {
    return this.tasksLeft();
  }

  async save(record: SiteRecord): Promise<void> {
    await Promise.all([this.add(record), this.planning.memory?.remember(record)]);
  }

  /** True if that finishes the site. */
  private async add(record: SiteRecord): Promise<boolean> {
    const isDone = this.count(await this.job.records.add(record));
    this.planning.onRecord?.(record);
    return isDone;
  }

  /** True if a site at that stage is finished. */
  private count(stage: Stage): boolean {
    if (stage === 'awaits_browser') return false;
    this.progress.done++;
    if (stage === 'found') this.progress.found++;
    return true;
  }

  private async *tasksLeft(): AsyncGenerator<Task> {
    const { records } = this.job;
    const last = this.isLeft.lastIndexOf(1);
    for await (const batch of this.job.rows()) {
      for (const { index, verdict: site } of batch) {
        if (index > last) return;
        if (!this.isLeft[index] || !isSite(site)) continue;
        const place = records.find(site.key);
        yield place?.stage === 'awaits_browser' ? { site, record: await records.at(place.index) } : { site };
      }
    }
  }
}
