import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobFolders, JobListing } from '../job/job-folders.js';
import { RECORDS, ROWS_FILE } from '../job/job.js';

/** Changes with whatever would change the rows that a `JobTable` has read, other than a new record. */
export async function tableVersion(folders: JobFolders, { id, state }: JobListing): Promise<string> {
  const files = [ROWS_FILE, `${RECORDS}.jsonl`].map((name) =>
    stat(join(folders.folderOf(id), name), { bigint: true }),
  );
  const identities = (await Promise.all(files)).map(({ ino }) => String(ino));
  return JSON.stringify([identities, state.createdAt, state.settings, state.browserUnavailable]);
}
