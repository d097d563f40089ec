import { createHash, randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { type Batch, batchSchema, type Outcome, outcomeSchema, QUEUE } from './batch.js';

/** How long results wait for a submitter that does not come back. */
const KEEP_SECONDS = 7 * 24 * 3600;

/** One job's batches, in the queue that all jobs share. */
export class BatchQueue {
  private readonly queue: Queue<Batch, unknown>;
  private readonly idPrefix: string;

  constructor(connection: Redis, jobFolder: string) {
    this.queue = new Queue(QUEUE.name, { connection, prefix: QUEUE.prefix });
    // The connection reports its own troubles, and a command that fails throws.
    this.queue.on('error', () => undefined);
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
    const ids = await this.queue.getRanges(['waiting', 'active', 'completed', 'failed'], 0, -1);
    return ids.filter((id) => id.startsWith(this.idPrefix));
  }

  /** `over` is also the state of a batch that Redis has forgotten. */
  async stateOf(id: string): Promise<'waiting' | 'active' | 'over'> {
    const state = await this.queue.getJobState(id);
    return state === 'waiting' || state === 'active' ? state : 'over';
  }

  async batch(id: string): Promise<Batch | undefined> {
    return batchSchema.safeParse((await this.queue.getJob(id))?.data).data;
  }

  async outcome(id: string): Promise<Outcome> {
    const job = await this.queue.getJob(id);
    if (!job) return { records: [] };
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
    const isRemoved = (await this.queue.remove(id)) === 1;
    // BullMQ keeps a copy of each result in its event log, which nothing here reads.
    await this.queue.trimEvents(0);
    return isRemoved;
  }
}
