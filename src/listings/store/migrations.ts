import { type Kysely, sql } from 'kysely';
import type { Schema } from '../../shared/database/migrations.js';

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

/** Version 2: the terms of a deal, and the buyer's marks. */
async function addTermsAndMarks(db: Kysely<unknown>): Promise<void> {
  const columns = {
    ...{ property_included: 'integer', property_value: 'bigint', monthly_rent: 'bigint', currency: 'text' },
    ...{ is_franchise: 'integer', broker_name: 'text', listed_on: 'text' },
  };
  for (const [name, type] of Object.entries(columns))
    await db.schema.alterTable('listings').addColumn(name, sql.raw(type)).execute();
  await db.schema
    .createTable('listing_marks')
    .addColumn('source', 'text', (column) => column.notNull())
    .addColumn('source_listing_id', 'text', (column) => column.notNull())
    .addColumn('status', 'text')
    .addColumn('note', 'text')
    .addColumn('marked_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('listing_marks_key', ['source', 'source_listing_id'])
    .execute();

  // Version 1 names fields in the notes of a breakdown, which readers see.
  await sql`update listings set score_breakdown = replace(replace(replace(replace(score_breakdown,
    'asking_price', 'price'), 'cash_flow_sde', 'SDE'), 'year_established', 'founding year'),
    'reason_for_selling', 'reason for selling') where completeness < 1`.execute(db);
}

export const SCHEMA: Schema = { system: 'listings', migrations: [createTables, addTermsAndMarks] };
