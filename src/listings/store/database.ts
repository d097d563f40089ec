import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Expression, type SqlBool, sql } from 'kysely';
import { locateDatabase } from '../../shared/database/location.js';
import { openDatabase } from '../../shared/database/open-database.js';
import { UsageError } from '../../shared/usage-error.js';
import type { ListingKey } from '../listing.js';
import { SCHEMA } from './migrations.js';
import type { Database, Tables } from './schema.js';

const CLOSE_MS = 5000;

export interface StorageOptions {
  storageDir: string;
  db?: string | undefined;
}

export function databaseAddress({ storageDir, db }: StorageOptions): string {
  return db ?? join(storageDir, 'listings', 'listings.db');
}

/** Opens the database for the length of `use`. */
export async function withDatabase<Result>(
  options: StorageOptions,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await openDatabase<Tables>(databaseAddress(options), SCHEMA);
  try {
    return await use(db);
  } finally {
    // A server that has stopped answering would never let the connection close.
    await Promise.race([db.destroy(), sleep(CLOSE_MS, undefined, { ref: false })]);
  }
}

/** For commands that only work on stored listings, so that a mistyped path makes no empty database. */
export function requireDatabase(options: StorageOptions): void {
  const { engine, address } = locateDatabase(databaseAddress(options));
  if (engine === 'postgres' || existsSync(address)) return;
  throw new UsageError(
    `There is no database at ${address}. Run "listings scrape" or "listings import" first, or check --db.`,
  );
}

/** Spelled so that both engines look each key up in the index. */
export function hasKeyIn(keys: readonly ListingKey[]): Expression<SqlBool> {
  const conditions = [...new Set(keys.map(({ source }) => source))].map((source) => {
    const ids = keys.filter((key) => key.source === source).map((key) => key.source_listing_id);
    return sql`(source = ${source} and source_listing_id in (${sql.join(ids)}))`;
  });
  return sql<SqlBool>`(${sql.join(conditions, sql` or `)})`;
}
