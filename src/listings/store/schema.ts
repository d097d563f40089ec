import type { Kysely } from 'kysely';
import type { Schema } from '../../shared/database/migrations.js';
import type { Listing, ListingKey } from '../listing.js';
import type { Metrics } from '../score/metrics.js';
import type { SignalName } from '../signals/signals.js';

/** The JSON in `signals` holds every signal, with its quote. These also have a column, to filter on. */
export const SIGNAL_COLUMNS = [
  'owner_involvement',
  'recurring_revenue',
  'reason_for_sale',
  'sba',
  'seller_financing',
  'customer_concentration',
  'growth',
  'lease',
] as const satisfies SignalName[];
export type SignalColumns = Record<(typeof SIGNAL_COLUMNS)[number], string | null>;

/** What a rescore rewrites. */
export type ScoreColumns = Metrics &
  SignalColumns & { score: number; signals: string; score_breakdown: string };

/** Times are ISO 8601 text in UTC, which sorts alike in both engines. */
export interface History {
  first_seen_at: string;
  last_seen_at: string;
  first_run_id: string;
  last_run_id: string;
  /** The last price known before the run that last saw the listing. */
  previous_price: number | null;
  gone_at: string | null;
}

export type ListingRow = Listing & ListingKey & ScoreColumns & History & { field_sources: string };

export interface Tables {
  listings: ListingRow;
  listing_prices: ListingKey & { position: number; seen_at: string; asking_price: number };
  listing_runs: {
    id: string;
    scope: string;
    position: number;
    started_at: string;
    finished_at: string | null;
  };
  listing_settings: { name: string; value: string };
}

export type Database = Kysely<Tables>;

async function createTables(db: Kysely<unknown>): Promise<void> {
  const columns = [
    ['text', true, 'source source_listing_id'],
    ['text', false, 'url title industry city state'],
    ['bigint', false, 'asking_price cash_flow_sde revenue ebitda inventory ffe previous_price'],
    ['integer', false, 'year_established employees'],
    ['text', false, 'reason_for_selling description_text'],
    ['double precision', true, 'score completeness'],
    ['double precision', false, 'price_multiple debt_service_cover'],
    ['text', false, 'owner_involvement recurring_revenue reason_for_sale sba seller_financing'],
    ['text', false, 'customer_concentration growth lease gone_at'],
    [
      'text',
      true,
      'first_seen_at last_seen_at first_run_id last_run_id field_sources signals score_breakdown',
    ],
  ] as const;
  let listings = db.schema
    .createTable('listings')
    .addPrimaryKeyConstraint('listings_key', ['source', 'source_listing_id'] as never);
  for (const [type, isRequired, names] of columns) {
    for (const name of names.split(' '))
      listings = listings.addColumn(name, type, (column) => (isRequired ? column.notNull() : column));
  }
  await listings.execute();

  await db.schema
    .createTable('listing_prices')
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('source_listing_id', 'text', (column) => column.notNull())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('seen_at', 'text', (column) => column.notNull())
    .addColumn('asking_price', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('listing_prices_key', ['source', 'source_listing_id', 'position'])
    .execute();
  await db.schema
    .createTable('listing_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('scope', 'text', (column) => column.notNull())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('started_at', 'text', (column) => column.notNull())
    .addColumn('finished_at', 'text')
    .execute();
  await db.schema
    .createTable('listing_settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
}

export const SCHEMA: Schema = { system: 'listings', migrations: [createTables] };
