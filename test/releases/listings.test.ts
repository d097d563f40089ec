import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runListings } from '../listings/command.js';
import { idsIn, setUp } from '../listings/scrape/scene.js';
import { tempFolder } from '../support/cli.js';
import { queryPostgres, startPostgres, type TestPostgres } from '../support/postgres.js';

const written = (name: string) => readFileSync(new URL(`fixtures/0.2.0/${name}`, import.meta.url), 'utf8');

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

it.each([
  ['SQLite', 'listings.sql', async () => join(tempFolder(), 'old.db'), querySqlite],
  ['PostgreSQL', 'listings.postgres.sql', () => postgres.createDatabase(), queryPostgres],
])('migrates what 0.2.0 stored in %s, and loses nothing', async (_, sample, create, query) => {
  const db = await create();
  await query(db, written(sample));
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

it('resumes a scrape that 0.2.0 left half done', async () => {
  const scene = await setUp(5, 5);
  const folder = join(realpathSync(scene.cwd), 'storage', 'listings');
  mkdirSync(folder, { recursive: true });
  // The marketplace has another port, and a checkpoint's name holds its search and its database.
  const moved = (name: string) =>
    written(`listings-half-done/${name}`).replace(/http:\/\/127\.0\.0\.1:\d+/g, scene.marketplace.origin);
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
