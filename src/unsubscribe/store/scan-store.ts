import { DAY_MS } from '../durations.js';
import { countMail } from '../tracker/follow-ups.js';
import { ScannedMail } from './scanned-mail.js';
import type { Database, ProcessedEmailRow, ScanStateRow } from './tables.js';

export type Checkpoint = Omit<ScanStateRow, 'user_id' | 'scanned_at'>;
export type ProcessedEmail = Omit<ProcessedEmailRow, 'user_id' | 'processed_at'>;

const DEFERRAL_MS = 3 * DAY_MS;

/** How far one user's scans have come, and which messages they have handled. */
export class ScanStore {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
    private readonly now: () => number = Date.now,
  ) {}

  checkpoint(folder: string): Promise<Checkpoint | undefined> {
    return this.db
      .selectFrom('scan_state')
      .select(['folder', 'uid_validity', 'low_uid', 'high_uid', 'since'])
      .where('user_id', '=', this.userId)
      .where('folder', '=', folder)
      .executeTakeFirst();
  }

  mailIn(folder: string): ScannedMail {
    return new ScannedMail(this.db, this.userId, folder);
  }

  async processedAmong(keys: string[]): Promise<Set<string>> {
    if (keys.length === 0) return new Set();
    const rows = await this.db
      .selectFrom('processed_emails')
      .select(['message_key', 'outcome'])
      .where('user_id', '=', this.userId)
      .where('message_key', 'in', keys)
      .execute();
    return new Set(rows.filter(({ outcome }) => outcome !== 'deferred').map((row) => row.message_key));
  }

  async deferredUids(folder: string): Promise<number[]> {
    const rows = await this.db
      .selectFrom('processed_emails')
      .select('uid')
      .where('user_id', '=', this.userId)
      .where('outcome', '=', 'deferred')
      .where('folder', '=', folder)
      .execute();
    return rows.map(({ uid }) => uid);
  }

  async giveUpOldDeferrals(): Promise<void> {
    await this.db
      .updateTable('processed_emails')
      .set({ outcome: 'skipped' })
      .where('user_id', '=', this.userId)
      .where('outcome', '=', 'deferred')
      .where('processed_at', '<', this.now() - DEFERRAL_MS)
      .execute();
  }

  /** Saves a batch, its counts and the checkpoint together, so that a kill loses no count and doubles none. */
  async commit(emails: ProcessedEmail[], checkpoint: Checkpoint): Promise<void> {
    const [user_id, now] = [this.userId, this.now()];
    await this.db.transaction().execute(async (db) => {
      await db
        .insertInto('scan_state')
        .values({ ...checkpoint, user_id, scanned_at: now })
        .onConflict((conflict) =>
          conflict.columns(['user_id', 'folder']).doUpdateSet({ ...checkpoint, scanned_at: now }),
        )
        .execute();
      // PostgreSQL refuses a key that one upsert names twice.
      const unique = new Map(emails.map((email) => [email.message_key, email]));
      if (unique.size === 0) return;
      // A message that the server once withheld was noted under a stand-in key.
      await db
        .deleteFrom('processed_emails')
        .where('user_id', '=', user_id)
        .where('outcome', '=', 'deferred')
        .where('folder', '=', checkpoint.folder)
        .where(
          'uid',
          'in',
          emails.map(({ uid }) => uid),
        )
        .where('message_key', 'not in', [...unique.keys()])
        .execute();
      const added = await db
        .insertInto('processed_emails')
        .values([...unique.values()].map((email) => ({ ...email, user_id, processed_at: now })))
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'message_key'])
            .doUpdateSet((row) => ({
              folder: row.ref('excluded.folder'),
              uid: row.ref('excluded.uid'),
              outcome: row.ref('excluded.outcome'),
              reason: row.ref('excluded.reason'),
              tracking_id: row.ref('excluded.tracking_id'),
              follow_up_of: row.ref('excluded.follow_up_of'),
              awaits_move: row.ref('excluded.awaits_move'),
              list_key: row.ref('excluded.list_key'),
              is_unread: row.ref('excluded.is_unread'),
            }))
            .where('processed_emails.outcome', '=', 'deferred'),
        )
        .returning(['tracking_id', 'follow_up_of', 'outcome', 'arrived_at'])
        .execute();
      await countMail(db, added);
    });
  }

  /** After the user's addresses have changed, mail that seemed to be for somebody else gets a second look. */
  async reconsiderOtherRecipients(): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.deleteFrom('scan_state').where('user_id', '=', this.userId).execute();
      await db
        .deleteFrom('processed_emails')
        .where('user_id', '=', this.userId)
        .where('reason', '=', 'other_recipient')
        .execute();
    });
  }
}
