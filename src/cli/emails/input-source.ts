import { existsSync, fstatSync } from 'node:fs';
import { basename } from 'node:path';
import { isatty } from 'node:tty';
import { parseWebsiteCell, type TableSource } from '../../emails/index.js';
import type { FileSource } from '../../shared/table/file-content.js';
import { UsageError } from '../../shared/usage-error.js';
import { count } from '../text-table.js';

const FILE_NAME =
  /^[./\\~]|^[a-z]:(?:\\|\/(?!\/))|^(?![a-z]+:\/\/).*\.(csv|tsv|tab|txt|list|xlsx?|ods|jsonl?|ndjson|geojson|dat)$/i;

export const standardInput = (): FileSource => ({ stream: process.stdin, name: 'standard input' });

export const isFileArgument = (input: string): boolean =>
  input === '-' || existsSync(input) || FILE_NAME.test(input);

export function hasPipedInput(): boolean {
  if (isatty(0)) return false;
  try {
    // After a plain fstatSync of a pipe, Node's loader stops resolving symbolic links. Under pnpm, Crawlee then loads twice.
    const stdin = fstatSync(0, { bigint: true });
    // What is left is a pipe, a socket or a file. `isFIFO()` cannot tell, being always false on Windows.
    return !stdin.isCharacterDevice() && !stdin.isDirectory();
  } catch {
    // Windows has no status for NUL in older versions of Node, nor for a program without a console.
    return false;
  }
}

/** What the arguments name: one file, standard input, or websites. A mistyped file name is never crawled as a site. */
export function sourceOf(inputs: string[]): { source: TableSource; title: string } {
  const [first] = inputs;
  if (first === undefined && !hasPipedInput()) {
    throw new UsageError(
      'No list was given. Name a file or some websites, as in: leadsieve leads.csv --out found.csv',
    );
  }
  const file = inputs.find(isFileArgument);
  if (file !== undefined && inputs.length > 1) {
    throw new UsageError(
      `Give one file, or only websites: ${file} came with other arguments. For the output, use --out.`,
    );
  }
  if (first === undefined || first === '-') return { source: standardInput(), title: 'standard input' };
  if (file !== undefined) return { source: { path: file }, title: basename(file) };
  if (inputs.map(parseWebsiteCell).every((verdict) => verdict === 'invalid_url' || verdict === 'empty')) {
    throw new UsageError(
      `"${first}" is not a file, a website or a command. Check its spelling, or see --help.`,
    );
  }
  return {
    source: { sites: inputs },
    title: inputs.length === 1 ? first : `${first} and ${count(inputs.length - 1)} more`,
  };
}
