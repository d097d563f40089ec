import { noFindings } from '../search/search.js';
import { rulesSchema, type SiteRecord } from '../result/site-record.js';
import type { Task } from '../engine/work.js';
import type { Batch, BatchOptions } from './batch.js';

const PARTS = 10;

/**
 * How to treat a batch that `deaths` workers have died with. A worker has many batches open and may die of
 * anything, so a batch is blamed only for a death that it met alone.
 */
export function treatmentOf({ isSuspect, tasks }: Batch, deaths: number): 'with_others' | 'alone' | 'deadly' {
  const freeDeaths = isSuspect ? 0 : 2;
  if (deaths < freeDeaths) return 'with_others';
  // An error row takes more proof than a split.
  return deaths < freeDeaths + (tasks.length === 1 ? 2 : 1) ? 'alone' : 'deadly';
}

export function split(tasks: Task[]): Task[][] {
  const size = Math.ceil(tasks.length / PARTS);
  return Array.from({ length: Math.ceil(tasks.length / size) }, (_, part) =>
    tasks.slice(part * size, (part + 1) * size),
  );
}

/** The record of a site that kills every worker. `--retry-errors` redoes it. */
export function errorRecord({ site, record }: Task, options: BatchOptions): SiteRecord {
  if (record) return { ...record, browser: { ...record.http, gap: 'browser_error' } };
  return {
    site,
    rules: rulesSchema.parse(options),
    http: { ...noFindings(), failure: 'internal_error' },
    browserPlan: null,
    browser: null,
    checkedAt: new Date().toISOString(),
  };
}
