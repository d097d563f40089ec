import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { errorCode } from '../../shared/error-code.js';
import { ProcessLock } from '../../shared/process-lock.js';
import { ScratchFolder } from '../../shared/scratch-folder.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Table } from '../io/input/table.js';
import {
  JOB_FORMAT,
  type JobState,
  type Progress,
  readProgress,
  readState,
  type Settings,
} from './job-state.js';
import { Job, MAIL_CHECKS, RECORDS, ROWS_FILE } from './job.js';
import { spoolRows } from './row-spool.js';
import { FolderStorage } from './storage/folder-storage.js';

const LOCKS = 'locks';

export interface JobRequest {
  table: Table;
  title: string;
  inputPath?: string;
  settings: Settings;
  fresh?: boolean;
  retryErrors?: boolean;
  signal?: AbortSignal;
}

export interface JobListing {
  id: string;
  state: JobState;
  progress: Progress | undefined;
  isRunning: boolean;
}

/** The jobs in one storage folder. A job's id comes from its input, so the same input finds its job again. */
export class JobFolders {
  private readonly root: string;

  constructor(private readonly storageDir: string) {
    this.root = join(storageDir, 'jobs');
  }

  /** Opens the input's job, new or not, and holds its lock while `use` runs. */
  async withJob<T>(request: JobRequest, use: (job: Job) => Promise<T>): Promise<T> {
    const { folder, rows, lock } = await this.takeIn(request);
    const storage = new FolderStorage(folder, 'write');
    try {
      const earlier = await readState(storage.keyValueStore);
      if (request.fresh)
        for (const name of [RECORDS, MAIL_CHECKS]) await rm(join(folder, `${name}.jsonl`), { force: true });
      const dataset = storage.openDataset(RECORDS);
      const kept = request.fresh ? undefined : earlier;
      const state: JobState = {
        format: JOB_FORMAT,
        title: request.title,
        inputPath: request.inputPath && resolve(request.inputPath),
        layout: request.table.layout(),
        rows,
        updatedAt: new Date().toISOString(),
        settings: request.settings,
        browserUnavailable: false,
        retryBefore: request.retryErrors
          ? (kept?.retryBefore ?? (await dataset.getInfo())?.itemCount ?? 0)
          : null,
        witnesses: earlier?.witnesses ?? [],
      };
      const job = await Job.load(folder, storage, state, dataset, request.signal);
      await job.saveState();
      return await use(job);
    } finally {
      storage.close();
      await lock.release();
    }
  }

  /** Opens a job as it is now, without its lock. */
  async reading<T>({ id, state }: JobListing, use: (job: Job) => Promise<T>): Promise<T> {
    const folder = join(this.root, id);
    const storage = new FolderStorage(folder, 'read');
    try {
      return await use(await Job.load(folder, storage, state, storage.openDataset(RECORDS)));
    } finally {
      storage.close();
    }
  }

  /** The latest first. */
  async list(): Promise<JobListing[]> {
    const jobs: JobListing[] = [];
    for (const id of existsSync(this.root) ? await readdir(this.root) : []) {
      const store = new FolderStorage(join(this.root, id), 'read').keyValueStore;
      const state = await readState(store);
      if (!state) continue;
      const isRunning = (await ProcessLock.holderOf(join(this.root, id, LOCKS))) !== undefined;
      jobs.push({ id, state, progress: await readProgress(store), isRunning });
    }
    return jobs.sort((a, b) => b.state.updatedAt.localeCompare(a.state.updatedAt));
  }

  private async takeIn({
    table,
    signal,
  }: JobRequest): Promise<{ folder: string; rows: number; lock: ProcessLock }> {
    const incoming = await this.makeScratch();
    try {
      const { id, rows } = await spoolRows(table, join(incoming.path, ROWS_FILE), signal);
      const folder = join(this.root, id);
      const lock = await ProcessLock.acquire(
        join(folder, LOCKS),
        ({ pid, host }) =>
          new UsageError(
            `Job ${id} is already running, as process ${pid} on ${host}. Wait for it or stop it; "leadsieve export" writes what it has so far.`,
          ),
      );
      await rename(join(incoming.path, ROWS_FILE), join(folder, ROWS_FILE));
      return { folder, rows, lock };
    } finally {
      await incoming.remove();
    }
  }

  private async makeScratch(): Promise<ScratchFolder> {
    try {
      await mkdir(this.root, { recursive: true });
      return await ScratchFolder.create(this.root);
    } catch (error) {
      if (!/^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)$/.test(errorCode(error))) throw error;
      throw new UsageError(
        `Cannot keep jobs in ${this.storageDir} (${errorCode(error)}). Give a writable folder with --storage-dir.`,
      );
    }
  }
}
