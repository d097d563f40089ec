import { createHash, randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { Queue } from 'bullmq';
import { type Batch, batchSchema, EARLIER_QUEUE, type Outcome, outcomeSchema, QUEUE } from './batch.js';
import type { RedisLink } from './connection.js';

/** How long results wait for a submitter that does not come back. */
const KEEP_SECONDS = 7 * 24 * 3600;

/** One job's batches, in the queue that all jobs share. */
export class BatchQueue {
  private readonly queue: Queue<Batch, unknown>;
  private readonly earlier: Queue<Batch, unknown>;
  private readonly earlierIds = new Set<string>();
  private readonly idPrefix: string;

  constructor(link: RedisLink, jobFolder: string) {
    this.queue = new Queue(QUEUE, link);
    this.earlier = new Queue(EARLIER_QUEUE, { ...link, skipMetasUpdate: true });
    // The connection reports its own troubles, and a command that fails throws.
    for (const queue of [this.queue, this.earlier]) queue.on('error', () => undefined);
    this.idPrefix = `${createHash('sha256').update(resolve(jobFolder)).digest('hex').slice(0, 16)}-`;
  }

  async add(batch: Batch): Promise<string> {
    // With an id of its own, an add that is sent again after a reconnection adds nothing.
    const jobId = this.idPrefix + randomUUID();
    await this.queue.add('batch', batch, { jobId, removeOnComplete: { age: KEEP_SECONDS } });
    return jobId;
  }

  /** Those of earlier runs too. */
  async ids(): Promise<string[]> {
    for (const id of await this.idsIn(this.earlier)) this.earlierIds.add(id);
    return [...(await this.idsIn(this.queue)), ...this.earlierIds];
  }

  /** `over` is also the state of a batch that Redis has forgotten, or that waits in the earlier queue, where no worker looks. */
  async stateOf(id: string): Promise<'waiting' | 'active' | 'over'> {
    const state = await this.queue.getJobState(id);
    return state === 'waiting' || state === 'active' ? state : 'over';
  }

  async batch(id: string): Promise<Batch | undefined> {
    return batchSchema.safeParse((await this.queueOf(id).getJob(id))?.data).data;
  }

  async outcome(id: string): Promise<Outcome> {
    const job = await this.queueOf(id).getJob(id);
    if (!job || (this.earlierIds.has(id) && !job.finishedOn)) return { records: [] };
    const unreadable = { records: [], fault: 'Its answer cannot be read. Run one version everywhere.' };
    return outcomeSchema.safeParse(job.returnvalue).data ?? unreadable;
  }

  /** The names of the connected workers. None where Redis forbids CLIENT LIST, as some hosted ones do. */
  async workers(): Promise<string[]> {
    const clients = await this.queue.getWorkers().catch(() => []);
    return clients.flatMap(({ rawname }) => /:w:(.+)$/.exec(rawname ?? '')?.[1] ?? []);
  }

  /** False for a batch that a worker holds. */
  async remove(id: string): Promise<boolean> {
    const queue = this.queueOf(id);
    const isRemoved = (await queue.remove(id)) === 1;
    // BullMQ keeps a copy of each result in its event log, which nothing here reads.
    await queue.trimEvents(0);
    return isRemoved;
  }

  private async idsIn(queue: Queue<Batch, unknown>): Promise<string[]> {
    const ids = await queue.getRanges(['waiting', 'active', 'completed', 'failed'], 0, -1);
    return ids.filter((id) => id.startsWith(this.idPrefix));
  }

  private queueOf(id: string): Queue<Batch, unknown> {
    return this.earlierIds.has(id) ? this.earlier : this.queue;
  }
}
