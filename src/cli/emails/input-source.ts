import { existsSync, fstatSync } from 'node:fs';
import { basename } from 'node:path';
import type { TableSource } from '../../emails/io/input/open-table.js';
import { parseWebsiteCell } from '../../emails/site/website-cell.js';
import { UsageError } from '../../shared/usage-error.js';
import { count } from '../text-table.js';

const FILE_NAME =
  /^[./\\~]|^[a-z]:\\|^(?![a-z]+:\/\/).*\.(csv|tsv|tab|txt|list|xlsx?|ods|jsonl?|ndjson|dat)$/i;

export function hasPipedInput(): boolean {
  // After a plain fstatSync of a pipe, Node's loader stops resolving symbolic links. Under pnpm, Crawlee then loads twice.
  const stdin = fstatSync(0, { bigint: true });
  return stdin.isFIFO() || stdin.isFile() || stdin.isSocket();
}

/** What the arguments name: one file, standard input, or websites. A mistyped file name is never crawled as a site. */
export function sourceOf(inputs: string[]): { source: TableSource; title: string } {
  const [first] = inputs;
  if (first === undefined && !hasPipedInput()) {
    throw new UsageError(
      'No list was given. Name a file or some websites, as in: leadsieve leads.csv --out found.csv',
    );
  }
  const file = inputs.find((input) => input === '-' || existsSync(input) || FILE_NAME.test(input));
  if (file !== undefined && inputs.length > 1) {
    throw new UsageError(
      `Give one file, or only websites: ${file} came with other arguments. For the output, use --out.`,
    );
  }
  if (first === undefined || first === '-')
    return { source: { stream: process.stdin, name: 'standard input' }, title: 'standard input' };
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
