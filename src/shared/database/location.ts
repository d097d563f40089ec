import { resolve } from 'node:path';
import { UsageError } from '../usage-error.js';

export type Engine = 'sqlite' | 'postgres';

/** Where a database is. Only `label` may be shown: `address` can hold a password. */
export interface DatabaseLocation {
  engine: Engine;
  address: string;
  label: string;
}

const POSTGRES_FORM = 'postgres://USER:PASSWORD@HOST:5432/DATABASE';

function locatePostgres(address: string): DatabaseLocation {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped "/", "?" or "#" ends the authority early, and leaves part of the password in the rest.
  if (!url || url.hash || url.pathname.includes('@') || (!url.username && /^\?[^=]*@/.test(url.search))) {
    throw new UsageError(
      `The database URL cannot be read. Write it as ${POSTGRES_FORM}, and percent-encode the password.`,
    );
  }
  const user = url.username && `${url.username}@`;
  return { engine: 'postgres', address, label: `postgres://${user}${url.host}${url.pathname}` };
}

/** Reads a PostgreSQL URL or the path of a SQLite file. No error repeats the input. */
export function locateDatabase(location: string): DatabaseLocation {
  const text = location.trim();
  if (/^postgres(ql)?:\/\//i.test(text)) return locatePostgres(text);
  // A mistyped connection string must not become the name of a new SQLite file.
  if (!text || /:\/\/|^(postgres(ql)?|file|sqlite):|:[^\\/]*@|\b(host|password|dbname)=/i.test(text)) {
    throw new UsageError(`The database must be the path of a SQLite file, or a URL like ${POSTGRES_FORM}.`);
  }
  const path = text === ':memory:' ? text : resolve(text);
  return { engine: 'sqlite', address: path, label: path };
}
