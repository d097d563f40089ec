import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { allUsers, chooseUser, openAccount } from '../accounts/users.js';
import { loggable } from '../fault.js';
import type { Runtime } from '../runtime.js';
import { previewScan, scanAccount } from '../scanner/scan.js';
import { failedLists, listsToReview } from '../scanner/unfinished.js';
import { UserLog } from '../user-log.js';
import type { scanOptions } from './options.js';
import { print, withRuntime } from './set-up.js';

type ScanOptions = z.output<typeof scanOptions>;

/** One user's failure does not keep the others waiting. Returns whether there was none. */
async function scanUsers(runtime: Runtime, options: ScanOptions, signal: AbortSignal): Promise<boolean> {
  const { db, vault, log } = runtime;
  const users = options.user === undefined ? await allUsers(db) : [await chooseUser(db, options.user)];
  if (users.length === 0) throw new UsageError('There is no mailbox to scan. Start with "unsubscribe add".');
  let isClean = true;
  for (const user of users) {
    const bounds = { ...options, signal };
    try {
      const account = openAccount(db, vault, user);
      await (options.dryRun
        ? previewScan(runtime, account, bounds, print)
        : scanAccount(runtime, account, bounds));
      const failed = options.watch ? [] : await failedLists(runtime, account);
      if (failed.length > 0) new UserLog(log, user.id).failedLists(failed.length);
      const waiting = options.watch ? [] : await listsToReview(db, user.id);
      if (waiting.length > 0) new UserLog(log, user.id).listsToReview(waiting.length);
    } catch (error) {
      signal.throwIfAborted();
      new UserLog(log, user.id).failure(error);
      isClean = false;
    }
  }
  return isClean;
}

/** Returns whether every mailbox was scanned. With `watch` it ends only by the signal. */
export function scan(options: ScanOptions, signal: AbortSignal): Promise<boolean> {
  if (options.watch && options.dryRun) {
    throw new UsageError(
      'A dry run keeps no checkpoint, so it cannot watch. Leave out --watch or --dry-run.',
    );
  }
  // A scan makes much garbage and keeps little. Left alone, V8 lets it grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=30');
  return withRuntime(options, async (runtime) => {
    for (let { retryErrors } = options; ; retryErrors = false) {
      const isClean = await scanUsers(runtime, { ...options, retryErrors }, signal).catch(
        (error: unknown) => {
          if (error instanceof UsageError || signal.aborted) throw error;
          runtime.log.error(`[Unsubscribe] ${loggable(error)}`);
          return false;
        },
      );
      if (!options.watch) return isClean;
      await sleep(options.interval * 1000, undefined, { signal });
    }
  });
}
