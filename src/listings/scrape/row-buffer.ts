import type { Log } from '@apify/log';
import { errorLine } from '../../shared/error-code.js';
import type { IdentifiedListing } from '../listing.js';
import { listingKey } from '../sources/marketplaces.js';
import { markGone } from '../store/runs.js';
import type { Database } from '../store/schema.js';
import { upsertListings } from '../store/upsert.js';
import type { Checkpoint } from './checkpoint.js';

/** A scrape cannot go on without its database. */
export async function stopOnDatabaseError(write: Promise<void>): Promise<void> {
  await write.catch((cause: unknown) => {
    throw new Error(
      `The database failed: ${errorLine(cause)}. The checkpoint is saved: mend that, and run the same command.`,
      { cause },
    );
  });
}

/** Rows on their way to the database. A listing is completed only after its batch is committed. */
export class RowBuffer {
  private readonly waiting: { url: string; listing: IdentifiedListing | 'removed' }[] = [];

  constructor(
    private readonly db: Database,
    private readonly checkpoint: Checkpoint,
    private readonly batchSize: number,
    private readonly log: Log,
  ) {}

  async add(url: string, listing: IdentifiedListing | 'removed'): Promise<void> {
    this.waiting.push({ url, listing });
    const rows = this.waiting.filter((entry) => entry.listing !== 'removed');
    if (rows.length >= this.batchSize) await this.flush();
  }

  async flush(): Promise<void> {
    const batch = this.waiting.splice(0);
    if (batch.length === 0) return;
    const { progress } = this.checkpoint;
    const listings = batch.flatMap(({ listing }) => (listing === 'removed' ? [] : [listing]));
    const removed = batch.filter(({ listing }) => listing === 'removed').map(({ url }) => listingKey(url));
    await stopOnDatabaseError(
      upsertListings(this.db, progress.run, listings).then(() => markGone(this.db, removed)),
    );
    progress.completedUrls.push(...batch.map(({ url }) => url));
    await this.checkpoint.save();
    this.log.info(
      `[database] stored ${listings.length}; ${progress.completedUrls.length} of ${progress.collectedUrls.length} completed`,
    );
  }
}
