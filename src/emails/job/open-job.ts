import { join } from 'node:path';
import { removeFile } from '../../shared/busy-file.js';
import { JOB_FORMAT, type JobState, readState, type Settings } from './job-state.js';
import { Job, MAIL_CHECKS, RECORDS } from './job.js';
import { FolderStorage } from './storage/folder-storage.js';
import { SuppressFiles } from './suppress-files.js';

/** How one run wants a job done. */
export interface JobRunRequest {
  settings: Settings;
  /** Whether the job's own suppression lists stay. For a caller that has no way to give them again. */
  keepsLists?: boolean;
  fresh?: boolean;
  retryErrors?: boolean;
  signal?: AbortSignal;
}

/** Opens a job's folder for a run. The caller holds its lock. */
export async function withOpenJob<T>(
  folder: string,
  { title, inputPath, layout, rows }: Pick<JobState, 'title' | 'inputPath' | 'layout' | 'rows'>,
  { settings, keepsLists, fresh, retryErrors, signal }: JobRunRequest,
  use: (job: Job) => Promise<T>,
): Promise<T> {
  const storage = new FolderStorage(folder, 'write');
  try {
    const earlier = await readState(storage.keyValueStore);
    if (earlier) await new SuppressFiles(storage.keyValueStore).carryOver(earlier.settings);
    if (fresh) for (const name of [RECORDS, MAIL_CHECKS]) await removeFile(join(folder, `${name}.jsonl`));
    const kept = fresh ? undefined : earlier;
    const { suppressed, suppressFiles } = (keepsLists && earlier?.settings) || settings;
    const now = new Date().toISOString();
    const dataset = storage.openDataset(RECORDS);
    const state: JobState = {
      format: JOB_FORMAT,
      title,
      inputPath,
      layout,
      rows,
      createdAt: kept?.createdAt ?? now,
      updatedAt: now,
      freshSince: fresh ? now : kept?.freshSince,
      settings: { ...settings, suppressed, suppressFiles },
      browserUnavailable: false,
      retryBefore: retryErrors ? (kept?.retryBefore ?? (await dataset.getInfo())?.itemCount ?? 0) : null,
      witnesses: earlier?.witnesses ?? [],
    };
    const job = await Job.load(folder, storage, state, dataset, signal);
    await job.saveState();
    return await use(job);
  } finally {
    storage.close();
  }
}
