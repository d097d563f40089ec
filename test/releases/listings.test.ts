import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { withDatabase } from '../../src/listings/store/database.js';
import { storedWeights } from '../../src/listings/store/scores.js';
import { runListings } from '../listings/command.js';
import { idsIn, setUp } from '../listings/scrape/scene.js';
import { tempFolder } from '../support/cli.js';
import { queryPostgres, startPostgres, type TestPostgres } from '../support/postgres.js';

const written = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

let postgres: TestPostgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

async function querySqlite(path: string, statements: string) {
  const database = new Database(path);
  try {
    if (statements.startsWith('select'))
      return database.prepare(statements).all() as Record<string, unknown>[];
    database.exec(statements);
    return [];
  } finally {
    database.close();
  }
}

const ENGINES = [
  ['SQLite', 'listings.sql', async () => join(tempFolder(), 'old.db'), querySqlite],
  ['PostgreSQL', 'listings.postgres.sql', () => postgres.createDatabase(), queryPostgres],
] as const;

it.each(ENGINES)('migrates what 0.2.0 stored in %s, and loses nothing', async (_, sample, create, query) => {
  const db = await create();
  await query(db, written(`0.2.0/${sample}`));
  const tables = () =>
    Promise.all(
      ['listings', 'listing_prices', 'listing_runs'].map((name) =>
        query(db, `select * from ${name} order by 1, 2, 3`),
      ),
    );
  const withoutNotes = (rows: Record<string, unknown>[]) =>
    rows.map((row) => ({
      ...row,
      score_breakdown: String(row.score_breakdown).replace(/"lacks [^"]*"/, ''),
    }));
  const before = await tables();
  const run = (...args: string[]) => runListings(tempFolder(), ...args, '--db', db);
  const { stdout } = await run('report', '--json');
  expect((await tables()).map(withoutNotes)).toMatchObject(before.map(withoutNotes));

  const listings: { is_new: boolean; price_drop: number; gone_at: string }[] = JSON.parse(stdout);
  const counted = (field: keyof (typeof listings)[0]) => listings.filter((listing) => listing[field]).length;
  expect([listings.length, counted('is_new'), counted('price_drop'), counted('gone_at')]).toEqual([
    12, 2, 2, 1,
  ]);
  expect(stdout).toMatch(/"lacks price, reason for selling"/);

  await run('shortlist', '7001');
  await run('rescore');
  expect(JSON.parse((await run('report', '--json', '--shortlisted')).stdout)).toMatchObject([
    { title: 'Commercial HVAC Service Company', asking_price: 1_150_000, property_included: null },
  ]);
});

it.each(ENGINES)(
  'opens what 0.3.0 stored in %s, with marks, terms and weights',
  async (_, sample, create, query) => {
    const db = await create();
    await query(db, written(`0.3.0/${sample}`));
    const report = async (...filters: string[]) =>
      JSON.parse((await runListings(tempFolder(), 'report', '--json', '--db', db, ...filters)).stdout);
    const counts = [
      await report(),
      await report('--new'),
      await report('--price-drops'),
      await report('--active'),
    ];
    expect(counts.map(({ length }) => length)).toEqual([12, 2, 2, 11]);
    expect(await report('--shortlisted')).toMatchObject([
      {
        ...{ title: 'Precision Machine Shop', note: 'Ask for the survey', price_multiple: 2.96 },
        ...{ property_included: true, property_value: 1_100_000, monthly_rent: 900, currency: 'USD' },
        ...{ is_franchise: false, broker_name: 'Odile Varnum', listed_on: '2026-03-14' },
      },
    ]);
    expect(await withDatabase({ storageDir: '', db }, storedWeights)).toMatchObject({ lease: 6 });
  },
);

it.each(['0.2.0', '0.3.0'])('resumes a scrape that %s left half done', async (release) => {
  const scene = await setUp(5, 5);
  const folder = join(realpathSync(scene.cwd), 'storage', 'listings');
  mkdirSync(folder, { recursive: true });
  // The marketplace has another port, and a checkpoint's name holds its search and its database.
  const moved = (name: string) =>
    written(`${release}/listings-half-done/${name}`).replace(
      /http:\/\/127\.0\.0\.1:\d+/g,
      scene.marketplace.origin,
    );
  const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);
  const db = join(folder, 'listings.db');
  await querySqlite(db, moved('listings.sql'));
  writeFileSync(
    join(folder, `checkpoint-${digest(`${digest(scene.marketplace.searchUrl)}\n${db}`)}.json`),
    moved('checkpoint.json'),
  );
  const { stdout } = await scene.run();
  expect([scene.requests, idsIn(stdout)]).toEqual([
    ['/', '7003', '7004', '7005'],
    ['7001', '7002', '7003', '7004', '7005'],
  ]);
});
