import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { inBatches } from '../../shared/batches.js';
import type { IdentifiedListing } from '../listing.js';
import type { Assessment } from '../score/assess.js';
import { keyText } from '../sources/marketplaces.js';
import { hasKeyIn } from './database.js';
import { latestRunIds } from './runs.js';
import type { Database, ListingRow } from './schema.js';
import { priceHistories } from './upsert.js';

export interface RankedListing extends IdentifiedListing, Assessment {
  rank: number;
  /** First seen by the latest run of its search. */
  is_new: boolean;
  /** How far the price fell in that run. */
  price_drop: number | null;
  previous_price: number | null;
  first_seen_at: string;
  last_seen_at: string;
  gone_at: string | null;
  price_history: { seen_at: string; asking_price: number }[];
}

export interface Filters {
  minScore?: number | undefined;
  maxPrice?: number | undefined;
  state?: string | undefined;
  new?: boolean | undefined;
  priceDrops?: boolean | undefined;
  active?: boolean | undefined;
}

/** The listings that pass the filters, the best first, read a batch at a time. */
export interface Ranking {
  count: number;
  top(limit?: number): AsyncGenerator<RankedListing>;
}

function present(
  row: ListingRow,
  rank: number,
  latestRuns: ReadonlySet<string>,
  prices: RankedListing['price_history'],
): RankedListing {
  const { source, source_listing_id, url, title, industry, city, state, asking_price, previous_price } = row;
  const { cash_flow_sde, revenue, ebitda, inventory, ffe, year_established, employees } = row;
  const { score, price_multiple, debt_service_cover, completeness, first_seen_at, last_seen_at, gone_at } =
    row;
  const fall = previous_price !== null && asking_price !== null ? previous_price - asking_price : 0;
  return {
    ...{ rank, score, source, source_listing_id, url, title, industry, city, state, asking_price },
    ...{ cash_flow_sde, revenue, ebitda, inventory, ffe, year_established, employees },
    reason_for_selling: row.reason_for_selling,
    ...{ price_multiple, debt_service_cover, completeness },
    is_new: latestRuns.has(row.first_run_id),
    price_drop: fall > 0 && latestRuns.has(row.last_run_id) ? fall : null,
    ...{ previous_price, first_seen_at, last_seen_at, gone_at },
    price_history: prices.map(({ seen_at, asking_price }) => ({ seen_at, asking_price })),
    signals: JSON.parse(row.signals) as Assessment['signals'],
    score_breakdown: JSON.parse(row.score_breakdown) as Assessment['score_breakdown'],
    field_sources: JSON.parse(row.field_sources) as IdentifiedListing['field_sources'],
    description_text: row.description_text,
  };
}

export async function rankListings(db: Database, filters: Filters = {}): Promise<Ranking> {
  const latestRuns = await latestRunIds(db);
  const latest = ['', ...latestRuns];
  let query = db.selectFrom('listings').select(['source', 'source_listing_id']);
  if (filters.minScore !== undefined) query = query.where('score', '>=', filters.minScore);
  if (filters.maxPrice !== undefined) query = query.where('asking_price', '<=', filters.maxPrice);
  if (filters.state) query = query.where('state', '=', filters.state);
  if (filters.new) query = query.where('first_run_id', 'in', latest);
  if (filters.priceDrops)
    query = query.where('last_run_id', 'in', latest).whereRef('asking_price', '<', 'previous_price');
  if (filters.active) query = query.where('gone_at', 'is', null);
  const keys = await query
    .orderBy(sql<SqlBool>`gone_at is not null`)
    .orderBy('score', 'desc')
    .orderBy('source')
    .orderBy('source_listing_id')
    .execute();

  async function* top(limit?: number): AsyncGenerator<RankedListing> {
    let rank = 0;
    for (const batch of inBatches(keys.slice(0, limit), 200)) {
      const rows = await db.selectFrom('listings').selectAll().where(hasKeyIn(batch)).execute();
      const byKey = new Map(rows.map((row) => [keyText(row), row]));
      const histories = await priceHistories(db, batch);
      for (const key of batch.map(keyText)) {
        const row = byKey.get(key);
        if (row) yield present(row, ++rank, latestRuns, histories.get(key) ?? []);
      }
      await nextTurn();
    }
  }
  return { count: keys.length, top };
}
