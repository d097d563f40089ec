import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Log } from '@apify/log';
import type { Task, Work, WorkEnd } from '../engine/work.js';
import { awaitsBrowser, type SiteRecord } from '../result/site-record.js';
import type { BatchQueue } from './batch-queue.js';
import type { BatchOptions } from './batch.js';
import { DomainBatcher } from './domain-batcher.js';
import { Roster } from './roster.js';
import { errorRecord, split } from './suspicion.js';

const POLL_EVERY_MS = 500;
const MOST_WAITING_BATCHES = 50;
const MOST_FAULTS = 3;
const IDLE_POLLS_BEFORE_HINT = 10;

/** A batch that is out. The submitter knows what it is owed, so Redis may forget everything. */
interface Handout {
  tasks: Task[];
  isSuspect: boolean;
  /** How often in a row it came back with a fault and no record. */
  faults: number;
}

export interface Submission {
  options: BatchOptions;
  /** Whether the results that an earlier run left in Redis are void. */
  fresh: boolean;
  log: Log;
  signal: AbortSignal;
}

/** Hands a job's sites to the workers, a few batches ahead of them, and saves the records that come back. */
export class Submitter {
  private readonly handouts = new Map<string, Handout>();
  private readonly batcher: DomainBatcher;
  private readonly roster = new Roster(() => this.queue.workers());
  private browserUnavailable = false;
  private idlePolls = 0;

  constructor(
    private readonly queue: BatchQueue,
    private readonly work: Work,
    private readonly submission: Submission,
  ) {
    this.batcher = new DomainBatcher(work.tasks);
  }

  async run(): Promise<WorkEnd> {
    await this.adoptEarlierBatches();
    for (;;) {
      await this.topUp(await this.collect());
      if (this.handouts.size === 0) return { browserUnavailable: this.browserUnavailable };
      await sleep(POLL_EVERY_MS, undefined, { signal: this.submission.signal });
    }
  }

  private async adoptEarlierBatches(): Promise<void> {
    const { options, fresh } = this.submission;
    for (const id of await this.queue.ids()) {
      const batch = await this.queue.batch(id);
      const holds = batch && !fresh && isDeepStrictEqual(batch.options, JSON.parse(JSON.stringify(options)));
      const tasks = holds ? await this.batcher.claim(batch.tasks) : [];
      if (tasks.length === 0 && (await this.queue.remove(id))) continue;
      this.handouts.set(id, { tasks, isSuspect: batch?.isSuspect ?? false, faults: 0 });
    }
  }

  /** Settles the batches that are over, and says how many still wait for a worker. */
  private async collect(): Promise<number> {
    const handouts = [...this.handouts];
    const states = await Promise.all(handouts.map(([id]) => this.queue.stateOf(id)));
    for (const [index, [id, handout]] of handouts.entries()) {
      if (states[index] === 'over') await this.settle(id, handout);
    }
    const waiting = states.filter((state) => state === 'waiting').length;
    this.idlePolls = waiting === states.length ? this.idlePolls + 1 : 0;
    if (this.idlePolls === IDLE_POLLS_BEFORE_HINT)
      this.submission.log.warning(
        'No worker is taking batches. Start one with: leadsieve worker --redis URL',
      );
    return waiting;
  }

  private async topUp(waiting: number): Promise<void> {
    for (; waiting < MOST_WAITING_BATCHES; waiting++) {
      const tasks = await this.batcher.take();
      if (tasks.length === 0) return;
      await this.handOut({ tasks, isSuspect: false, faults: 0 });
    }
  }

  private async handOut(handout: Handout): Promise<void> {
    const { options, signal } = this.submission;
    signal.throwIfAborted();
    const { tasks, isSuspect } = handout;
    this.handouts.set(await this.queue.add({ options, tasks, isSuspect }), handout);
  }

  private async settle(id: string, { tasks, isSuspect, faults }: Handout): Promise<void> {
    const { records, fault, isDeadly } = await this.roster.screen(await this.queue.outcome(id));
    const byKey = new Map(records.map((record) => [record.site.key, record]));
    const owed: Task[] = [];
    for (const task of tasks) {
      const record = byKey.get(task.site.key);
      if (record) await this.save(task, record);
      else owed.push(task);
    }
    await this.queue.remove(id);
    this.handouts.delete(id);
    if (owed.length === 0) return;
    if (isDeadly) return this.narrowDown(owed);

    const faultsInARow = owed.length < tasks.length ? 0 : faults + (fault ? 1 : 0);
    if (fault && faultsInARow >= MOST_FAULTS && !(await this.roster.hasSoundWorker()))
      throw new Error(`The workers cannot crawl. ${fault}`);
    await this.handOut({ tasks: owed, isSuspect, faults: faultsInARow });
  }

  private async narrowDown(tasks: Task[]): Promise<void> {
    const { log, options } = this.submission;
    const [only, second] = tasks;
    if (only && !second) {
      log.error(`${only.site.url}: every worker that took this site died. It ends as an error row.`);
      return this.save(only, errorRecord(only, options));
    }
    log.warning(`A batch of ${tasks.length} sites keeps killing its workers. Splitting it.`);
    for (const part of split(tasks)) await this.handOut({ tasks: part, isSuspect: true, faults: 0 });
  }

  private async save(task: Task, record: SiteRecord): Promise<void> {
    this.submission.signal.throwIfAborted();
    await this.work.save(record);
    this.batcher.finish(task);
    this.browserUnavailable ||= this.submission.options.browser && awaitsBrowser(record);
  }
}
