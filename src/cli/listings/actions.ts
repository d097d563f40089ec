import type { Log } from '@apify/log';
import type { Options } from '../../listings/options.js';
import { checkOutput, writeReport } from '../../listings/report/output.js';
import { DEFAULT_WEIGHTS, type Weights } from '../../listings/score/weights.js';
import { Stalled } from '../../listings/scrape/watchdog.js';
import { searchUrl } from '../../listings/sources/addresses.js';
import { requireDatabase, withDatabase } from '../../listings/store/database.js';
import type { Database } from '../../listings/store/schema.js';
import { rescore as rescoreAll } from '../../listings/store/scores.js';
import { readWeightsFile } from '../../listings/weights-file.js';
import { reportFailure } from '../exit.js';
import { untilInterrupted } from '../interrupts.js';

const STALLED_EXIT_CODE = 3;

/** The HTML parser and the browser are imported only by the actions that use them. */
export interface Invocation {
  operands: string[];
  options: Options;
  log: Log;
}

function chosenWeights({ weights }: Options): Promise<Weights | undefined> {
  return weights ? readWeightsFile(weights) : Promise.resolve(undefined);
}

/** New weights apply to the stored listings too, so that all scores compare. */
async function withWeightedDatabase(options: Options, use: (db: Database) => Promise<void>): Promise<void> {
  const weights = await chosenWeights(options);
  await withDatabase(options, async (db) => {
    if (weights) await rescoreAll(db, weights);
    await use(db);
  });
}

async function runBrowser(command: (signal: AbortSignal) => Promise<void>): Promise<void> {
  await untilInterrupted(command).catch((error: unknown) => {
    if (!(error instanceof Stalled)) throw error;
    reportFailure(error);
    process.exitCode = STALLED_EXIT_CODE;
  });
}

async function reportTo(db: Database, { options, log }: Invocation): Promise<void> {
  const count = await writeReport(db, options);
  if (options.out) log.info(`[report] wrote ${options.out}: ${count} listings match`);
}

export async function scrape(invocation: Invocation): Promise<void> {
  const { operands, options, log } = invocation;
  const urls = [...new Set(operands.map(searchUrl))];
  checkOutput(options);
  await withWeightedDatabase(options, async (db) => {
    const { scrape } = await import('../../listings/scrape/scrape.js');
    await runBrowser((signal) => scrape(db, urls, { options, log, signal }, () => reportTo(db, invocation)));
  });
}

export async function report(invocation: Invocation): Promise<void> {
  requireDatabase(invocation.options);
  checkOutput(invocation.options);
  await withDatabase(invocation.options, (db) => reportTo(db, invocation));
}

export async function rescore({ options, log }: Invocation): Promise<void> {
  const weights = (await chosenWeights(options)) ?? DEFAULT_WEIGHTS;
  requireDatabase(options);
  const count = await withDatabase(options, (db) => rescoreAll(db, weights));
  log.info(`[score] rescored ${count} listings with ${options.weights ?? 'the default weights'}`);
}

export async function inspect({ operands: [target = ''], options, log }: Invocation): Promise<void> {
  const weights = (await chosenWeights(options)) ?? DEFAULT_WEIGHTS;
  const { describeReading, inspection, readTarget } = await import('../../listings/inspect.js');
  await runBrowser(async (signal) => {
    const reading = await readTarget(target, { options, log, signal });
    process.stdout.write(
      options.json
        ? `${JSON.stringify(inspection(reading, weights), null, 2)}\n`
        : describeReading(reading, weights),
    );
  });
}

export async function importFiles({ operands, options, log }: Invocation): Promise<void> {
  const { importPages } = await import('../../listings/import-pages.js');
  await withWeightedDatabase(options, async (db) => {
    const count = await importPages(db, operands, options.batchSize, log);
    log.info(`[import] stored ${count} of ${operands.length} files. "leadsieve listings report" ranks them.`);
  });
}

export async function demo({ options, log }: Invocation): Promise<void> {
  const { runDemo } = await import('../../listings/demo/demo.js');
  await runBrowser((signal) => runDemo({ options, log, signal }));
}
