import type { IdentifiedListing, ListingKey } from '../listing.js';
import { keyText } from '../sources/marketplaces.js';
import { hasKeyIn } from './database.js';
import { columnsOf } from './rows.js';
import { recordRun, type Run } from './runs.js';
import type { Database, ListingRow, Tables } from './schema.js';
import { scoreColumns, storedWeights } from './scores.js';

type Price = Tables['listing_prices'];

const KEPT_FROM_FIRST_SIGHT = new Set(['source', 'source_listing_id', 'first_seen_at', 'first_run_id']);

/** Each listing's prices, the oldest first. */
export async function priceHistories(
  db: Database,
  keys: readonly ListingKey[],
): Promise<Map<string, Price[]>> {
  const histories = new Map(keys.map((key): [string, Price[]] => [keyText(key), []]));
  const prices = await db
    .selectFrom('listing_prices')
    .selectAll()
    .where(hasKeyIn(keys))
    .orderBy('position')
    .execute();
  for (const price of prices) histories.get(keyText(price))?.push(price);
  return histories;
}

async function upsertRows(db: Database, rows: readonly ListingRow[]): Promise<void> {
  const refreshed = Object.keys(rows[0] ?? {}).filter(
    (name) => !KEPT_FROM_FIRST_SIGHT.has(name),
  ) as (keyof ListingRow)[];
  await db
    .insertInto('listings')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['source', 'source_listing_id'])
        .doUpdateSet((eb) => Object.fromEntries(refreshed.map((name) => [name, eb.ref(`excluded.${name}`)]))),
    )
    .execute();
}

/** Scores and stores a batch, all or none. Storing it again in the same run, as after a kill, changes no history. */
export async function upsertListings(
  database: Database,
  run: Run,
  batch: readonly IdentifiedListing[],
  now = new Date().toISOString(),
): Promise<void> {
  // PostgreSQL refuses to touch one row twice in a statement.
  const listings = [...new Map(batch.map((listing) => [keyText(listing), listing])).values()];
  if (listings.length === 0) return;
  await database.transaction().execute(async (db) => {
    // A write comes first: SQLite waits for its lock then, but not once a transaction has read.
    await recordRun(db, run, now);
    const weights = await storedWeights(db);
    const histories = await priceHistories(db, listings);
    const seenInThisRun = await db
      .selectFrom('listings')
      .select(['source', 'source_listing_id', 'previous_price'])
      .where(hasKeyIn(listings))
      .where('last_run_id', '=', run.id)
      .execute();

    const changes: Price[] = [];
    const rows = listings.map((listing): ListingRow => {
      const { source, source_listing_id, asking_price } = listing;
      const history = histories.get(keyText(listing)) ?? [];
      const lastPrice = history.at(-1)?.asking_price ?? null;
      if (asking_price !== null && asking_price !== lastPrice) {
        changes.push({ source, source_listing_id, position: history.length, seen_at: now, asking_price });
      }
      const repeat = seenInThisRun.find((row) => keyText(row) === keyText(listing));
      return {
        ...columnsOf(listing),
        ...scoreColumns(listing, weights, now),
        first_seen_at: now,
        last_seen_at: now,
        first_run_id: run.id,
        last_run_id: run.id,
        previous_price: repeat ? repeat.previous_price : lastPrice,
        gone_at: null,
      };
    });
    await upsertRows(db, rows);
    if (changes.length > 0) await db.insertInto('listing_prices').values(changes).execute();
  });
}
