import { sql } from 'kysely';
import { DAY_MS } from '../durations.js';
import { groupBy } from '../group-by.js';
import type { Database, ProcessedEmailRow } from '../store/tables.js';

/** Time for a confirmation, and for mail that was already on its way. */
export const GRACE_MS = DAY_MS;

type Counted = Pick<ProcessedEmailRow, 'tracking_id' | 'follow_up_of' | 'outcome' | 'arrived_at'>;

/** Adds newly recorded mail to its lists' counts, and flags each list that has mailed after its grace period. */
export async function countMail(db: Database, emails: Counted[]): Promise<void> {
  const earlier = emails.filter(({ outcome }) => outcome !== 'follow_up');
  for (const [id, mail] of groupBy(earlier, (email) => email.tracking_id)) {
    if (id === null) continue;
    await db
      .updateTable('sender_tracking')
      .set((row) => ({ email_count: row('email_count', '+', mail.length) }))
      .where('id', '=', id)
      .execute();
  }
  for (const [id, followUps] of groupBy(emails, (email) => email.follow_up_of)) {
    if (id === null) continue;
    const latest = Math.max(...followUps.map((email) => email.arrived_at));
    await db
      .updateTable('sender_tracking')
      .set((row) => ({
        emails_after_unsubscribe: row('emails_after_unsubscribe', '+', followUps.length),
        last_email_after_unsubscribe_at: sql<number>`case when last_email_after_unsubscribe_at > ${latest}
          then last_email_after_unsubscribe_at else ${latest} end`,
        flagged_ineffective: sql<number>`case when unsubscribed_at <= ${latest - GRACE_MS}
          then 1 else flagged_ineffective end`,
      }))
      .where('id', '=', id)
      .execute();
  }
}
