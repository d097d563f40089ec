import { z } from 'zod';
import { JobFolders, type JobListing, storageOptionsSchema } from '../../emails/index.js';
import { printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import { count, textTable } from '../text-table.js';
import type { Flags } from '../common-flags.js';

export const statusOptionsSchema = storageOptionsSchema.extend({ json: z.boolean().default(false) });

function stateOf({ isRunning, progress, state }: JobListing): string {
  if (isRunning) return 'running';
  if (progress && progress.done === progress.sites) return 'finished';
  return state.browserUnavailable ? 'needs_browser' : 'interrupted';
}

export async function runStatus(flags: Flags): Promise<void> {
  const { storageDir, json } = parseOptions(statusOptionsSchema, flags);
  const jobs = (await new JobFolders(storageDir).list()).map((job) => ({
    id: job.id,
    input: job.state.title,
    state: stateOf(job),
    rows: job.state.rows,
    ...(job.progress ?? { sites: 0, done: 0, found: 0 }),
    updated_at: job.state.updatedAt,
  }));
  if (json) return console.log(JSON.stringify(jobs, null, 2));
  if (jobs.length === 0)
    return console.log(`No jobs in ${printable(storageDir)}. Start one with: leadsieve leads.csv`);
  const rows = jobs.map(({ id, input, state, rows, sites, done, found, updated_at }) => [
    id,
    input,
    state,
    count(rows),
    `${count(done)} of ${count(sites)}`,
    count(found),
    updated_at.slice(0, 16).replace('T', ' '),
  ]);
  console.log(
    textTable([['JOB', 'INPUT', 'STATE', 'ROWS', 'SITES DONE', 'FOUND', 'LAST RUN (UTC)'], ...rows]),
  );
}
