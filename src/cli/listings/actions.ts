import type { Options } from '../../listings/options.js';
import { checkOutput, writeReport } from '../../listings/report/output.js';
import { DEFAULT_WEIGHTS, type Weights } from '../../listings/score/weights.js';
import type { Surroundings } from '../../listings/scrape/session.js';
import { searchUrl } from '../../listings/sources/addresses.js';
import { keyText } from '../../listings/sources/marketplaces.js';
import { requireDatabase, withDatabase } from '../../listings/store/database.js';
import { changeMarks } from '../../listings/store/marks.js';
import type { Database, Mark } from '../../listings/store/schema.js';
import { rescore as rescoreAll } from '../../listings/store/scores.js';
import { readWeightsFile } from '../../listings/weights-file.js';
import { UsageError } from '../../shared/usage-error.js';
import { count } from '../text-table.js';

/** The HTML parser and the browser are imported only by the actions that use them. */
export interface Invocation extends Surroundings {
  operands: string[];
}

function chosenWeights({ weights }: Options): Promise<Weights | undefined> {
  return weights ? readWeightsFile(weights) : Promise.resolve(undefined);
}

async function reportTo(db: Database, { options, log, signal }: Invocation): Promise<void> {
  const { count: matching, hiddenRejects } = await writeReport(db, options, signal);
  const files = [options.out, options.report].filter(Boolean).join(' and ');
  if (files) log.info(`[report] wrote ${files}: ${count(matching, 'matching listing')}`);
  if (hiddenRejects > 0)
    log.info(`[report] left out ${count(hiddenRejects, 'rejected listing')}; --rejected shows them`);
}

/** New weights apply to every stored listing, so that all scores compare. A run that fails leaves the old ones. */
export async function scrape(invocation: Invocation): Promise<void> {
  const { operands, options, signal } = invocation;
  const urls = [...new Set(operands.map(searchUrl))];
  const weights = await chosenWeights(options);
  checkOutput(options);
  await withDatabase(options, async (db) => {
    const { scrape } = await import('../../listings/scrape/scrape.js');
    await scrape(db, urls, invocation, async () => {
      if (weights) await rescoreAll(db, weights, signal);
      await reportTo(db, invocation);
    });
  });
}

export async function report(invocation: Invocation): Promise<void> {
  requireDatabase(invocation.options);
  checkOutput(invocation.options);
  await withDatabase(invocation.options, (db) => reportTo(db, invocation));
}

export async function rescore({ options, log, signal }: Invocation): Promise<void> {
  const weights = (await chosenWeights(options)) ?? DEFAULT_WEIGHTS;
  requireDatabase(options);
  const rescored = await withDatabase(options, (db) => rescoreAll(db, weights, signal));
  log.info(`[score] rescored ${count(rescored, 'listing')} with ${options.weights ?? 'the default weights'}`);
}

export async function inspect(invocation: Invocation): Promise<void> {
  const { operands, options } = invocation;
  const weights = (await chosenWeights(options)) ?? DEFAULT_WEIGHTS;
  const { describeReading, inspection, readTarget } = await import('../../listings/inspect.js');
  const reading = await readTarget(operands[0] ?? '', invocation);
  process.stdout.write(
    options.json
      ? `${JSON.stringify(inspection(reading, weights), null, 2)}\n`
      : describeReading(reading, weights),
  );
}

export async function importFiles(invocation: Invocation): Promise<void> {
  const { operands, options, log, signal } = invocation;
  if (options.url && operands.length > 1)
    throw new UsageError('--url is the address of one page. Give it one file.');
  const weights = await chosenWeights(options);
  const { importFiles } = await import('../../listings/import/import-files.js');
  await withDatabase(options, async (db) => {
    const { listings, files, unreadable } = await importFiles(db, operands, invocation);
    if (weights) await rescoreAll(db, weights, signal);
    const stored = `${count(listings, 'listing')} from ${files} of ${count(operands.length, 'file')}`;
    if (unreadable) throw new UsageError(`Stored ${stored}. ${unreadable.message}`);
    log.info(`[import] stored ${stored}. "listings report" ranks them.`);
  });
}

async function mark(
  { operands, options, log }: Invocation,
  done: string,
  change: Partial<Mark>,
): Promise<void> {
  requireDatabase(options);
  const noted = options.note === undefined ? {} : { note: options.note.replaceAll('\0', '').trim() || null };
  const listings = await withDatabase(options, (db) => changeMarks(db, operands, { ...change, ...noted }));
  for (const listing of listings) log.info(`[marks] ${done} ${keyText(listing)}: ${listing.title ?? ''}`);
}

export const shortlist = (invocation: Invocation): Promise<void> =>
  mark(invocation, 'shortlisted', { status: 'shortlisted' });
export const reject = (invocation: Invocation): Promise<void> =>
  mark(invocation, 'rejected', { status: 'rejected' });
export const unmark = (invocation: Invocation): Promise<void> =>
  mark(invocation, 'unmarked', { status: null });

export function note({ operands: [id = '', ...words], options, ...rest }: Invocation): Promise<void> {
  return mark({ ...rest, operands: [id], options: { ...options, note: words.join(' ') } }, 'noted', {});
}

export async function demo(invocation: Invocation): Promise<void> {
  const { runDemo } = await import('../../listings/demo/demo.js');
  const storageDir = await runDemo(invocation);
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'leadsieve';
  invocation.log.info(`[demo] try: ${command} listings report --storage-dir ${storageDir} --price-drops`);
}
