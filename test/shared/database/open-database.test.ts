import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Migration } from '../../../src/shared/database/migrations.js';
import { openDatabase } from '../../../src/shared/database/open-database.js';
import { UsageError } from '../../../src/shared/usage-error.js';
import {
  POSTGRES_PASSWORD,
  queryPostgres,
  startPostgres,
  type TestPostgres,
} from '../../support/postgres.js';

type Tables = Record<string, { name: string }>;
const table =
  (name: string): Migration =>
  (db) =>
    db.schema.createTable(name).addColumn('name', 'text').execute();
const open = (location: string, system: string, ...migrations: Migration[]) =>
  openDatabase<Tables>(location, { system, migrations });
const refusal = async (location: string) => {
  const error = await open(location, 'a', table('one')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return (error as Error).message;
};

const folder = mkdtempSync(join(tmpdir(), 'leadsieve-database-'));
let postgres: TestPostgres;
let files = 0;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(async () => {
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

describe.each([
  ['SQLite', async () => join(folder, 'new folder', `${++files}.db`)],
  ['PostgreSQL', () => postgres.createDatabase()],
])('on %s', (_, create) => {
  it('applies only the missing steps, and keeps the rows', async () => {
    const location = await create();
    const first = await open(location, 'a', table('one'));
    await first.insertInto('one').values({ name: 'kept' }).execute();
    await first.destroy();
    const db = await open(location, 'a', table('one'), table('two'));
    expect(await db.selectFrom('one').selectAll().execute()).toEqual([{ name: 'kept' }]);
    expect(await db.selectFrom('two').select(db.fn.countAll().as('n')).execute()).toEqual([{ n: 0 }]);
    await db.destroy();
  });

  it('keeps the versions of two systems apart, and refuses a newer one', async () => {
    const location = await create();
    await (await open(location, 'a', table('one'), table('two'))).destroy();
    const db = await open(location, 'b', table('three'));
    expect(await db.selectFrom('three').selectAll().execute()).toEqual([]);
    await db.destroy();
    expect(await refusal(location)).toMatch(/newer leadsieve \(version 2; this one reads up to 1\)/);
  });

  it('leaves nothing of an upgrade that fails', async () => {
    const location = await create();
    await expect(open(location, 'a', table('one'), table('one'))).rejects.toThrow(/already exists/);
    await (await open(location, 'a', table('one'))).destroy();
  });
});

it('leaves every row in the SQLite file itself, so that it can be copied alone', async () => {
  const [path, copy] = [join(folder, 'original.db'), join(folder, 'copy.db')];
  const original = await open(path, 'a', table('one'));
  await original.insertInto('one').values({ name: 'kept' }).execute();
  await original.destroy();
  copyFileSync(path, copy);
  const db = await open(copy, 'a', table('one'));
  expect(await db.selectFrom('one').selectAll().execute()).toEqual([{ name: 'kept' }]);
  await db.destroy();
});

it('lets several connections set up one PostgreSQL database at once', async () => {
  const url = await postgres.createDatabase();
  const opened = await Promise.all([1, 2, 3].map(() => open(url, 'a', table('one'))));
  await Promise.all(opened.map((db) => db.destroy()));
  expect(await queryPostgres(url, 'select * from leadsieve_schema')).toEqual([{ system: 'a', version: 1 }]);
});

it("hides its own tables, and no others, from Supabase's public role", async () => {
  const url = await postgres.createDatabase();
  await queryPostgres(url, 'create role anon');
  await queryPostgres(url, 'create table theirs (name text)');
  await (await open(url, 'a', table('one'))).destroy();
  const hidden = await queryPostgres(url, 'select tablename from pg_tables where rowsecurity order by 1');
  expect(hidden).toEqual([{ tablename: 'leadsieve_schema' }, { tablename: 'one' }]);
});

it('names the cause and never the password', async () => {
  const url = await postgres.createDatabase();
  const withPassword = (password: string) => url.replace(POSTGRES_PASSWORD, password);
  const cases: [string, RegExp][] = [
    [withPassword('horse'), /password authentication failed/],
    [`${url}_missing`, /does not exist/],
    [`${url}_missing?password=${POSTGRES_PASSWORD}`, /does not exist/],
    ...['a#horse', 'a/horse', '12/horse', '12?horse'].map((p): [string, RegExp] => [
      withPassword(p),
      /percent-encode/,
    ]),
    [url.replace('postgres', 'mysql'), /path of a SQLite file/],
    [url.replace('postgres://', ''), /path of a SQLite file/],
    ['host=127.0.0.1 password=horse', /path of a SQLite file/],
  ];
  for (const [location, cause] of cases) {
    const message = await refusal(location);
    expect(message).toMatch(cause);
    expect(message).not.toMatch(/horse|\n/);
  }
});

it('refuses a folder, and leaves a file that is no database as it was', async () => {
  const path = join(folder, 'notes.txt');
  writeFileSync(path, 'These are my notes, and no database.');
  expect(await refusal(path)).toMatch(/not a database/);
  expect(readFileSync(path, 'utf8')).toBe('These are my notes, and no database.');
  expect(await refusal(folder)).toMatch(/it is a folder/);
});
