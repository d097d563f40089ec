import { randomUUID } from 'node:crypto';
import { inBatches } from '../../shared/batches.js';
import type { ListingKey } from '../listing.js';
import { keyText } from '../sources/marketplaces.js';
import { hasKeyIn } from './database.js';
import type { Database } from './schema.js';

/** One scrape or import, however often it is resumed. Runs with one `scope` cover the same searches. */
export interface Run {
  id: string;
  scope: string;
}

export function newRun(scope: string): Run {
  return { id: randomUUID(), scope };
}

/** Called with a run's first rows, so that a run that stores nothing leaves the last one's news standing. */
export async function recordRun(db: Database, { id, scope }: Run, now: string): Promise<void> {
  const position = db.selectFrom('listing_runs').select(({ fn }) => fn.countAll<number>().as('count'));
  await db
    .insertInto('listing_runs')
    .values({ id, scope, position, started_at: now })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

/** The latest run of each scope: what it found is the news. */
export async function latestRunIds(db: Database): Promise<Set<string>> {
  const runs = await db.selectFrom('listing_runs').select(['id', 'scope']).orderBy('position').execute();
  return new Set(new Map(runs.map(({ id, scope }) => [scope, id])).values());
}

export async function markGone(db: Database, keys: readonly ListingKey[]): Promise<void> {
  const now = new Date().toISOString();
  for (const batch of inBatches(keys, 500)) {
    await db
      .updateTable('listings')
      .set({ gone_at: now })
      .where(hasKeyIn(batch))
      .where('gone_at', 'is', null)
      .execute();
  }
}

/** With `listed`, all that the searches now hold, the listings that they held before are marked as gone. */
export async function finishRun(db: Database, run: Run, listed?: readonly ListingKey[]): Promise<void> {
  const now = new Date().toISOString();
  await recordRun(db, run, now);
  if (listed) {
    const present = new Set(listed.map(keyText));
    const earlierRuns = db
      .selectFrom('listing_runs')
      .select('id')
      .where('scope', '=', run.scope)
      .where('id', '!=', run.id);
    const earlier = await db
      .selectFrom('listings')
      .select(['source', 'source_listing_id'])
      .where('last_run_id', 'in', earlierRuns)
      .execute();
    await markGone(
      db,
      earlier.filter((key) => !present.has(keyText(key))),
    );
  }
  await db.updateTable('listing_runs').set({ finished_at: now }).where('id', '=', run.id).execute();
}
