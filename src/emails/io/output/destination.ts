import { createHash } from 'node:crypto';
import { type FileHandle, open, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { removeFile, replaceFile } from '../../../shared/busy-file.js';
import { errorCode, errorLine } from '../../../shared/error-code.js';

/** Where output goes. A file appears only on `commit`, and whole. */
export interface Destination {
  write(chunk: string | Uint8Array): Promise<void>;
  commit(): Promise<void>;
  /** Does nothing after `commit`. */
  discard(): Promise<void>;
}

const DISK_FULL = 'the disk is full. Free some space';
const LOCKED = 'it is open in another program, or not writable. Close it';
const CAUSES = new Map([
  ['ENOSPC', DISK_FULL],
  ['EDQUOT', DISK_FULL],
  ['EFBIG', 'it is too large for this disk or account. Choose another place'],
  ['EBUSY', LOCKED],
  ['EPERM', LOCKED],
]);

function explained(path: string, error: unknown): Error {
  const cause = CAUSES.get(errorCode(error)) ?? `${errorLine(error)}. Put that right`;
  const failure = new Error(`Cannot write ${path}: ${cause} and run the same command again.`, {
    cause: error,
  });
  return Object.assign(failure, { code: errorCode(error) });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Drafts that this process is writing. In a container, a killed run had the same process id as this one. */
const ownDrafts = new Set<string>();
let draftCount = 0;

async function sweepDrafts(folder: string, prefix: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(prefix)) continue;
    const [path, pid] = [join(folder, name), parseInt(name.slice(prefix.length), 10)];
    if (pid === process.pid ? !ownDrafts.has(path) : !isRunning(pid)) await removeFile(path);
  }
}

/** Writes a draft beside `path` and renames it. Drafts of killed runs are removed; a running export's are not. */
export async function fileDestination(path: string): Promise<Destination> {
  const explain = (error: unknown): never => {
    throw explained(path, error);
  };
  const target = await realpath(path).catch(() => path);
  const prefix = `.leadsieve-${createHash('sha256').update(basename(target)).digest('hex').slice(0, 8)}-`;
  const draft = join(dirname(target), `${prefix}${process.pid}-${draftCount++}.tmp`);
  await sweepDrafts(dirname(target), prefix).catch(explain);
  ownDrafts.add(draft);
  const mode = (await stat(target).catch(() => undefined))?.mode;
  const file: FileHandle = await open(draft, 'wx', mode).catch(explain);

  async function commit(): Promise<void> {
    await file.sync();
    await file.close();
    await replaceFile(draft, target);
  }
  return {
    write: (chunk) => file.appendFile(chunk).catch(explain),
    commit: () => commit().catch(explain),
    async discard() {
      await file.close().catch(() => undefined);
      await removeFile(draft);
      ownDrafts.delete(draft);
    },
  };
}

/** A reader that has seen enough, as `head` does, is no failure. */
export function streamDestination(stream: NodeJS.WritableStream, name: string): Destination {
  let isClosed = false;
  // The write's callback reports the error. Without a listener, its event would end the process.
  const ignore = (): void => undefined;
  stream.on('error', ignore);
  return {
    write: (chunk) =>
      new Promise((resolve, reject) => {
        if (isClosed) return resolve();
        stream.write(chunk, (error) => {
          isClosed = !!error;
          if (error && errorCode(error) !== 'EPIPE') reject(explained(name, error));
          else resolve();
        });
      }),
    commit: () => Promise.resolve(),
    discard() {
      if (!isClosed) stream.off('error', ignore);
      return Promise.resolve();
    },
  };
}
