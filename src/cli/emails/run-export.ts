import { basename } from 'node:path';
import { JobFolders, type JobListing } from '../../emails/job/job-folders.js';
import { exportOptionsSchema } from '../../emails/job/job-options.js';
import { writeJob } from '../../emails/job/write-job.js';
import { checkReportTarget, checkTarget, STDOUT } from '../../emails/io/output/target.js';
import { parseOptions } from '../../shared/parse-options.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Flags } from '../common-flags.js';
import { printSummary } from './summary.js';
import { readSuppressFlags, suppressFlags, warnOfDroppedLists } from './suppress-flag.js';

function choose(jobs: JobListing[], name: string | undefined, storageDir: string): JobListing {
  if (jobs.length === 0)
    throw new UsageError(`There is no job in ${storageDir}. Name another folder with --storage-dir.`);
  const matches = jobs.filter(
    ({ id, state }) => !name || id.startsWith(name) || state.title === basename(name),
  );
  if (matches.length === 1 && matches[0]) return matches[0];
  const choices = (matches.length > 0 ? matches : jobs)
    .slice(0, 5)
    .map(({ id, state }) => `${id} (${state.title})`);
  const problem = matches.length > 0 ? 'There are several jobs' : `There is no job "${name}"`;
  throw new UsageError(`${problem} in ${storageDir}. Name one by its id: ${choices.join(', ')}.`);
}

export async function runExport(name: string | undefined, flags: Flags, signal: AbortSignal): Promise<void> {
  const {
    storageDir,
    out = STDOUT,
    format,
    report,
    suppress,
    dnsServer,
  } = parseOptions(exportOptionsSchema, flags);
  const folders = new JobFolders(storageDir);
  const listing = choose(await folders.list(), name, storageDir);
  const usedPaths = [listing.state.inputPath ?? [], suppress, listing.state.settings.suppressFiles].flat();
  await checkTarget(out, usedPaths, format);
  if (report) await checkReportTarget(report, [...usedPaths, out]);

  const { settings } = listing.state;
  Object.assign(settings, await readSuppressFlags(suppress, settings));
  await folders.reading(listing, async (job) => {
    const summary = await writeJob(job, { out, format, report, dnsServer, signal });
    printSummary(summary, { out, report, flags: suppressFlags(settings.suppressFiles) });
    await warnOfDroppedLists(job);
  });
}
