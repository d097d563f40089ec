import { z } from 'zod';
import {
  checkRejectsTarget,
  checkTarget,
  exportOptionsSchema,
  JobFolders,
  type JobListing,
  LEFT_OUT,
  type LeftOut,
  OutreachHistory,
  outreachRulesSchema,
  type OutreachSummary,
  STDOUT,
  writeJobOutreach,
} from '../../emails/index.js';
import { printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';
import { count, textTable } from '../text-table.js';
import { chooseJob, latestNamed } from './job-choice.js';
import { readSuppressFlags, warnOfDroppedLists } from './suppress-flag.js';

const optionsSchema = z.strictObject({
  ...exportOptionsSchema.pick({ storageDir: true, format: true, suppress: true }).shape,
  ...outreachRulesSchema.shape,
  out: z.string('name the file to write, as in --out send.csv').min(1, 'give a path'),
  rejects: exportOptionsSchema.shape.out,
  allow: z
    .array(z.string())
    .default([])
    .transform((lists): unknown => lists.flatMap((list) => list.replaceAll('-', '_').match(/[^\s,]+/g) ?? []))
    .pipe(outreachRulesSchema.shape.allow),
});

type Options = z.output<typeof optionsSchema>;

function advice({ written, leftOut }: OutreachSummary, { state }: JobListing, options: Options): string[] {
  const { folder } = new OutreachHistory(options.storageDir);
  return [
    leftOut.pending && 'The job is not finished. Run its list again, and then this with --only-new.',
    !state.settings.profile &&
      'For names, and for refusals of sales mail in imprints, run the list with --profile.',
    written === 0 &&
      leftOut.already_sent &&
      `To write an earlier file's addresses again, delete its entry in ${folder}.`,
  ].filter((line) => typeof line === 'string');
}

function printSummary(summary: OutreachSummary, listing: JobListing, options: Options): void {
  const { out, rejects } = options;
  const reasons = Object.entries(summary.leftOut).sort(([, a], [, b]) => b - a);
  const leftOut = reasons.reduce((sum, [, rows]) => sum + rows, 0);
  const width = count(leftOut).length;
  const table = reasons.map(([reason, rows]) => [
    `  ${reason}`,
    count(rows).padStart(width),
    LEFT_OUT[reason as LeftOut],
  ]);
  const addresses = `${count(summary.written)} ${summary.written === 1 ? 'address' : 'addresses'}`;
  const lines = [
    printable(
      `${addresses} from ${count(summary.rows, 'row')} of ${listing.state.title} (job ${listing.id})`,
    ),
    ...(leftOut > 0 ? [`${count(leftOut, 'row')} left out`, textTable(table)] : []),
    ...advice(summary, listing, options).map(printable),
    printable(`Written to ${[out === STDOUT ? 'standard output' : out, rejects ?? []].flat().join(' and ')}`),
  ];
  (out === STDOUT ? process.stderr : process.stdout).write(`${lines.join('\n')}\n`);
}

export async function runOutreach(
  name: string | undefined,
  flags: Flags,
  signal: AbortSignal,
): Promise<void> {
  const options = parseOptions(optionsSchema, flags);
  const { storageDir, out, format, rejects, suppress } = options;
  const folders = new JobFolders(storageDir);
  const listing = chooseJob(latestNamed(await folders.list(), name), name, storageDir);
  const { settings, inputPath } = listing.state;
  const usedPaths = [inputPath ?? [], suppress, settings.suppressFiles].flat();
  await checkTarget(out, usedPaths, format);
  if (rejects) await checkRejectsTarget(rejects, [...usedPaths, out]);

  Object.assign(settings, await readSuppressFlags(suppress, settings));
  await folders.reading(listing, async (job) => {
    printSummary(await writeJobOutreach(job, { ...options, signal }), listing, options);
    await warnOfDroppedLists(job);
  });
}
