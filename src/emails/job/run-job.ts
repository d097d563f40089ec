import type { CrawlEnd, Work } from '../engine/work.js';
import { type Progress, writeProgress } from './job-state.js';
import { JobWork } from './job-work.js';
import type { Job } from './job.js';

const REPORT_EVERY_MS = 500;
const REPORTS_PER_SAVE = 4;

export interface JobRun {
  /** Does the work: on this machine, or on others. */
  crawl: (work: Work) => Promise<CrawlEnd>;
  /** Called before the crawl, twice a second during it, and after it. */
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** Crawls what is left of a job. However that ends, the job can be resumed. */
export async function runJob(job: Job, { crawl, onProgress, signal }: JobRun): Promise<void> {
  const work = await JobWork.plan(job, signal);
  const store = job.storage.keyValueStore;
  let saving = writeProgress(store, work.progress);
  await saving;
  onProgress?.(work.progress);

  let reports = 0;
  const ticker = setInterval(() => {
    onProgress?.(work.progress);
    // This count is only for `status`. A full disk is reported by the next record.
    if (++reports % REPORTS_PER_SAVE === 0)
      saving = saving.then(() => writeProgress(store, work.progress)).catch(() => undefined);
  }, REPORT_EVERY_MS);
  try {
    if (!work.isFinished) job.state.browserUnavailable = (await crawl(work)).browserUnavailable;
    job.state.retryBefore = null;
  } finally {
    clearInterval(ticker);
    onProgress?.(work.progress);
    await saving;
    await job.saveState();
    await writeProgress(store, work.progress);
  }
}
