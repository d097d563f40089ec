import { inBatches } from '../../shared/batches.js';
import { UsageError } from '../../shared/usage-error.js';
import {
  type ExtractedListing,
  type IdentifiedListing,
  lacksDescription,
  NO_DESCRIPTION,
} from '../listing.js';
import { readPage } from '../page/read-page.js';
import { readTeasers } from '../page/teasers.js';
import type { Surroundings } from '../scrape/session.js';
import { completed } from '../store/partial.js';
import { finishRun, newRun } from '../store/runs.js';
import type { Database } from '../store/schema.js';
import { upsertListings } from '../store/upsert.js';
import { openSavedPage } from './saved-page.js';
import { tableListings } from './table-listings.js';

const TABLE = /\.(?:[ct]sv|xls[xm]?|jsonl?|ndjson)$/i;
const BATCH = 200;

const NOT_A_LISTING = {
  search:
    'is a page of search results with no listing on it, or none that names its site. Give its address with --url.',
  bot_challenge: 'is a challenge page. Save the listing once it shows.',
  removed: 'is of a listing that was removed.',
  other: 'shows no business for sale.',
};

/** A page that can be read, but holds nothing to store. */
class NoListing extends UsageError {}

function identified(listing: ExtractedListing, path: string): IdentifiedListing {
  const { source, source_listing_id } = listing;
  if (source_listing_id) return { ...listing, source: source ?? 'unknown', source_listing_id };
  throw new NoListing(`${path} names neither its URL nor its number. Give its address with --url.`);
}

/** A search result or a row may tell less than is stored, so it only adds to that. A listing's own page replaces it. */
async function* listingsIn(
  db: Database,
  path: string,
  { options, log }: Surroundings,
): AsyncGenerator<IdentifiedListing[]> {
  const warn = (message: string): void => log.warning(`[import] ${message}`);
  if (TABLE.test(path)) {
    for await (const rows of tableListings(path, options, warn))
      for (const batch of inBatches(rows, BATCH)) yield completed(db, batch);
    return;
  }
  const { html, url } = await openSavedPage(path, options.url);
  const reading = readPage(html, url);
  if (reading.kind === 'detail') {
    if (lacksDescription(reading.listing)) warn(`${path} ${NO_DESCRIPTION}.`);
    yield [identified(reading.listing, path)];
    return;
  }
  const teasers = reading.kind === 'search' ? readTeasers(html, url) : [];
  if (teasers.length === 0) throw new NoListing(`${path} ${NOT_A_LISTING[reading.kind]}`);
  for (const batch of inBatches(teasers, BATCH))
    yield completed(
      db,
      batch.map((teaser) => identified(teaser, path)),
    );
}

export interface Imported {
  listings: number;
  /** How many files gave a listing. */
  files: number;
  /** The first file that could not be read, to be reported once the rest are stored. */
  unreadable?: UsageError;
}

/** Stores the listings in saved pages and tables, as one run. Pages of other kinds are passed over. */
export async function importFiles(
  db: Database,
  paths: readonly string[],
  surroundings: Surroundings,
): Promise<Imported> {
  const { log, signal } = surroundings;
  const run = newRun('import');
  const imported: Imported = { listings: 0, files: 0 };
  for (const path of paths) {
    const before = imported.listings;
    try {
      for await (const listings of listingsIn(db, path, surroundings)) {
        signal.throwIfAborted();
        await upsertListings(db, run, listings);
        imported.listings += listings.length;
      }
    } catch (error) {
      if (!(error instanceof UsageError) || paths.length === 1) throw error;
      if (!(error instanceof NoListing)) imported.unreadable ??= error;
      log.warning(`[import] ${error.message}`);
    }
    if (imported.listings > before) imported.files++;
  }
  if (imported.listings === 0)
    throw new UsageError(
      paths.length > 1
        ? `None of the ${paths.length} files holds a listing.`
        : `${paths[0]} holds no listing.`,
    );
  await finishRun(db, run);
  return imported;
}
