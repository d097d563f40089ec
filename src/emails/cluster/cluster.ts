import type { Log } from '@apify/log';
import { unlessAborted } from '../../shared/unless-aborted.js';
import type { Searcher } from '../engine/work.js';
import type { JobOptions } from '../job/job-options.js';
import { BatchQueue } from './batch-queue.js';
import { batchOptionsSchema } from './batch.js';
import { connect, placeOf, type RedisLink } from './connection.js';
import { Submitter } from './submitter.js';

const PATIENCE_MINUTES = 5;
const CLEAN_UP_MS = 5000;

/** The workers behind one Redis, as a submitter sees them. */
export class Cluster {
  private readonly gone = new AbortController();
  private patience?: NodeJS.Timeout;

  private constructor(
    private readonly redis: RedisLink,
    private readonly log: Log,
    place: string,
  ) {
    const message = `Redis at ${place} has been away for ${PATIENCE_MINUTES} minutes. Run the same command once it is back.`;
    redis.connection.on('reconnecting', () => {
      this.patience ??= setTimeout(() => this.gone.abort(new Error(message)), PATIENCE_MINUTES * 60_000);
    });
    redis.connection.on('ready', () => {
      clearTimeout(this.patience);
      this.patience = undefined;
    });
  }

  static async connect(url: string, log: Log): Promise<Cluster> {
    return new Cluster(await connect(url, log), log, placeOf(url));
  }

  /** Has the workers search a job's sites. */
  searcherFor(jobFolder: string, jobOptions: JobOptions): Searcher {
    const searchAll: Searcher['searchAll'] = async (work, interrupted) => {
      const signal = AbortSignal.any([this.gone.signal, ...(interrupted ? [interrupted] : [])]);
      const options = batchOptionsSchema.parse(jobOptions);
      const queue = new BatchQueue(this.redis, jobFolder);
      try {
        const submitter = new Submitter(queue, work, {
          options,
          fresh: jobOptions.fresh,
          log: this.log,
          signal,
        });
        return await unlessAborted(submitter.run(), signal);
      } catch (error) {
        // The next run takes over what is begun or done. The rest should not keep the workers busy.
        await this.removeBatches(queue, async (id) => (await queue.stateOf(id)) === 'waiting');
        throw error;
      }
    };
    return { searchAll };
  }

  /** Removes what is left of a finished job, such as the batches that an old snapshot of Redis brought back. */
  forget(jobFolder: string): Promise<void> {
    return this.removeBatches(new BatchQueue(this.redis, jobFolder), () => Promise.resolve(true));
  }

  close(): void {
    clearTimeout(this.patience);
    this.redis.connection.disconnect();
  }

  /** The job's results are on disk, so a Redis that does not answer now is no reason to fail. */
  private async removeBatches(queue: BatchQueue, isDue: (id: string) => Promise<boolean>): Promise<void> {
    const remove = async (): Promise<void> => {
      for (const id of await queue.ids()) if (await isDue(id)) await queue.remove(id);
    };
    await unlessAborted(remove(), AbortSignal.timeout(CLEAN_UP_MS)).catch(() =>
      this.log.warning('Some batches could not be removed from Redis. The next run removes them.'),
    );
  }
}
