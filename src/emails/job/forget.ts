import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../shared/busy-file.js';
import { siteRecordSchema } from '../result/site-record.js';
import { REVIEWS, reviewSchema } from '../review/reviews.js';
import type { Forgetting } from '../store/forgetting.js';
import { JobFolders, type JobListing } from './job-folders.js';
import { writeProgress } from './job-state.js';
import { JobWork } from './job-work.js';
import { MAIL_CHECKS, RECORDS } from './job.js';
import { pagesOf } from './storage/dataset-items.js';
import { FolderStorage } from './storage/folder-storage.js';

const mailCheckSchema = z.object({ domain: z.string() });

export interface Forgotten {
  sites: number;
  /** How many jobs held any of them. */
  jobs: number;
}

/** Writes a dataset again without the items that are due, and puts it in place whole. Says how many those were. */
async function rewrite(folder: string, name: string, isDue: (item: unknown) => boolean): Promise<number> {
  const path = join(folder, `${name}.jsonl`);
  if (!existsSync(path)) return 0;
  const storage = new FolderStorage(folder, 'read');
  const draft = await open(`${path}.draft`, 'w');
  let removed = 0;
  try {
    for await (const items of pagesOf(storage.openDataset(name))) {
      const kept = items.filter((item) => !isDue(item));
      removed += items.length - kept.length;
      await draft.writeFile(kept.map((item) => `${JSON.stringify(item)}\n`).join(''));
    }
    await draft.sync();
  } finally {
    storage.close();
    await draft.close();
  }
  await replaceFile(`${path}.draft`, path);
  return removed;
}

/** Adds the keys of the sites that it erases to `keys`. True if the job held any. */
async function forgetInJob(
  folders: JobFolders,
  listing: JobListing,
  what: Forgetting,
  keys: Set<string>,
): Promise<boolean> {
  const { id, state } = listing;
  const folder = folders.folderOf(id);
  const isDue = (item: unknown): boolean => {
    const record = siteRecordSchema.safeParse(item).data;
    if (!record || !what.covers({ checkedAt: state.createdAt, ...record })) return false;
    keys.add(record.site.key);
    return true;
  };
  const removed = await rewrite(folder, RECORDS, isDue);
  await rewrite(folder, MAIL_CHECKS, (item) =>
    what.coversHost(mailCheckSchema.safeParse(item).data?.domain ?? ''),
  );
  // A review outlives a fresh run, so it may name an address that no record has.
  await rewrite(folder, REVIEWS, (item) => {
    const review = reviewSchema.safeParse(item).data;
    return !!review && ((removed > 0 && keys.has(review.site)) || what.namesAddress(review.email));
  });
  if (removed === 0) return false;

  state.retryBefore = null;
  state.witnesses = state.witnesses.filter((origin) => !what.coversHost(new URL(origin).hostname));
  await folders.reading(listing, async (job) => {
    await job.saveState();
    await writeProgress(job.storage.keyValueStore, (await JobWork.plan(job)).progress);
  });
  return true;
}

/** Erases what was read from some sites: from the memory, and from every job. The users' own rows stay. */
export async function forget(storageDir: string, what: Forgetting): Promise<Forgotten> {
  const folders = new JobFolders(storageDir);
  const keys = new Set(what.inMemory(storageDir));
  const listings = await folders.list();
  let jobs = 0;
  // A running job refuses, so it comes last.
  for (const listing of listings.sort((a, b) => Number(a.isRunning) - Number(b.isRunning)))
    if (await folders.locking(listing.id, () => forgetInJob(folders, listing, what, keys))) jobs++;
  return { sites: keys.size, jobs };
}
