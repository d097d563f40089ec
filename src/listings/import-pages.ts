import { inBatches } from '../shared/batches.js';
import { UsageError } from '../shared/usage-error.js';
import type { IdentifiedListing } from './listing.js';
import { readSavedPage } from './saved-page.js';
import type { Surroundings } from './scrape/session.js';
import { finishRun, newRun } from './store/runs.js';
import type { Database } from './store/schema.js';
import { upsertListings } from './store/upsert.js';

const NOT_A_LISTING = {
  search: 'is a page of search results. Save the listings themselves.',
  bot_challenge: 'is a challenge page. Save the listing once it shows.',
  removed: 'is of a listing that was removed.',
  other: 'shows no business for sale.',
};

/** A page that is readable, but holds no listing, gives the reason. */
async function listingIn(path: string): Promise<IdentifiedListing | string> {
  const reading = await readSavedPage(path);
  if (reading.kind !== 'detail') return `${path} ${NOT_A_LISTING[reading.kind]}`;
  const { source, source_listing_id } = reading.listing;
  if (!source_listing_id)
    return `${path} names neither its URL nor its number. Save it as "Webpage, Complete".`;
  return { ...reading.listing, source: source ?? 'unknown', source_listing_id };
}

/**
 * Stores the listings among saved pages, as one run, and returns how many there were.
 * Pages of other kinds are passed over. A file that cannot be read is an error, once the rest are stored.
 */
export async function importPages(
  db: Database,
  paths: readonly string[],
  { options, log, signal }: Surroundings,
): Promise<number> {
  const run = newRun('import');
  const unreadable: UsageError[] = [];
  let stored = 0;
  for (const batch of inBatches(paths, options.batchSize)) {
    signal.throwIfAborted();
    const listings: IdentifiedListing[] = [];
    for (const path of batch) {
      const found = await listingIn(path).catch((error: unknown) => {
        if (!(error instanceof UsageError)) throw error;
        unreadable.push(error);
        return error.message;
      });
      if (typeof found !== 'string') listings.push(found);
      else if (paths.length === 1) throw new UsageError(found);
      else log.warning(`[import] ${found}`);
    }
    await upsertListings(db, run, listings);
    stored += listings.length;
  }
  if (stored === 0) throw new UsageError(`None of the ${paths.length} files is a listing's page.`);
  await finishRun(db, run);
  if (unreadable[0])
    throw new UsageError(`Stored ${stored} of ${paths.length} files. ${unreadable[0].message}`);
  return stored;
}
