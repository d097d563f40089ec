import { locateDatabase } from '../../shared/database/location.js';
import { UsageError } from '../../shared/usage-error.js';
import { listingKey, pageNumber } from '../sources/marketplaces.js';
import { databaseAddress } from '../store/database.js';
import { finishRun } from '../store/runs.js';
import type { Database } from '../store/schema.js';
import { Checkpoint, type Progress, type SearchProgress } from './checkpoint.js';
import { collect } from './collect.js';
import { extract } from './extract.js';
import { RowBuffer, stopOnDatabaseError } from './row-buffer.js';
import { type Surroundings, withFolder, withSession } from './session.js';
import { endsWithin } from './watchdog.js';

/** Results shift while a search is paged through, so a few fewer than its total are still all of it. */
const NEARLY_ALL = 0.95;

function isWhole({ url, cutShort, found, total }: SearchProgress): boolean {
  return !cutShort && pageNumber(url) === 1 && found.length >= NEARLY_ALL * (total ?? 0);
}

/** What went wrong without stopping the run, to be thrown after the report. */
function shortfall({ searches, collectedUrls, completedUrls }: Progress): Error | undefined {
  const cut = searches
    .map(({ cutShort }) => cutShort)
    .find((cutShort) => cutShort && cutShort.reason !== 'page_limit');
  if (cut) return cut.reason === 'no_search' ? new UsageError(cut.message) : new Error(cut.message);
  if (collectedUrls.length === 0 || completedUrls.length > 0) return undefined;
  return new Error(
    `None of the ${collectedUrls.length} listings could be read. Look at one with "listings inspect".`,
  );
}

async function collectAndExtract(
  db: Database,
  folder: string,
  checkpoint: Checkpoint,
  surroundings: Surroundings,
): Promise<void> {
  const { progress } = checkpoint;
  const { options, log } = surroundings;
  const buffer = new RowBuffer(db, checkpoint, options.batchSize, log);
  try {
    await withSession(
      folder,
      progress.searches.map(({ url }) => url),
      surroundings,
      async (session) => {
        await checkpoint.save();
        if (progress.phase === 'collect') await collect(checkpoint, session, surroundings);
        await extract(progress, buffer, session, log);
      },
    );
  } catch (error) {
    // Pages that have been read need not be asked for again.
    await endsWithin(options.closeTimeout, buffer.flush());
    throw error;
  }
  // Only a search that was read whole shows what has left it.
  const listed = progress.searches.every(isWhole) ? progress.collectedUrls.map(listingKey) : undefined;
  if (listed || progress.completedUrls.length > 0)
    await stopOnDatabaseError(finishRun(db, progress.run, listed));
  progress.phase = 'done';
  await checkpoint.save();
}

/** Collects, extracts, then calls `report`. The same searches resume wherever a run was stopped. */
export function scrape(
  db: Database,
  urls: readonly string[],
  surroundings: Surroundings,
  report: () => Promise<void>,
): Promise<void> {
  const { options, log } = surroundings;
  return withFolder(options, async (folder) => {
    const checkpoint = await Checkpoint.open(
      folder,
      urls,
      locateDatabase(databaseAddress(options)).label,
      options.fresh,
    );
    const { progress } = checkpoint;
    const tally = (): string =>
      `${progress.completedUrls.length} of ${progress.collectedUrls.length} listings completed`;
    if (checkpoint.isResumed) log.info(`[checkpoint] resuming at phase "${progress.phase}": ${tally()}`);
    if (progress.phase !== 'done') await collectAndExtract(db, folder, checkpoint, surroundings);

    for (const { url, found, total, cutShort } of progress.searches) {
      if (cutShort && progress.searches.length > 1) log.warning(`[search] ${cutShort.message}`);
      if (!cutShort && found.length < (total ?? 0))
        log.warning(`[search] ${url} states ${total} listings, but showed ${found.length}`);
    }
    const unread = progress.collectedUrls.length - progress.completedUrls.length;
    if (unread > 0)
      log.warning(
        `[extract] ${unread} of ${progress.collectedUrls.length} listings could not be read. The next scrape tries them again.`,
      );
    const problem = shortfall(progress);
    if (!problem || progress.completedUrls.length > 0) await report();
    await checkpoint.clear();
    if (problem) throw problem;
    log.info(`[checkpoint] cleared: ${tally()}`);
  });
}
