import { Kysely } from 'kysely';
import { errorCode, errorLine } from '../error-code.js';
import { UsageError } from '../usage-error.js';
import { loadDialect } from './dialects.js';
import { type DatabaseLocation, locateDatabase } from './location.js';
import { migrate, type Schema } from './migrations.js';

function advice({ engine }: DatabaseLocation, cause: string): string {
  if (/already exists/.test(cause)) return 'Another program uses that name: choose another database.';
  if (engine === 'sqlite') return 'Name a SQLite file that you may write, or a new one.';
  if (/certificate/.test(cause)) return "Add sslrootcert=FILE to the URL, with the server's CA certificate.";
  return 'Check the URL, and that the server is running.';
}

/**
 * Opens a SQLite file (made if missing) or a PostgreSQL URL, and brings the system's tables up to date.
 * Close it with `destroy()`. A database that cannot be used is a `UsageError`, free of the password.
 *
 * For queries that run on both engines, bind only strings, numbers and null: no booleans and no dates.
 */
export async function openDatabase<Tables>(location: string, schema: Schema): Promise<Kysely<Tables>> {
  const at = locateDatabase(location);
  let db: Kysely<unknown> | undefined;
  try {
    db = new Kysely({ dialect: await loadDialect(at) });
    await migrate(db, at, schema);
    return db as Kysely<Tables>;
  } catch (error) {
    await db?.destroy();
    if (error instanceof UsageError) throw error;
    const cause = errorLine(error) || errorCode(error);
    throw new UsageError(`Cannot open the database ${at.label}: ${cause}. ${advice(at, cause)}`);
  }
}
