import { accessSync, constants, createWriteStream, mkdirSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { removeFile, replaceFile } from '../../shared/busy-file.js';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { UsageError } from '../../shared/usage-error.js';
import { type Format, FORMATS, type Options } from '../options.js';
import { databaseAddress } from '../store/database.js';
import { type Ranking, rankListings } from '../store/ranking.js';
import type { Database } from '../store/schema.js';
import { delimited, json, jsonl } from './data-formats.js';
import { htmlReport } from './html.js';
import { table } from './table.js';
import { workbook } from './workbook.js';

type Chunks = AsyncIterable<string | Buffer>;

const OTHER_EXTENSIONS: Record<string, Format> = { '.htm': 'html', '.txt': 'table' };
const WRITERS: Record<Format, (ranking: Ranking, limit?: number) => Chunks> = {
  table,
  csv: (ranking, limit) => delimited(',', ranking, limit),
  tsv: (ranking, limit) => delimited('\t', ranking, limit),
  json,
  jsonl,
  html: htmlReport,
  xlsx: workbook,
};

function formatOf({ format, json, out }: Options): Format {
  if (format) return format;
  if (json || !out) return json ? 'json' : 'table';
  const extension = extname(out).toLowerCase();
  const named = FORMATS.find((name) => `.${name}` === extension) ?? OTHER_EXTENSIONS[extension];
  if (named) return named;
  throw new UsageError(
    `The name ${out} shows no format. End it in .html, .xlsx, .csv, .tsv, .json, .jsonl or .txt, or add --format.`,
  );
}

function checkFile(path: string, flag: string, options: Options): void {
  if (resolve(path) === resolve(databaseAddress(options)))
    throw new UsageError(`${path} is the database. Choose another ${flag}.`);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${errorLine(error)}. Choose another ${flag}.`);
  }
}

/** Run before a scrape, so that hours of it do not end in a report that cannot be written. */
export function checkOutput(options: Options): void {
  const { out, report } = options;
  if (formatOf(options) === 'xlsx' && !out)
    throw new UsageError('A workbook needs a file. Add --out report.xlsx.');
  if (out && report && resolve(out) === resolve(report))
    throw new UsageError(`--out and --report both name ${out}. Give each a file of its own.`);
  if (out) checkFile(out, '--out', options);
  if (report) checkFile(report, '--report', options);
}

/** A file is replaced whole or not at all. A pipe or a device cannot be replaced, and is written to. */
async function writeTo(path: string, chunks: Chunks, signal: AbortSignal): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    return pipeline(chunks, createWriteStream(path), { signal });
  // Two reports of one name must not write into each other.
  const draft = `${path}.${process.pid}.draft`;
  try {
    await pipeline(chunks, createWriteStream(draft), { signal });
    await replaceFile(draft, path).catch((error: unknown) => {
      throw new UsageError(`Cannot replace ${path}: ${errorLine(error)}. If it is open in Excel, close it.`);
    });
  } finally {
    await removeFile(draft);
  }
}

/** Excel reads a text file as UTF-8 only if it starts with a byte order mark. */
async function* marked(chunks: Chunks): Chunks {
  yield '\ufeff';
  yield* chunks;
}

/** Writes the ranked listings to `out` or standard output, and to `report`. */
export async function writeReport(db: Database, options: Options, signal: AbortSignal): Promise<Ranking> {
  const { out, report, limit } = options;
  const format = formatOf(options);
  const ranking = await rankListings(db, options);
  const chunks =
    format === 'table' && !out
      ? table(ranking, limit, process.stdout.columns)
      : WRITERS[format](ranking, limit);
  if (report) await writeTo(report, htmlReport(ranking, limit), signal);
  if (out) await writeTo(out, format === 'csv' || format === 'tsv' ? marked(chunks) : chunks, signal);
  else {
    await pipeline(chunks, process.stdout, { end: false, signal }).catch((error: unknown) => {
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }
  return ranking;
}
