import { accessSync, constants, createWriteStream, mkdirSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { UsageError } from '../../shared/usage-error.js';
import type { Format, Options } from '../options.js';
import { databaseAddress } from '../store/database.js';
import { rankListings } from '../store/ranking.js';
import type { Database } from '../store/schema.js';
import { csv, json } from './data-formats.js';
import { html } from './html.js';
import { table } from './table.js';

const EXTENSIONS: Record<string, Format> = {
  '.html': 'html',
  '.htm': 'html',
  '.csv': 'csv',
  '.json': 'json',
  '.txt': 'table',
};
const WRITERS = { table, csv, json, html };

function formatOf({ format, json, out }: Options): Format {
  const chosen = format ?? (json ? 'json' : out ? EXTENSIONS[extname(out).toLowerCase()] : 'table');
  if (chosen) return chosen;
  throw new UsageError(
    `The name ${out} shows no format. End it in .html, .csv, .json or .txt, or add --format.`,
  );
}

/** Run before a scrape, so that hours of it do not end in a report that cannot be written. */
export function checkOutput(options: Options): void {
  const { out } = options;
  if (!out) return;
  formatOf(options);
  if (resolve(out) === resolve(databaseAddress(options)))
    throw new UsageError(`${out} is the database. Choose another --out.`);
  try {
    const existing = statSync(out, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    mkdirSync(dirname(out), { recursive: true });
    accessSync(existing ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new UsageError(`Cannot write ${out}: ${errorLine(error)}. Choose another --out.`);
  }
}

/** A file is replaced whole or not at all. A pipe or a device cannot be replaced, and is written to. */
async function writeTo(path: string, chunks: AsyncIterable<string>): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    return pipeline(chunks, createWriteStream(path));
  const draft = `${path}.draft`;
  try {
    await pipeline(chunks, createWriteStream(draft));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte order mark. */
async function* marked(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  yield '\ufeff';
  yield* chunks;
}

/** Writes the ranked listings to `options.out`, or else to standard output. Returns how many matched. */
export async function writeReport(db: Database, options: Options): Promise<number> {
  const { out, limit } = options;
  const format = formatOf(options);
  const ranking = await rankListings(db, options);
  const chunks =
    format === 'table' && !out
      ? table(ranking, limit, process.stdout.columns)
      : WRITERS[format](ranking, limit);
  if (out) await writeTo(out, format === 'csv' ? marked(chunks) : chunks);
  else {
    await pipeline(chunks, process.stdout, { end: false }).catch((error: unknown) => {
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }
  return ranking.count;
}
