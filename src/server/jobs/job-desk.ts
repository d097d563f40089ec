import type { Log } from '@apify/log';
import pLimit from 'p-limit';
import type { JobFolders, JobListing } from '../../emails/index.js';
import type { JobStatus } from '../api/schemas.js';
import { LIMITS } from '../limits.js';
import type { ServiceOptions } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Searches } from '../searches.js';
import { EndCalls } from './end-calls.js';
import { JobRuns, type Outcome } from './job-runs.js';
import { jobStatus } from './job-status.js';
import type { JobTables } from './job-tables.js';
import { listingOf } from './listing.js';
import { type Order, Orders } from './orders.js';
import { storeSubmission, type Submission } from './submission.js';

interface Parts {
  folders: JobFolders;
  tables: JobTables;
  searches: Searches;
  options: ServiceOptions;
  log: Log;
}

/** Takes jobs in, and pauses, resumes and deletes them. What it accepts is on disk before it answers. */
export class JobDesk {
  private readonly orders: Orders;
  private readonly runs: JobRuns;
  private readonly calls: EndCalls;
  private readonly inTurn = pLimit(1);

  constructor(private readonly parts: Parts) {
    const { folders, searches, options, log } = parts;
    this.orders = new Orders((id) => folders.folderOf(id));
    this.calls = new EndCalls(this.orders, options, log);
    this.runs = new JobRuns(folders, searches, log, (id, outcome) => this.recordEnd(id, outcome));
  }

  /** Takes up what an earlier process left undone. */
  async restore(): Promise<void> {
    for (const listing of (await this.parts.folders.list()).toReversed()) {
      const order = await this.orders.read(listing.id);
      if (order?.state === 'wanted' && !this.needsPrivate(listing)) this.runs.start(listing.id, order);
      else if (order?.isCallOwed) this.calls.start(order, jobStatus(listing, order));
    }
  }

  async list(): Promise<JobStatus[]> {
    const statuses = [];
    for (const listing of await this.parts.folders.list())
      statuses.push(jobStatus(listing, await this.orders.read(listing.id), this.runs.liveState(listing.id)));
    return statuses;
  }

  async status(id: string): Promise<JobStatus> {
    // Asked first: a run that ends meanwhile has written its files by the time that they are read.
    const live = this.runs.liveState(id);
    return jobStatus(await listingOf(this.parts.folders, id), await this.orders.read(id), live);
  }

  checkRoom(): void {
    if (this.runs.size < LIMITS.runningJobs + LIMITS.waitingJobs) return;
    throw new Refusal(
      'too_many',
      `${LIMITS.waitingJobs} jobs are waiting, which is the limit.`,
      'Let some finish, or delete some.',
    );
  }

  async submit(submission: Submission): Promise<JobStatus> {
    const { options, webhook, isSample } = submission;
    if (webhook) this.calls.check(webhook);
    const rules = this.parts.searches.optionsFor(options);
    const isRunningHere = (id: string): boolean => this.runs.liveState(id) !== undefined;
    return this.inTurn(async () => {
      this.checkRoom();
      const { id, isRepeat } = await storeSubmission(this.parts.folders, submission, rules, isRunningHere);
      if (!isRepeat) {
        await this.runs.stop(id);
        await this.begin(id, { retryErrors: false, isSample, webhook });
      } else if (webhook) await this.orders.change(id, { webhook });
      return this.status(id);
    });
  }

  resume(id: string, retry?: { retryErrors: true }): Promise<void> {
    return this.inTurn(async () => {
      const listing = await this.ownListing(id);
      if (this.runs.liveState(id) && !retry) return;
      if (this.needsPrivate(listing)) {
        const fix = 'Resume it from the command line, or start the server with that flag.';
        throw new Refusal(
          'conflict',
          'This job was started with --allow-private, and the server was not.',
          fix,
        );
      }
      await this.runs.stop(id);
      this.checkRoom();
      await this.begin(id, { ...retry });
    });
  }

  pause(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.ownListing(id);
      await this.runs.stop(id);
      if ((await this.orders.read(id))?.state === 'wanted') await this.orders.change(id, { state: 'paused' });
    });
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.ownListing(id);
      await this.runs.stop(id);
      this.calls.stop(id);
      await this.parts.tables.forget(id);
      await this.parts.folders.remove(id);
      this.orders.forget(id);
    });
  }

  /** Stops all work and leaves the orders as they are, for the next start. */
  async close(): Promise<void> {
    await this.inTurn(() => this.runs.stopAll());
    this.calls.stopAll();
  }

  private async begin(id: string, change: Partial<Order>): Promise<void> {
    this.calls.stop(id);
    this.runs.start(id, await this.orders.change(id, { ...change, state: 'wanted', isCallOwed: false }));
  }

  private async recordEnd(id: string, outcome: Outcome): Promise<void> {
    const retry = outcome.state === 'finished' && { retryErrors: false };
    const order = await this.orders.note(id, { ...outcome, ...retry, isCallOwed: true });
    this.calls.start(order, jobStatus(await listingOf(this.parts.folders, id), order));
  }

  private needsPrivate({ state }: JobListing): boolean {
    return state.settings.allowPrivate && !this.parts.options.allowPrivate;
  }

  private async ownListing(id: string): Promise<JobListing> {
    const wasRunningHere = this.runs.liveState(id) !== undefined;
    const listing = await listingOf(this.parts.folders, id);
    if (!listing.isRunning || wasRunningHere) return listing;
    throw new Refusal('conflict', 'Another leadsieve process is running this job.', 'Stop it there first.');
  }
}
