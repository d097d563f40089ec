import { type Kysely, sql } from 'kysely';
import { UsageError } from '../usage-error.js';
import type { DatabaseLocation, Engine } from './location.js';

/** One step of a schema. Its version is its place in the list, so a released step never changes or moves. */
export type Migration = (db: Kysely<unknown>, engine: Engine) => Promise<void>;

/** A system's schema. Each system has a version of its own, so several can share one database. */
export interface Schema {
  system: string;
  migrations: readonly Migration[];
}

const ADVISORY_LOCK = 0x1ead51e;

async function tableNames(db: Kysely<unknown>, engine: Engine): Promise<string[]> {
  const query =
    engine === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

async function storedVersion(db: Kysely<unknown>, at: DatabaseLocation, schema: Schema): Promise<number> {
  if (!(await tableNames(db, at.engine)).includes('leadsieve_schema')) return 0;
  const query = sql<{
    version: number;
  }>`select version from leadsieve_schema where system = ${schema.system}`;
  const version = (await query.execute(db)).rows[0]?.version ?? 0;
  if (version <= schema.migrations.length) return version;
  throw new UsageError(
    `The ${schema.system} tables in ${at.label} were written by a newer leadsieve ` +
      `(version ${version}; this one reads up to ${schema.migrations.length}). Upgrade leadsieve.`,
  );
}

/** Supabase serves every table to its public `anon` role, unless the table has row-level security. */
async function hideFromPublicApi(db: Kysely<unknown>, tablesBefore: readonly string[]): Promise<void> {
  const { rows } = await sql`select 1 from pg_roles where rolname = 'anon'`.execute(db);
  if (rows.length === 0) return;
  for (const name of await tableNames(db, 'postgres')) {
    if (tablesBefore.includes(name)) continue;
    await sql`alter table ${sql.id(name)} enable row level security`.execute(db);
  }
}

async function upgrade(db: Kysely<unknown>, at: DatabaseLocation, schema: Schema): Promise<void> {
  const tablesBefore = await tableNames(db, at.engine);
  const version = await storedVersion(db, at, schema);
  await sql`create table if not exists leadsieve_schema (system text primary key, version integer not null)`.execute(
    db,
  );
  for (const migration of schema.migrations.slice(version)) await migration(db, at.engine);
  await sql`insert into leadsieve_schema (system, version) values (${schema.system}, ${schema.migrations.length})
    on conflict (system) do update set version = excluded.version`.execute(db);
  if (at.engine === 'postgres') await hideFromPublicApi(db, tablesBefore);
}

/**
 * Applies the missing steps, all or none, while other processes wait. Kysely's own migrator runs
 * SQLite's steps outside a transaction, where a kill would leave half a schema.
 */
export async function migrate(
  database: Kysely<unknown>,
  at: DatabaseLocation,
  schema: Schema,
): Promise<void> {
  if ((await storedVersion(database, at, schema)) === schema.migrations.length) return;
  await database.connection().execute(async (db) => {
    await sql.raw(at.engine === 'sqlite' ? 'begin immediate' : 'begin').execute(db);
    try {
      if (at.engine === 'postgres') await sql`select pg_advisory_xact_lock(${ADVISORY_LOCK})`.execute(db);
      await upgrade(db, at, schema);
      await sql`commit`.execute(db);
    } catch (error) {
      await Promise.allSettled([sql`rollback`.execute(db)]);
      throw error;
    }
  });
}
