import pLimit from 'p-limit';
import { type JobFolders, JobTable, tableVersion } from '../../emails/index.js';
import type { DoNotContact } from '../do-not-contact.js';
import { listingOf } from './listing.js';

const KEPT_TABLES = 3;

/** Keeps the tables of the jobs that were looked at last, since a long one takes seconds to read. */
export class JobTables {
  /** The least recently used first. */
  private readonly tables = new Map<string, { table: JobTable; version: string }>();
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folders: JobFolders,
    private readonly doNotContact: DoNotContact,
    private readonly dnsServer?: string,
  ) {}

  use<T>(id: string, task: (table: JobTable) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const listing = await listingOf(this.folders, id);
      const version = (await tableVersion(this.folders, listing)) + (await this.doNotContact.version());
      const kept = this.tables.get(id);
      this.tables.delete(id);
      const table =
        kept?.version === version ? kept.table : await JobTable.open(this.folders, listing, this.dnsServer);
      this.tables.set(id, { table, version });
      for (const old of [...this.tables.keys()].slice(0, -KEPT_TABLES)) this.tables.delete(old);
      return table.use(() => task(table));
    });
  }

  async forget(id: string): Promise<void> {
    await this.inTurn(() => this.tables.delete(id));
  }
}
