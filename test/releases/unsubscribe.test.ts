import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, expect, test } from 'vitest';
import { chooseUser, openAccount } from '../../src/unsubscribe/accounts/users.js';
import { Vault } from '../../src/unsubscribe/accounts/vault.js';
import { Reports } from '../../src/unsubscribe/dashboard/reports.js';
import { AllowStore } from '../../src/unsubscribe/store/allow-store.js';
import { openStore } from '../../src/unsubscribe/store/schema.js';
import { tempFolder } from '../support/cli.js';
import { queryPostgres, startPostgres } from '../support/postgres.js';

// Each release wrote both of its databases while it scanned its demo's senders.
const RELEASES = [
  { release: '0.2.0', skipped: 6, waiting: [] },
  { release: '0.3.0', skipped: 8, waiting: [6, 3] },
];
const TABLES = ['users', 'scan_state', 'processed_emails', 'sender_tracking', 'unsubscribe_history'] as const;

const dump = (name: string) => readFileSync(new URL(`fixtures/${name}.sql`, import.meta.url), 'utf8');
const postgres = await startPostgres();
afterAll(postgres.stop);

const ENGINES = {
  async SQLite(release: string) {
    const location = join(tempFolder(), 'unsubscribe.db');
    const database = new Database(location);
    database.exec(`pragma foreign_keys = off; ${dump(`${release}/unsubscribe`)}`);
    const rows = TABLES.map((table) => database.prepare(`select * from ${table}`).all());
    database.close();
    return { location, rows };
  },
  async PostgreSQL(release: string) {
    const location = await postgres.createDatabase();
    await queryPostgres(location, dump(`${release}/unsubscribe-postgres`));
    const asJson = (table: string) => queryPostgres(location, `select to_json(t) as row from ${table} t`);
    const tables = await Promise.all(TABLES.map(asJson));
    return { location, rows: tables.map((table) => table.map(({ row }) => row)) };
  },
};

const ENGINE_NAMES = ['SQLite', 'PostgreSQL'] as const;

test.each(RELEASES.flatMap((sample) => ENGINE_NAMES.map((engine) => ({ ...sample, engine }))))(
  'a database that $release wrote on $engine opens whole',
  async ({ release, engine, skipped, waiting }) => {
    const { location, rows } = await ENGINES[engine](release);
    const db = await openStore(location);
    for (const [index, table] of TABLES.entries()) {
      const migrated = await db.selectFrom(table).selectAll().execute();
      expect(migrated).toHaveLength(rows[index].length);
      expect(migrated).toEqual(
        expect.arrayContaining(rows[index].map((row) => expect.objectContaining(row))),
      );
    }
    const user = await chooseUser(db, undefined);
    expect(openAccount(db, new Vault(`the key of the ${release} sample databases`), user).secret).toEqual({
      kind: 'password',
      password: 'sample-app-password',
    });
    expect(await new AllowStore(db, user.id).entries()).toEqual([
      'bakery.example',
      'riverside-library.example',
    ]);
    const reports = new Reports(db, user.id);
    const domains = await reports.domains();
    expect(domains.flatMap(({ followUps }) => followUps)).toHaveLength(19);
    expect(domains.filter(({ states }) => states.includes('still_mailing'))).toHaveLength(2);
    expect(await reports.skipped()).toHaveLength(skipped);
    expect((await reports.review()).map(({ messages }) => messages)).toEqual(waiting);
    await db.destroy();
  },
);
