import {
  checkReportTarget,
  checkTarget,
  type Cluster,
  defaultTarget,
  engineOnDemand,
  type Job,
  JobFolders,
  type JobOptions,
  jobOptionsSchema,
  type JobRun,
  JobRunningError,
  loadCluster,
  openTable,
  type Progress,
  runJob,
  type Searcher,
  settingsSchema,
  SiteMemory,
  STDOUT,
  type TableLayout,
  writeJob,
} from '../../emails/index.js';
import { createLog, printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import { quoted } from '../../shared/table/names.js';
import { count } from '../text-table.js';
import type { Flags } from '../common-flags.js';
import { keepHeapLean } from '../lean-heap.js';
import { sourceOf } from './input-source.js';
import { noticePrinter, ProgressDisplay } from './progress.js';
import { printSummary } from './summary.js';
import { readSuppressFlags, suppressFlags, warnOfDroppedLists } from './suppress-flag.js';

/** As a shell makes for `<(command)`. Nothing can be written beside it. */
const DESCRIPTOR_PATH = /^\/(?:dev\/stdin$|(?:dev|proc\/self)\/fd\/)/;
/** So many sites take minutes. */
const LONG_LIST = 5000;

function ownEngine(options: JobOptions): Searcher {
  // On a terminal the bar says enough, and a line per site would scroll it away.
  const log = createLog(options.logLevel ?? (process.stderr.isTTY ? 'error' : 'info'));
  return engineOnDemand(options, { log, onNotice: noticePrinter(options) });
}

async function clusterFor({ redis, logLevel = 'info' }: JobOptions): Promise<Cluster | undefined> {
  if (!redis) return undefined;
  return (await loadCluster()).Cluster.connect(redis, createLog(logLevel));
}

function columnNote({ columns, websiteColumn, websiteColumns = [] }: TableLayout): string[] {
  if (columns.length === 1) return [];
  if (websiteColumns.length > 1) {
    const names = quoted(websiteColumns.map((column) => columns[column] ?? ''));
    return [
      `Each row's website is the first that is filled of ${names}. To use one column only, use --column.`,
    ];
  }
  return [
    `The websites are in column ${websiteColumn + 1}, "${columns[websiteColumn]}". To choose another, use --column.`,
  ];
}

async function crawlWithProgress(
  job: Job,
  run: JobRun,
  say?: (line: string) => void,
): Promise<{ remembered: number }> {
  const display = say && new ProgressDisplay(say);
  let isAnnounced = false;
  const onProgress = (progress: Progress, remembered: number): void => {
    const { sites, done } = progress;
    const resumed = done > remembered ? `, ${count(done - remembered)} done in an earlier run` : '';
    const known = remembered > 0 ? `, ${count(remembered)} remembered` : '';
    if (!isAnnounced && sites - done >= LONG_LIST) keepHeapLean();
    if (!isAnnounced)
      say?.(
        `Job ${job.id}: ${count(job.state.rows, 'row')}, ${count(sites, 'site')} to search${resumed}${known}.`,
      );
    isAnnounced = true;
    display?.update(progress);
  };
  return runJob(job, { ...run, onProgress }).finally(() => display?.stop());
}

/** `leadsieve emails`: everything that can be refused is checked before the first request. */
export async function runList(inputs: string[], flags: Flags, signal: AbortSignal): Promise<void> {
  const options = parseOptions(jobOptionsSchema, flags);
  const { format, report, suppress, dnsServer, fresh, retryErrors, logLevel = 'info' } = options;
  const say = ['info', 'debug'].includes(logLevel)
    ? (line: string): void => console.error(printable(line))
    : undefined;

  const { source, title } = sourceOf(inputs);
  const table = await openTable(source, options);
  const inputPath = 'path' in source ? source.path : undefined;
  const usedPaths = [inputPath ?? [], suppress].flat();
  const out =
    options.out ??
    (inputPath && !format && !DESCRIPTOR_PATH.test(inputPath) ? defaultTarget(inputPath) : STDOUT);
  await checkTarget(out, usedPaths, format);
  if (report) await checkReportTarget(report, [...usedPaths, out]);
  const settings = settingsSchema.parse({
    ...options,
    ...(await readSuppressFlags(suppress)),
  });
  const repeated = suppressFlags(settings.suppressFiles);

  const cluster = await clusterFor(options);
  await new JobFolders(options.storageDir)
    .withJob({ table, title, inputPath, settings, fresh, retryErrors, signal }, async (job) => {
      for (const note of [...table.notes(), ...columnNote(table.layout())]) say?.(note);
      const searcher = cluster?.searcherFor(job.folder, options) ?? ownEngine(options);
      const memory = SiteMemory.open(options.storageDir, options);
      try {
        const { remembered } = await crawlWithProgress(job, { searcher, memory, signal }, say);
        await cluster?.forget(job.folder);
        printSummary(await writeJob(job, { out, format, report, dnsServer, signal }), {
          out,
          report,
          remembered,
          flags: repeated,
        });
        await warnOfDroppedLists(job);
      } catch (error) {
        // Every message that ends a run says to repeat the command.
        if (fresh) console.error('To keep what this run has done, leave out --fresh next time.');
        throw error;
      }
    })
    .catch((error: unknown) => {
      throw error instanceof JobRunningError
        ? new JobRunningError(error.jobId, error.holder, repeated)
        : error;
    })
    .finally(() => cluster?.close());
}
