import type { Log } from '@apify/log';
import { Actor } from 'apify';
import { count } from '../cli/text-table.js';
import { type Job, JobFolders, mailCheckOf, runJob } from '../emails/index.js';
import { ScratchFolder } from '../shared/scratch-folder.js';
import { type Input, settingsOf } from './input.js';
import { ownList, type RunList, shardList } from './list-of-run.js';
import { OutputDataset } from './output-dataset.js';
import { storeOutputFiles } from './output-files.js';
import { ownCrawl } from './own-crawl.js';
import { RecordMirror } from './record-mirror.js';
import { RowPublisher } from './row-publisher.js';
import type { RunStatus } from './run-status.js';
import { crawlAndSave } from './saved-crawl.js';
import { followParent } from './shards/parent-watch.js';
import { shardedCrawl } from './shards/sharded-crawl.js';
import { Stop } from './stop.js';
import { OUTPUT_KEYS } from './store-keys.js';

export interface RunContext {
  input: Input;
  status: RunStatus;
  log: Log;
  signal: AbortSignal;
}

/** The job's folder is only a cache: each start fills a new one from the platform's storages. */
async function withJob<T>(
  list: RunList,
  { input, signal }: RunContext,
  use: (job: Job, mirrorRecords: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const mirror = new RecordMirror(await Actor.openKeyValueStore());
  const scratch = await ScratchFolder.create();
  try {
    const request = { ...list, settings: settingsOf(input), signal };
    return await new JobFolders(scratch.path).withJob(request, async (job) => {
      await mirror.restore(job.records, signal);
      return use(job, () => mirror.catchUp(job.records));
    });
  } finally {
    await scratch.remove();
  }
}

/** A run that a user has started. It gives the last status message. */
export async function runWholeList(context: RunContext): Promise<string> {
  const { input, status, log, signal } = context;
  const store = await Actor.openKeyValueStore();
  const isSharded = input.shards > 1 && Actor.isAtHome();
  if (input.shards > 1 && !isSharded)
    log.warning('"shards" needs the platform. This run does the whole list.');

  return withJob(await ownList(store, input, log, signal), context, async (job, mirrorRecords) => {
    const mailCheck = await mailCheckOf(job, input.dnsServer);
    const publisher = new RowPublisher(job, await OutputDataset.open(), mailCheck);
    // The children keep the records of a sharded run.
    const keepRecords = isSharded ? () => Promise.resolve() : mirrorRecords;
    const save = (): Promise<void> => keepRecords().then(() => publisher.publish(keepRecords));
    const search = async (signal: AbortSignal): Promise<void> => {
      const crawl = isSharded
        ? { searcher: shardedCrawl(job, input, log, signal) }
        : await ownCrawl(input, log);
      await runJob(job, { ...crawl, signal, onProgress: status.showProgress });
    };
    try {
      await crawlAndSave(search, save, signal);
    } catch (error) {
      const reason: unknown = signal.reason;
      if (reason instanceof Stop && reason.event === 'aborting')
        await storeOutputFiles(job, store, input.dnsServer);
      throw error;
    }
    signal.throwIfAborted();
    if (publisher.unpublished > 0) throw new Error(`${count(publisher.unpublished, 'row')} got no answer.`);
    const { rows, byStatus } = await storeOutputFiles(job, store, input.dnsServer);
    const where = Actor.isAtHome() ? '' : ` See ${OUTPUT_KEYS.csv}, beside INPUT.json.`;
    return `Found an address for ${count(byStatus.found)} of ${count(rows, 'row')}.${where}`;
  });
}

/** A child run. Its output is its site records, which the parent reads and turns into rows. */
export async function runShard(parentStoreId: string, index: number, context: RunContext): Promise<string> {
  const { input, status, log, signal } = context;
  return withJob(await shardList(parentStoreId, index), context, async (job, mirrorRecords) => {
    const search = async (signal: AbortSignal): Promise<void> => {
      void followParent(input.parentRunId, log, signal);
      const crawl = await ownCrawl(input, log);
      await runJob(job, { ...crawl, signal, onProgress: status.showProgress });
    };
    await crawlAndSave(search, mirrorRecords, signal);
    return `${job.state.title} is done. Its rows are in the parent run's dataset.`;
  });
}
