import {
  checkReportTarget,
  checkTarget,
  exportOptionsSchema,
  JobFolders,
  STDOUT,
  writeJob,
} from '../../emails/index.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';
import { chooseJob } from './job-choice.js';
import { printSummary } from './summary.js';
import { readSuppressFlags, suppressFlags, warnOfDroppedLists } from './suppress-flag.js';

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
  const listing = chooseJob(await folders.list(), name, storageDir);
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
