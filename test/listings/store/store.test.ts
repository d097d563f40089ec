import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { optionsSchema } from '../../../src/listings/options.js';
import { weightsSchema } from '../../../src/listings/score/weights.js';
import { withDatabase } from '../../../src/listings/store/database.js';
import type { Filters } from '../../../src/listings/store/filters.js';
import { changeMarks } from '../../../src/listings/store/marks.js';
import { rankListings } from '../../../src/listings/store/ranking.js';
import { finishRun, newRun } from '../../../src/listings/store/runs.js';
import type { Database } from '../../../src/listings/store/schema.js';
import { rescore } from '../../../src/listings/store/scores.js';
import { upsertListings } from '../../../src/listings/store/upsert.js';
import { tempFolder } from '../../support/cli.js';
import { startPostgres, type TestPostgres } from '../../support/postgres.js';
import { sample } from '../sample.js';

let postgres: TestPostgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

async function ranked(db: Database, filters?: Filters) {
  const listings = [];
  for await (const listing of (await rankListings(db, filters)).top()) listings.push(listing);
  return listings;
}
const ids = async (db: Database, filters?: Filters) =>
  (await ranked(db, filters)).map((listing) => listing.source_listing_id);
const priced = (id: string, asking_price: number | null) => sample({ source_listing_id: id, asking_price });
const week = (n: number) => `2026-03-0${n}T00:00:00.000Z`;

describe.each([
  ['SQLite', async () => join(tempFolder(), 'listings.db')],
  ['PostgreSQL', () => postgres.createDatabase()],
])('on %s', (_, create) => {
  const test = (name: string, use: (db: Database) => Promise<void>) =>
    it(name, async () => withDatabase({ storageDir: '', db: await create() }, use));

  test('keeps one row for each source and id, with its values as they were', async (db) => {
    const listing = sample({
      title: `Bob's "Café"; drop table listings; --`,
      revenue: 9_000_000_000,
      cash_flow_sde: -5,
      ...{ property_included: true, is_franchise: false, listed_on: '2026-01-31' },
    });
    await upsertListings(db, newRun('a'), [sample(), listing, sample({ source: 'bizquest' })]);
    expect(await ranked(db)).toMatchObject([{ source: 'bizquest' }, listing]);
  });

  test('keeps first seen, last seen and each change of price', async (db) => {
    for (const [index, price] of [500_000, 500_000, null, 450_000].entries())
      await upsertListings(db, newRun('a'), [priced('1', price)], week(index + 1));
    expect(await ranked(db)).toMatchObject([
      {
        ...{ first_seen_at: week(1), last_seen_at: week(4), is_new: false, price_drop: 50_000 },
        price_history: [
          { seen_at: week(1), asking_price: 500_000 },
          { seen_at: week(4), asking_price: 450_000 },
        ],
      },
    ]);
  });

  test('marks news once, through a repeated batch and a run of another search', async (db) => {
    await upsertListings(db, newRun('a'), [priced('cut', 500_000), priced('raised', 500_000)]);
    const [run, batch] = [
      newRun('a'),
      [priced('cut', 450_000), priced('raised', 550_000), priced('new', 700_000)],
    ];
    await upsertListings(db, run, batch);
    await upsertListings(db, run, batch);
    await upsertListings(db, newRun('b'), [priced('other', 900_000)]);
    expect([await ids(db, { new: true }), await ids(db, { priceDrops: true })]).toEqual([
      ['new', 'other'],
      ['cut'],
    ]);
    expect((await ranked(db))[0]?.price_history).toHaveLength(2);
    await upsertListings(db, newRun('a'), batch);
    expect([await ids(db, { new: true }), await ids(db, { priceDrops: true })]).toEqual([['other'], []]);
  });

  test('ranks what has left its search last, until it returns', async (db) => {
    await upsertListings(db, newRun('a'), [priced('sold', 400_000), priced('failed', 500_000)]);
    await upsertListings(db, newRun('b'), [priced('other', 600_000)]);
    await finishRun(db, newRun('a'), [priced('failed', null)]);
    expect([await ids(db), await ids(db, { active: true })]).toEqual([
      ['failed', 'other', 'sold'],
      ['failed', 'other'],
    ]);
    await upsertListings(db, newRun('a'), [priced('sold', 400_000)]);
    expect(await ids(db, { active: true, maxPrice: 500_000, minScore: 10.5, state: 'OK' })).toEqual([
      'sold',
      'failed',
    ]);
  });

  test('filters on figures, words and signals', async (db) => {
    await upsertListings(db, newRun('a'), [
      sample({ source_listing_id: 'cafe', title: 'Café Olé', industry: 'Coffee Shops', revenue: null }),
      sample({
        source_listing_id: 'plant',
        cash_flow_sde: null,
        ebitda: 900_000,
        description_text: 'Sales have grown. A scar.',
      }),
    ]);
    const cases: [object, string[]][] = [
      [{ minProfit: '0.5M' }, ['plant']],
      [{ maxProfit: '$200,000' }, ['cafe']],
      [{ maxRevenue: '900K' }, ['plant']],
      [{ keyword: ['CAFE ole'] }, ['cafe']],
      [{ keyword: ['car'] }, []],
      [{ keyword: ['sales', 'deli'], exclude: ['café'] }, ['plant']],
      [{ industry: ['coffee', 'hvac'] }, ['cafe']],
      [{ signal: ['growth=growing,stable', 'retirement'] }, ['plant']],
      [{ signal: ['Growth=silent'] }, ['cafe']],
    ];
    for (const [flags, expected] of cases)
      expect(await ids(db, optionsSchema.parse(flags)), JSON.stringify(flags)).toEqual(expected);
  });

  test('counts the days on the market, from the day of listing if that is known', async (db) => {
    const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
    const dated = sample({ source_listing_id: 'dated', listed_on: daysAgo(100).slice(0, 10) });
    await upsertListings(db, newRun('a'), [sample(), dated], daysAgo(30));
    await upsertListings(db, newRun('a'), [sample(), dated]);
    expect((await ranked(db)).map((listing) => listing.days_on_market)).toEqual([30, 100]);
    expect([await ids(db, { minDays: 31 }), await ids(db, { maxDays: 30 })]).toEqual([['dated'], ['1']]);
  });

  test('shows a business on two marketplaces once, and not as new on the second', async (db) => {
    const elsewhere = (id: string, changes = {}) =>
      sample({ source: id, source_listing_id: id, url: `https://${id}.example/`, ...changes });
    await upsertListings(db, newRun('a'), [sample()]);
    await upsertListings(db, newRun('a'), [
      elsewhere('cheaper', { title: 'CORNER DELI!', asking_price: 500_000 }),
      elsewhere('retitled', { title: 'Busy deli' }),
      elsewhere('other-town', { city: 'Tulsa' }),
      elsewhere('same-figures', { title: 'Car Wash' }),
    ]);
    const [best, ...others] = await ranked(db);
    expect(best).toMatchObject({
      ...{ source: 'cheaper', is_new: false },
      also_listed: [{ url: 'https://market.example/1', asking_price: 600_000 }, { source: 'retitled' }],
    });
    expect(others.map(({ source }) => source)).toEqual(['other-town', 'same-figures']);
    expect(await ids(db, { all: true })).toHaveLength(5);
  });

  test('keeps marks and notes through a scrape, and carries them to a later twin', async (db) => {
    const batch = [
      sample(),
      sample({ source_listing_id: '2', title: 'Bakery', url: null }),
      sample({ source_listing_id: '3', title: 'Bar' }),
    ];
    await upsertListings(db, newRun('a'), batch.slice(0, 2));
    await changeMarks(db, ['https://market.example/1'], { status: 'rejected' });
    await changeMarks(db, ['2'], { note: "Ask for '24 returns" });
    await changeMarks(db, ['bizbuysell/2'], { status: 'shortlisted' });
    await upsertListings(db, newRun('a'), [...batch, sample({ source: 'bizquest', asking_price: 500_000 })]);
    expect(await ids(db)).toEqual(['2', '3']);
    expect(await ranked(db, { shortlisted: true })).toMatchObject([
      { title: 'Bakery', note: "Ask for '24 returns" },
    ]);
    expect(await ranked(db, { rejected: true })).toMatchObject([{ source: 'bizquest', status: 'rejected' }]);
    await changeMarks(db, ['1'], { status: null });
    expect(await ids(db)).toEqual(['1', '2', '3']);
  });

  test('stores a batch whole or not at all', async (db) => {
    await db.schema.dropTable('listing_prices').execute();
    await db.schema
      .createTable('listing_prices')
      .addColumn('source', 'text')
      .addColumn('source_listing_id', 'text')
      .addColumn('position', 'integer')
      .execute();
    await expect(upsertListings(db, newRun('a'), [sample()])).rejects.toThrow(/seen_at/);
    expect(await db.selectFrom('listings').selectAll().execute()).toEqual([]);
  });

  test('rescores every row from its stored text, and keeps the weights for later rows', async (db) => {
    await upsertListings(
      db,
      newRun('a'),
      Array.from({ length: 450 }, (_, index) => priced(String(index), index % 2 ? null : 500_000)),
    );
    await db.updateTable('listings').set({ description_text: 'SBA pre-approved.' }).execute();
    expect(await rescore(db, weightsSchema.parse({ sba: 1e6 }))).toBe(450);
    await expect(rescore(db, weightsSchema.parse({}), AbortSignal.abort())).rejects.toThrow(/aborted/);
    await upsertListings(db, newRun('a'), [
      sample({ source_listing_id: 'later', description_text: 'SBA eligible.' }),
    ]);
    const rows = await db
      .selectFrom('listings')
      .select(['sba', 'score'])
      .distinct()
      .orderBy('score')
      .execute();
    expect(rows).toEqual([
      { sba: 'eligible', score: 60 },
      { sba: 'pre-approved', score: 100 },
    ]);
    expect(await ids(db)).toHaveLength(451);
  });
});
