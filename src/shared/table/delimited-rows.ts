import Papa from 'papaparse';
import { UsageError } from '../usage-error.js';
import { countLines } from './decoding.js';
import { LIMITS, pastLimit } from './limits.js';
import { lookAhead } from './look-ahead.js';
import { guessSeparator, NO_SEPARATOR } from './separator.js';
import type { Reading } from './table-file.js';

const SAMPLE_CHARACTERS = 256 * 1024;
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)/i;
const COMMENT = /^#(?:\s|$)/;
const CODE_FENCE = /^```\w*$/;

/** In `a, "b, c"` the space hides the quote from the parser, which then cuts the cell in two. */
function hasCutCell(row: string[]): boolean {
  const start = row.findIndex((cell) => cell[0] === ' ' && /^ +"(?:[^"]|"")*$/.test(cell.slice(0, 10_000)));
  return start > 0 && row.slice(start + 1).some((cell) => /"\r?$/.test(cell));
}

/** Splits one line whose quotes do not pair up: only a cell that is quoted from end to end counts as quoted. */
function splitLoosely(line: string, separator: string): string[] {
  const mark = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  const cell = new RegExp(
    `${mark}(?: *"((?:[^"]|""|"(?!["${mark}])){0,100000})"(?=${mark}|$)|([^${mark}]*))`,
    'guy',
  );
  return [...(separator + line).matchAll(cell)].map(
    ([, inside, bare]) => inside?.replaceAll('""', '"') ?? bare ?? '',
  );
}

/** Papa Parse, fed piece by piece, and kept from swallowing the rows after a stray quote. */
class RowSplitter {
  private pending = '';
  /** A long unfinished row is parsed again only when it has doubled, which keeps the work linear. */
  private retryAt = 0;
  private line = 1;
  private width = 0;

  constructor(
    private readonly name: string,
    private readonly separator: string,
    private readonly newline: '\n' | '\r',
  ) {}

  push(text: string, isLast: boolean): string[][] {
    this.pending += text;
    if (this.pending.length < this.retryAt && !isLast) return [];
    const rows: string[][] = [];
    while (this.takeRows(rows, isLast)) this.takeLooseLine(rows);
    if (this.pending.length > LIMITS.rowCharacters) {
      const subject = `The row at line ${this.line} of ${this.name}`;
      throw pastLimit(
        subject,
        LIMITS.rowCharacters,
        'characters',
        'Look there for a quote that is never closed.',
      );
    }
    this.retryAt = Math.min(this.pending.length * 2, LIMITS.rowCharacters);
    return rows;
  }

  /** Takes the complete rows. True if it stopped at one with bad quotes. */
  private takeRows(rows: string[][], isLast: boolean): boolean {
    let end = 0;
    let isStuck = false;
    const parser = new Papa.Parser({
      delimiter: this.separator,
      newline: this.newline,
      fastMode: false,
      step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>) => {
        isStuck = errors.length > 0 || data.some(hasCutCell);
        if (isStuck) return parser.abort();
        for (const row of data) this.accept(row, rows);
        end = meta.cursor;
      },
    });
    parser.parse(this.pending, 0, !isLast);
    this.advance(end);
    return isStuck;
  }

  private takeLooseLine(rows: string[][]): void {
    const end = this.pending.indexOf(this.newline) + 1 || this.pending.length;
    const row = splitLoosely(this.pending.slice(0, end).replace(/\r?\n$|\r$/, ''), this.separator);
    const unclosed = row.some((cell) => /^"[^"]*$/.test(cell));
    if (unclosed || (this.width > 1 && row.length !== this.width)) {
      throw new UsageError(
        `Line ${this.line} of ${this.name} has a quote that is not closed. Close it or remove it.`,
      );
    }
    this.accept(row, rows);
    this.advance(end);
  }

  private accept(row: string[], rows: string[][]): void {
    const last = row.at(-1);
    // Lines are split at LF, so that one file may mix both endings.
    if (last?.endsWith('\r')) row[row.length - 1] = last.replace(/\r\r?$/, '');
    if (this.separator === NO_SEPARATOR && COMMENT.test(row[0] ?? '')) return;
    if (row.length === 1 && CODE_FENCE.test(row[0] ?? '')) return;
    if (row.length > 1) this.width = row.length;
    rows.push(row);
  }

  private advance(end: number): void {
    this.line += countLines(this.pending.slice(0, end), this.newline);
    this.pending = this.pending.slice(end);
  }
}

/** The rows of CSV, TSV or a plain list, and the separator to write them back with. */
export async function readDelimited(
  texts: AsyncIterable<string>,
  { name, subject }: Reading,
): Promise<{ separator: string; batches: AsyncIterable<string[][]> }> {
  const { head, all } = await lookAhead(texts, SAMPLE_CHARACTERS, (text) => text.length);
  const sample = head.join('');
  const [declaration = '', declared] = SEPARATOR_LINE.exec(sample) ?? [];
  const newline = /^[^\n]*?\r(?![\r\n]|$)/.test(sample.replace(/"[^"]*"/g, '_')) ? '\r' : '\n';
  const separator = declared ?? guessSeparator(sample, newline, subject);

  async function* batches(): AsyncGenerator<string[][]> {
    const splitter = new RowSplitter(name, separator, newline);
    let toSkip = declaration.length;
    for await (const text of all) {
      yield splitter.push(text.slice(toSkip), false);
      toSkip = Math.max(0, toSkip - text.length);
    }
    yield splitter.push('', true);
  }
  return { separator: /^[,;\t|]$/.test(separator) ? separator : ',', batches: batches() };
}
