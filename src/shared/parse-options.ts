import type { z } from 'zod';
import { UsageError } from './usage-error.js';

/** The flag that sets an option: `storageDir` is `--storage-dir`. */
export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Checks options against their schema. The error names the first bad one as the user knows it. */
export function parseOptions<Schema extends z.ZodType>(
  schema: Schema,
  options: unknown,
  nameOf: (option: string) => string = flagName,
): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  throw new UsageError(path[0] === undefined ? message : `${nameOf(String(path[0]))}: ${message}`);
}
