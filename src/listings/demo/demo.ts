import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Options } from '../options.js';
import { checkOutput, writeReport } from '../report/output.js';
import { scrape } from '../scrape/scrape.js';
import type { Surroundings } from '../scrape/session.js';
import { withDatabase } from '../store/database.js';
import { type Business, BUSINESSES } from './businesses.js';
import { InventedMarketplace } from './marketplace.js';

const NO_PAUSE = { least: 0, most: 0 };
const PAGE_SIZE = 5;

/** A week later: one business is sold, two are cheaper, and two are new. */
function weekLater(): Business[] {
  const cut = (business: Business, index: number): Business =>
    (index === 1 || index === 3) && business.price
      ? { ...business, price: Math.round(business.price * 0.88) }
      : business;
  return BUSINESSES.map(cut).filter((_, index) => index !== 6);
}

/** Scrapes an invented marketplace twice, into a folder of its own, and reports what changed. Returns that folder. */
export async function runDemo({ options: given, log, signal }: Surroundings): Promise<string> {
  const storageDir = join(given.storageDir, 'listings-demo');
  const pauses = { searchDelay: NO_PAUSE, detailDelay: NO_PAUSE, longPause: NO_PAUSE, scrollPause: NO_PAUSE };
  const out = given.out ?? join(storageDir, 'report.html');
  const options: Options = { ...given, ...pauses, storageDir, db: undefined, out };
  await rm(storageDir, { recursive: true, force: true });
  checkOutput(options);
  const marketplace = await InventedMarketplace.start(BUSINESSES.slice(0, -2), PAGE_SIZE);
  try {
    await withDatabase(options, async (db) => {
      log.info('[demo] the first week, on an invented marketplace');
      await scrape(db, [marketplace.searchUrl], { options, log, signal }, () => Promise.resolve());
      log.info('[demo] a week later');
      marketplace.businesses = weekLater();
      await scrape(db, [marketplace.searchUrl], { options, log, signal }, async () => {
        await writeReport(db, options, signal);
        await writeReport(db, { ...options, out: undefined }, signal);
      });
    });
  } finally {
    await marketplace.close();
  }
  log.info(`[report] wrote ${out}`);
  return storageDir;
}
