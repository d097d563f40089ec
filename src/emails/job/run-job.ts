import type { Searcher } from '../engine/work.js';
import { type Progress, writeProgress } from './job-state.js';
import { JobWork, type Planning } from './job-work.js';
import type { Job } from './job.js';

const REPORT_EVERY_MS = 500;
const REPORTS_PER_SAVE = 4;

export interface JobRun extends Planning {
  searcher: Searcher;
  /** Called before the search, twice a second during it, and after it. `remembered` sites are among the done. */
  onProgress?: (progress: Progress, remembered: number) => void;
}

/** Searches what is left of a job. However that ends, the job can be resumed. */
export async function runJob(job: Job, run: JobRun): Promise<{ remembered: number }> {
  const work = await JobWork.plan(job, run);
  const { progress, remembered } = work;
  const report = (): void => run.onProgress?.(progress, remembered);
  const store = job.storage.keyValueStore;
  let saving = writeProgress(store, progress);
  await saving;
  report();

  let reports = 0;
  const ticker = setInterval(() => {
    report();
    // This count is only for `status`. A full disk is reported by the next record.
    if (++reports % REPORTS_PER_SAVE === 0)
      saving = saving.then(() => writeProgress(store, progress)).catch(() => undefined);
  }, REPORT_EVERY_MS);
  try {
    if (work.size > 0)
      job.state.browserUnavailable = (await run.searcher.searchAll(work, run.signal)).browserUnavailable;
    job.state.retryBefore = null;
    return { remembered };
  } finally {
    clearInterval(ticker);
    report();
    await saving;
    await job.saveState();
    await writeProgress(store, progress);
  }
}
