import type { KeyValueStore } from '@crawlee/core';
import { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { tableLayoutSchema } from '../io/input/table.js';
import { rowOptionsSchema, searchOptionsSchema } from '../options.js';

/** The version of a job folder as a whole: its state, rows, records and mail checks. */
export const JOB_FORMAT = 1;
const STATE_KEY = 'state';

/** The options that shape a job's output. No proxy is among them, since its URL may hold a password. */
export const settingsSchema = z.object({
  ...searchOptionsSchema.shape,
  ...rowOptionsSchema.shape,
  /** The entries of the job's own suppression lists. The standing list is read anew each time. */
  suppressed: z.array(z.string()).default([]),
  /** The files that those came from. */
  suppressFiles: z.array(z.string()).default([]),
});

const progressSchema = z.object({
  /** The distinct sites that the settings ask for. */
  sites: z.number(),
  done: z.number(),
  found: z.number(),
});

const jobStateSchema = z.object({
  format: z.literal(JOB_FORMAT),
  /** The input's name, for people. */
  title: z.string(),
  /** Where the input was, so that `export` never overwrites it. */
  inputPath: z.string().optional(),
  layout: tableLayoutSchema,
  rows: z.number(),
  /** It dates the records that have no date of their own. */
  createdAt: z.iso.datetime().optional(),
  updatedAt: z.iso.datetime(),
  /** When `--fresh` was given. Nothing older is taken from the memory, also when that run is resumed. */
  freshSince: z.iso.datetime().optional(),
  /** Those of the latest run, by which `export` writes. */
  settings: settingsSchema,
  browserUnavailable: z.boolean(),
  /** During `--retry-errors`: the failed records before this index are to be redone. */
  retryBefore: z.number().nullable(),
  /** Origins that have answered, to test the network by. */
  witnesses: z.array(z.url()),
});

export type Settings = z.output<typeof settingsSchema>;
export type Progress = z.output<typeof progressSchema>;
export type JobState = z.output<typeof jobStateSchema>;

/** Undefined for a job that was killed before it wrote one. */
export async function readState(store: KeyValueStore): Promise<JobState | undefined> {
  const value = await store.getValue(STATE_KEY);
  if (value === null) return undefined;
  const { format = JOB_FORMAT } = z.object({ format: z.number() }).safeParse(value).data ?? {};
  if (format > JOB_FORMAT)
    throw new UsageError(`The job in ${store.id} is from a newer leadsieve. Upgrade to open it.`);
  // A spoiled state costs nothing: the next run writes it anew, and the records stand on their own.
  const state = jobStateSchema.safeParse(value).data;
  return state && { createdAt: state.updatedAt, ...state };
}

export function writeState(store: KeyValueStore, state: JobState): Promise<void> {
  return store.setValue(STATE_KEY, { ...state, updatedAt: new Date().toISOString() });
}

/** Progress has a key of its own, since it is written often and the state may hold a long suppression list. */
export async function readProgress(store: KeyValueStore): Promise<Progress | undefined> {
  return progressSchema.safeParse(await store.getValue('progress')).data;
}

export function writeProgress(store: KeyValueStore, progress: Progress): Promise<void> {
  return store.setValue('progress', progress);
}
