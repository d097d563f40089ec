import type { Database } from './tables.js';

/** One user's allow list. Entries come from `parseAllowEntry`. */
export class AllowStore {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
  ) {}

  async entries(): Promise<string[]> {
    const rows = await this.db
      .selectFrom('allow_list')
      .select('entry')
      .where('user_id', '=', this.userId)
      .execute();
    return rows.map(({ entry }) => entry).sort();
  }

  async add(entry: string): Promise<void> {
    await this.db
      .insertInto('allow_list')
      .values({ user_id: this.userId, entry })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async remove(entry: string): Promise<void> {
    await this.db
      .deleteFrom('allow_list')
      .where('user_id', '=', this.userId)
      .where('entry', '=', entry)
      .execute();
  }
}
