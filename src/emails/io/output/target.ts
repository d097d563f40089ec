import { constants } from 'node:fs';
import { access, open, stat } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { errorCode } from '../../../shared/error-code.js';
import { UsageError } from '../../../shared/usage-error.js';

export const OUTPUT_FORMATS = ['csv', 'tsv', 'xlsx', 'json', 'jsonl'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The path that stands for standard output. */
export const STDOUT = '-';

function formatByExtension(path: string): OutputFormat | undefined {
  const extension = extname(path).slice(1).toLowerCase().replace('ndjson', 'jsonl');
  return OUTPUT_FORMATS.find((format) => format === extension);
}

export function formatOf(path: string): OutputFormat {
  const format = path === STDOUT ? 'csv' : formatByExtension(path);
  if (format) return format;
  throw new UsageError(`Cannot tell the format of ${path}. End its name in .${OUTPUT_FORMATS.join(', .')}.`);
}

/** Beside the input and in its format: `leads.xlsx` gives `leads.emails.xlsx`, and a plain list gives CSV. */
export function defaultTarget(inputPath: string): string {
  const stem = inputPath.slice(0, inputPath.length - extname(inputPath).length);
  return `${stem}.emails.${formatByExtension(inputPath) ?? 'csv'}`;
}

/** Also through a link, or under another spelling where case is ignored. */
async function isSameFile(one: string, other: string): Promise<boolean> {
  if (resolve(one) === resolve(other)) return true;
  const [a, b] = await Promise.all(
    [one, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return !!a && !!b && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
}

async function checkWritable(path: string, flag: string, usedPaths: readonly string[]): Promise<void> {
  const refuse = (cause: string): UsageError =>
    new UsageError(`Cannot write ${path}: ${cause}. Choose another ${flag}.`);
  for (const used of usedPaths) {
    if (await isSameFile(path, used)) throw refuse(`that would overwrite ${used}, which this run uses`);
  }
  const folder = dirname(path);
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw refuse(`there is no folder ${folder}`);
  try {
    await access(folder, constants.W_OK);
    if (!(await stat(path)).isFile()) throw refuse('it is a folder or a device');
    // Unlike `access`, opening sees Windows' permissions, and the lock that Excel holds on an open file.
    await (await open(path, 'r+')).close();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (errorCode(error) === 'EBUSY')
      throw new UsageError(`Cannot write ${path}: it is open in another program. Close it there.`);
    if (errorCode(error) !== 'ENOENT') throw refuse(`it is not writable (${errorCode(error)})`);
  }
}

/** Refuses, before any crawling, an output that could not be written or that would replace an input. */
export async function checkTarget(
  path: string,
  inputPaths: readonly string[],
  format?: OutputFormat,
): Promise<void> {
  if (path === STDOUT) return;
  await checkWritable(path, '--out', inputPaths);
  if (!format) formatOf(path);
}

export async function checkReportTarget(path: string, otherPaths: readonly string[]): Promise<void> {
  if (!/\.html?$/i.test(path)) throw new UsageError(`The report is a web page. End ${path} in .html.`);
  await checkWritable(path, '--report', otherPaths);
}

export async function checkRejectsTarget(path: string, otherPaths: readonly string[]): Promise<void> {
  if (path === STDOUT) throw new UsageError('--rejects: name a file, such as rejects.csv.');
  await checkWritable(path, '--rejects', otherPaths);
  formatOf(path);
}
