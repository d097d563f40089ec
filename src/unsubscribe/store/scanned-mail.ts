import type { Database, ProcessedEmailRow } from './tables.js';

type Place = Pick<ProcessedEmailRow, 'uid' | 'message_key'>;
type Mark = 'awaits_move' | 'is_unread';

/** The handled messages of one folder that a later scan comes back to. */
export class ScannedMail {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
    private readonly folder: string,
  ) {}

  marked(mark: Mark): Promise<Place[]> {
    return this.db
      .selectFrom('processed_emails')
      .select(['uid', 'message_key'])
      .where('user_id', '=', this.userId)
      .where('folder', '=', this.folder)
      .where(mark, '=', 1)
      .execute();
  }

  async unmark(mark: Mark, places: Place[]): Promise<void> {
    if (places.length === 0) return;
    const keys = places.map(({ message_key }) => message_key);
    await this.db
      .updateTable('processed_emails')
      .set(mark, 0)
      .where('user_id', '=', this.userId)
      .where('message_key', 'in', keys)
      .execute();
  }
}
