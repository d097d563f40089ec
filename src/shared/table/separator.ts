import Papa from 'papaparse';
import type { Subject } from './table-file.js';

/** Stands for "one cell to a line". */
export const NO_SEPARATOR = '\x1f';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 60;
/** How regular a split must be to beat a plain list whose lines happen to hold a comma. */
const PLAIN_LIST_REGULARITY = 0.6;

function split(text: string, delimiter: string, newline: '\n' | '\r'): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline, preview: SAMPLE_ROWS });
  return data.filter((row) => row.some((cell) => cell.trim()));
}

/** The share of rows that have the commonest width above one. */
function regularity(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(0, ...counts.values()) / (rows.length || 1);
}

/**
 * The separator under which the text reads most like a list of the subject. Counting alone fails on a semicolon file
 * with a comma in every address, and on a title above the header.
 */
export function guessSeparator(text: string, newline: '\n' | '\r', subject: Subject): string {
  const scored = [NO_SEPARATOR, ...SEPARATORS].map((separator) => {
    const rows = split(text, separator, newline);
    const isPlain = separator === NO_SEPARATOR;
    const [first = ''] = rows[0] ?? [];
    const header = isPlain
      ? Number(subject.isHeader(first) && !SEPARATORS.some((other) => first.includes(other))) * 3
      : Number(rows.some((row) => row.length > 1 && row.some((cell) => subject.isHeader(cell)))) * 6;
    const values =
      rows.filter((row) => row.some((cell) => subject.isValue(cell))).length / (rows.length || 1);
    return { separator, score: header + 2 * values + (isPlain ? PLAIN_LIST_REGULARITY : regularity(rows)) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).separator;
}
