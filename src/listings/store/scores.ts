import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import type { ListingKey } from '../listing.js';
import { type Assessable, assess } from '../score/assess.js';
import { DEFAULT_WEIGHTS, type Weights, weightsSchema } from '../score/weights.js';
import { fromFlag } from './rows.js';
import { type Database, type ScoreColumns, SIGNAL_COLUMNS, type SignalColumns } from './schema.js';

const BATCH = 200;
const NUMERIC = new Set(['score', 'price_multiple', 'debt_service_cover', 'completeness']);

export function scoreColumns(listing: Assessable, weights: Weights, seenAt: string): ScoreColumns {
  const { signals, score_breakdown, ...numbers } = assess(
    listing,
    weights,
    new Date(seenAt).getUTCFullYear(),
  );
  const values = SIGNAL_COLUMNS.map((name) => [name, signals[name]?.value ?? null]);
  return {
    ...numbers,
    ...(Object.fromEntries(values) as SignalColumns),
    signals: JSON.stringify(signals),
    score_breakdown: JSON.stringify(score_breakdown),
  };
}

/** The weights of the last rescore. New rows are scored with them, so that all scores compare. */
export async function storedWeights(db: Database): Promise<Weights> {
  const row = await db
    .selectFrom('listing_settings')
    .select('value')
    .where('name', '=', 'weights')
    .executeTakeFirst();
  return row ? weightsSchema.parse(JSON.parse(row.value)) : DEFAULT_WEIGHTS;
}

/** One statement for a whole batch: a round trip per row would set the pace. */
async function writeScores(db: Database, rows: readonly (ListingKey & ScoreColumns)[]): Promise<void> {
  const names = Object.keys(rows[0] ?? {});
  const tuples = rows.map((row) => sql`(${sql.join(Object.values(row))})`);
  const assignments = names
    .filter((name) => !name.startsWith('source'))
    .map(
      (name) =>
        sql`${sql.id(name)} = cast(${sql.id('scored', name)} as ${sql.raw(NUMERIC.has(name) ? 'double precision' : 'text')})`,
    );
  await sql`with scored (${sql.join(names.map((name) => sql.id(name)))}) as (values ${sql.join(tuples)})
    update listings set ${sql.join(assignments)} from scored
    where listings.source = scored.source and listings.source_listing_id = scored.source_listing_id`.execute(
    db,
  );
}

/** Reads every listing's signals again and scores it, all or none. Returns how many there are. */
export function rescore(database: Database, weights: Weights, signal?: AbortSignal): Promise<number> {
  return database.transaction().execute(async (db) => {
    const value = JSON.stringify(weights);
    await db
      .insertInto('listing_settings')
      .values({ name: 'weights', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();

    let last: ListingKey = { source: '', source_listing_id: '' };
    for (let count = 0; ;) {
      const rows = await db
        .selectFrom('listings')
        .select([
          'source',
          'source_listing_id',
          'last_seen_at',
          'title',
          'description_text',
          'reason_for_selling',
        ])
        .select(['asking_price', 'cash_flow_sde', 'revenue', 'ebitda', 'year_established', 'employees'])
        .select(['property_included', 'property_value'])
        .where(sql<SqlBool>`(source, source_listing_id) > (${last.source}, ${last.source_listing_id})`)
        .orderBy('source')
        .orderBy('source_listing_id')
        .limit(BATCH)
        .execute();
      if (rows.length === 0) return count;
      await writeScores(
        db,
        rows.map((row) => ({
          source: row.source,
          source_listing_id: row.source_listing_id,
          ...scoreColumns(
            { ...row, property_included: fromFlag(row.property_included) },
            weights,
            row.last_seen_at,
          ),
        })),
      );
      count += rows.length;
      last = rows.at(-1) ?? last;
      // libsql frees its statements only between turns of the event loop.
      await nextTurn();
      signal?.throwIfAborted();
    }
  });
}
