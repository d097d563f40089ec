import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, PostgresDialect, SqliteDialect } from 'kysely';
import type { DatabaseLocation } from './location.js';

const WAIT_MS = 10_000;

async function sqliteDialect(path: string): Promise<Dialect> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  mkdirSync(dirname(path), { recursive: true });
  const { default: Database } = await import('libsql');
  const database = new Database(path);
  try {
    // With a write-ahead log, a report can read while another process writes.
    database.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = wal; pragma foreign_keys = on`);
  } catch (error) {
    database.close();
    throw error;
  }
  // libsql keeps the file open until its statements are collected, so the log would outlive the process,
  // and a copy of the file alone would lack the latest rows.
  const close = database.close.bind(database);
  database.close = () => {
    try {
      database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } catch {
      // Committed rows are safe in the log, and the next connection finds them there.
    }
    return close();
  };
  return new SqliteDialect({ database });
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Counts and sums come back as numbers, as they do from SQLite.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, max: 4, connectionTimeoutMillis: WAIT_MS });
  // A dropped connection is reported by the next query. Left unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

/** Loads only the driver that the location needs. */
export function loadDialect({ engine, address }: DatabaseLocation): Promise<Dialect> {
  return engine === 'sqlite' ? sqliteDialect(address) : postgresDialect(address);
}
