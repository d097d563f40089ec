import { setTimeout as sleep } from 'node:timers/promises';

const SAVE_EVERY_MS = 3000;

/**
 * Runs `crawl`, and `save` beside it: now and then, and at the end, however that comes. On an abort the
 * save does not wait for the browser to close, since a migration gives only seconds.
 */
export async function crawlAndSave(
  crawl: (signal: AbortSignal) => Promise<void>,
  save: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const ending = new AbortController();
  const either = AbortSignal.any([signal, ending.signal]);
  const keepSaving = async (): Promise<void> => {
    for (let isLast = false; !isLast;) {
      await sleep(SAVE_EVERY_MS, undefined, { signal: either }).catch(() => undefined);
      isLast = either.aborted;
      await save();
    }
  };
  const results = await Promise.allSettled([
    keepSaving().catch((error: unknown) => {
      ending.abort(error);
      throw error;
    }),
    crawl(either).finally(() => ending.abort()),
  ]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
