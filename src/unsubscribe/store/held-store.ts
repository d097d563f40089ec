import type { Database, HeldListRow } from './tables.js';

export type HeldList = Omit<HeldListRow, 'user_id'>;

/** One user's lists that a scan has found a way out of, and leaves only on the user's word. */
export class HeldStore {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
  ) {}

  /** Links expire, so the newest message's are kept. */
  async hold(list: HeldList): Promise<void> {
    await this.db
      .insertInto('held_lists')
      .values({ ...list, user_id: this.userId })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'id'])
          .doUpdateSet(list)
          .where('held_lists.offer_arrived_at', '<', list.offer_arrived_at),
      )
      .execute();
  }

  /** The newest first. A list that the user chose to leave in the middle of a scan may have been held again. */
  all(): Promise<HeldListRow[]> {
    const asked = this.db.selectFrom('sender_tracking').select('list_key').where('user_id', '=', this.userId);
    return this.db
      .selectFrom('held_lists')
      .selectAll()
      .where('user_id', '=', this.userId)
      .where((row) => row.or([row('reason', '!=', 'review'), row('list_key', 'not in', asked)]))
      .orderBy('offer_arrived_at', 'desc')
      .execute();
  }

  async forReview(): Promise<HeldListRow[]> {
    return (await this.all()).filter(({ reason }) => reason === 'review');
  }

  async release(id: string): Promise<void> {
    await this.db.deleteFrom('held_lists').where('user_id', '=', this.userId).where('id', '=', id).execute();
  }
}
