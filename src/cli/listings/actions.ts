import type { Options } from '../../listings/options.js';
import { checkOutput, writeReport } from '../../listings/report/output.js';
import { DEFAULT_WEIGHTS, type Weights } from '../../listings/score/weights.js';
import type { Surroundings } from '../../listings/scrape/session.js';
import { searchUrl } from '../../listings/sources/addresses.js';
import { requireDatabase, withDatabase } from '../../listings/store/database.js';
import type { Database } from '../../listings/store/schema.js';
import { rescore as rescoreAll } from '../../listings/store/scores.js';
import { readWeightsFile } from '../../listings/weights-file.js';
import { count } from '../text-table.js';

/** The HTML parser and the browser are imported only by the actions that use them. */
export interface Invocation extends Surroundings {
  operands: string[];
}

function chosenWeights({ weights }: Options): Promise<Weights | undefined> {
  return weights ? readWeightsFile(weights) : Promise.resolve(undefined);
}

/** New weights apply to the stored listings too, so that all scores compare. */
async function withWeightedDatabase(
  { options, signal }: Invocation,
  use: (db: Database) => Promise<void>,
): Promise<void> {
  const weights = await chosenWeights(options);
  await withDatabase(options, async (db) => {
    if (weights) await rescoreAll(db, weights, signal);
    await use(db);
  });
}

async function reportTo(db: Database, { options, log, signal }: Invocation): Promise<void> {
  const matching = await writeReport(db, options, signal);
  const files = [options.out, options.report].filter(Boolean).join(' and ');
  if (files) log.info(`[report] wrote ${files}: ${count(matching, 'matching listing')}`);
}

export async function scrape(invocation: Invocation): Promise<void> {
  const urls = [...new Set(invocation.operands.map(searchUrl))];
  checkOutput(invocation.options);
  await withWeightedDatabase(invocation, async (db) => {
    const { scrape } = await import('../../listings/scrape/scrape.js');
    await scrape(db, urls, invocation, () => reportTo(db, invocation));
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
  const { operands, log } = invocation;
  const { importPages } = await import('../../listings/import-pages.js');
  await withWeightedDatabase(invocation, async (db) => {
    const stored = await importPages(db, operands, invocation);
    log.info(`[import] stored ${stored} of ${count(operands.length, 'file')}. "listings report" ranks them.`);
  });
}

export async function demo(invocation: Invocation): Promise<void> {
  const { runDemo } = await import('../../listings/demo/demo.js');
  const storageDir = await runDemo(invocation);
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'leadsieve';
  invocation.log.info(`[demo] try: ${command} listings report --storage-dir ${storageDir} --price-drops`);
}
