import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isBusy, replaceFile } from '../../shared/busy-file.js';
import { errorCode } from '../../shared/error-code.js';
import { type LockHolder, ProcessLock } from '../../shared/process-lock.js';
import { ScratchFolder } from '../../shared/scratch-folder.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Table } from '../io/input/table.js';
import { type JobState, type Progress, readProgress, readState, type Settings } from './job-state.js';
import { Job, ROWS_FILE } from './job.js';
import { type JobRunRequest, withOpenJob } from './open-job.js';
import { spoolRows } from './row-spool.js';
import { FolderStorage } from './storage/folder-storage.js';

const LOCKS = 'locks';
const JOB_ID = /^[\da-f]+$/;

export interface JobRequest extends JobRunRequest {
  table: Table;
  title: string;
  inputPath?: string;
}

export interface JobListing {
  id: string;
  state: JobState;
  progress: Progress | undefined;
  isRunning: boolean;
}

export class JobRunningError extends UsageError {
  constructor(
    readonly jobId: string,
    readonly holder: LockHolder,
    /** What the hinted command must repeat. */
    flags = '',
  ) {
    super(
      `Job ${jobId} is already running, as process ${holder.pid} on ${holder.host}. Wait for it or stop it; "leadsieve export${flags}" writes what it has so far.`,
    );
  }
}

/** The jobs in one storage folder. A job's id comes from its input, so the same input finds its job again. */
export class JobFolders {
  private readonly root: string;

  constructor(private readonly storageDir: string) {
    this.root = join(storageDir, 'jobs');
  }

  folderOf(id: string): string {
    return join(this.root, id);
  }

  /** Opens the input's job, new or not, and holds its lock while `use` runs. */
  async withJob<T>(request: JobRequest, use: (job: Job) => Promise<T>): Promise<T> {
    const { table, title, inputPath, signal } = request;
    const incoming = await this.makeScratch();
    try {
      const { id, rows } = await spoolRows(table, join(incoming.path, ROWS_FILE), signal);
      return await this.locking(id, async () => {
        const path = join(this.folderOf(id), ROWS_FILE);
        await replaceFile(join(incoming.path, ROWS_FILE), path).catch((error: unknown) => {
          // On Windows an export keeps the earlier copy in place, and that holds the same rows.
          if (!isBusy(error) || !existsSync(path)) throw error;
        });
        const list = { title, rows, inputPath: inputPath && resolve(inputPath), layout: table.layout() };
        return withOpenJob(this.folderOf(id), list, request, use);
      });
    } finally {
      await incoming.remove();
    }
  }

  /** Opens a job by its id, under the settings of its last run as far as none are given. */
  async resume<T>(
    id: string,
    request: Omit<JobRunRequest, 'settings'> & { settings?: Partial<Settings> },
    use: (job: Job) => Promise<T>,
  ): Promise<T> {
    const { state } = (await this.find(id)) ?? {};
    if (!state) throw new UsageError(`There is no job "${id}" in ${this.storageDir}.`);
    const settings = { ...state.settings, ...request.settings };
    return this.locking(id, () => withOpenJob(this.folderOf(id), state, { ...request, settings }, use));
  }

  /** Opens a job as it is now, without its lock. */
  async reading<T>({ id, state }: JobListing, use: (job: Job) => Promise<T>): Promise<T> {
    const storage = new FolderStorage(this.folderOf(id), 'read');
    try {
      return await use(await Job.load(this.folderOf(id), storage, state));
    } finally {
      storage.close();
    }
  }

  /** Holds a job's lock while `use` runs. Throws `JobRunningError` if another has it. */
  async locking<T>(id: string, use: () => Promise<T>): Promise<T> {
    const lock = await ProcessLock.acquire(
      join(this.folderOf(id), LOCKS),
      (holder) => new JobRunningError(id, holder),
    );
    return use().finally(() => lock.release());
  }

  async find(id: string): Promise<JobListing | undefined> {
    if (!JOB_ID.test(id)) return undefined;
    const store = new FolderStorage(this.folderOf(id), 'read').keyValueStore;
    const state = await readState(store);
    if (!state) return undefined;
    const isRunning = (await ProcessLock.holderOf(join(this.folderOf(id), LOCKS))) !== undefined;
    return { id, state, progress: await readProgress(store), isRunning };
  }

  /** The latest first. */
  async list(): Promise<JobListing[]> {
    const jobs: JobListing[] = [];
    for (const id of existsSync(this.root) ? await readdir(this.root) : []) {
      const job = await this.find(id);
      if (job) jobs.push(job);
    }
    return jobs.sort((a, b) => b.state.updatedAt.localeCompare(a.state.updatedAt));
  }

  /** Deletes a job's folder. What its sites showed stays in the memory. */
  async remove(id: string): Promise<void> {
    if (await this.find(id))
      await this.locking(id, () => rm(this.folderOf(id), { recursive: true, maxRetries: 5 }));
  }

  /** Says at the start what would else fail only with the first job. */
  async checkWritable(): Promise<void> {
    await (await this.makeScratch()).remove();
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
