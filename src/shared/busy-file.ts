import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './error-code.js';

const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1500, 2000];

export const isBusy = (error: unknown): boolean => /^(?:EPERM|EACCES|EBUSY)$/.test(errorCode(error));

/** Windows refuses to replace or remove a file while a virus scanner, an indexer or any reader has it open. */
async function whenFree(action: () => Promise<void>): Promise<void> {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return await action();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    await sleep(pause);
  }
  return action();
}

/** Puts a draft in the place of a file, which need not exist. */
export function replaceFile(draft: string, path: string): Promise<void> {
  return whenFree(() => rename(draft, path));
}

/** Removes a file, which need not exist. */
export function removeFile(path: string): Promise<void> {
  return whenFree(() => rm(path, { force: true }));
}
