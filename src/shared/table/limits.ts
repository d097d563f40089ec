import { UsageError } from '../usage-error.js';

const MB = 1024 * 1024;

/** Far above real lists. docs/files.md states them. */
export const LIMITS = {
  fileBytes: 16 * 1024 * MB,
  rows: 15_000_000,
  columns: 16_384,
  rowCharacters: 16_000_000,
  cellCharacters: 8_000_000,
  jsonDepth: 100,
  workbookBytes: 256 * MB,
  /** One unpacked worksheet. */
  sheetBytes: 2048 * MB,
  /** Any other unpacked part of a workbook. These are held in memory. */
  partBytes: 256 * MB,
  /** Real sheets unpack to 5 to 30 times their size, and a bomb to 1,000 times. */
  unpackRatio: 200,
} as const;

/** The refusal for something past a limit, such as "leads.csv has more than 16,384 columns". */
export function pastLimit(subject: string, limit: number, unit: string, fix: string): UsageError {
  return new UsageError(`${subject} has more than ${limit.toLocaleString('en-US')} ${unit}. ${fix}`);
}
