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

// Release 0.2.0 wrote both databases while it scanned its demo's senders, with this key.
const KEY = 'the key of the 0.2.0 sample databases';
const TABLES = ['users', 'scan_state', 'processed_emails', 'sender_tracking', 'unsubscribe_history'] as const;

const dump = (name: string) => readFileSync(new URL(`fixtures/0.2.0/${name}.sql`, import.meta.url), 'utf8');
const postgres = await startPostgres();
afterAll(postgres.stop);

const ENGINES = {
  async SQLite() {
    const location = join(tempFolder(), 'unsubscribe.db');
    const database = new Database(location);
    database.exec(`pragma foreign_keys = off; ${dump('unsubscribe')}`);
    const rows = TABLES.map((table) => database.prepare(`select * from ${table}`).all());
    database.close();
    return { location, rows };
  },
  async PostgreSQL() {
    const location = await postgres.createDatabase();
    await queryPostgres(location, dump('unsubscribe-postgres'));
    const asJson = (table: string) => queryPostgres(location, `select to_json(t) as row from ${table} t`);
    const tables = await Promise.all(TABLES.map(asJson));
    return { location, rows: tables.map((table) => table.map(({ row }) => row)) };
  },
};

test.each(['SQLite', 'PostgreSQL'] as const)(
  'a database that 0.2.0 wrote on %s opens whole',
  async (engine) => {
    const { location, rows } = await ENGINES[engine]();
    const db = await openStore(location);
    for (const [index, table] of TABLES.entries()) {
      const migrated = await db.selectFrom(table).selectAll().execute();
      expect(migrated).toHaveLength(rows[index].length);
      expect(migrated).toEqual(
        expect.arrayContaining(rows[index].map((row) => expect.objectContaining(row))),
      );
    }
    const user = await chooseUser(db, undefined);
    expect(openAccount(db, new Vault(KEY), user).secret).toEqual({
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
    expect([(await reports.skipped()).length, await reports.review()]).toEqual([6, []]);
    await db.destroy();
  },
);
