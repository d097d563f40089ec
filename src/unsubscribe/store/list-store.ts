import { randomUUID } from 'node:crypto';
import type { Offer } from '../message/offer.js';
import type { Database, SenderTrackingRow } from './tables.js';

export type ListIdentity = Pick<
  SenderTrackingRow,
  'list_key' | 'domain' | 'sender' | 'sender_name' | 'recipient'
>;

const KNOWN = ['id', 'list_key', 'sender', 'recipient', 'created_at', 'unsubscribed_at'] as const;
export type KnownList = Pick<SenderTrackingRow, (typeof KNOWN)[number]>;

/** The lists that one user has left, or is leaving. */
export class ListStore {
  constructor(
    private readonly db: Database,
    private readonly userId: string,
    private readonly now: () => number = Date.now,
  ) {}

  known(): Promise<KnownList[]> {
    return this.db.selectFrom('sender_tracking').select(KNOWN).where('user_id', '=', this.userId).execute();
  }

  /** A list is `pending` until its round ends: a retry was asked for, or a scan was killed. */
  withStatus(status: SenderTrackingRow['status']): Promise<SenderTrackingRow[]> {
    return this.db
      .selectFrom('sender_tracking')
      .selectAll()
      .where('user_id', '=', this.userId)
      .where('status', '=', status)
      .execute();
  }

  create(list: ListIdentity, offer: Offer, arrivedAt: number): Promise<SenderTrackingRow> {
    return this.db
      .insertInto('sender_tracking')
      .values({
        ...list,
        id: randomUUID(),
        user_id: this.userId,
        offer: JSON.stringify(offer),
        offer_arrived_at: arrivedAt,
        status: 'pending',
        round: 1,
        created_at: this.now(),
        email_count: 0,
        emails_after_unsubscribe: 0,
        flagged_ineffective: 0,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  async rename(id: string, list_key: string): Promise<void> {
    await this.db.updateTable('sender_tracking').set({ list_key }).where('id', '=', id).execute();
  }

  /** Links expire, so a retry uses the newest. */
  async refreshOffer(id: string, offer: Offer, arrivedAt: number): Promise<void> {
    await this.db
      .updateTable('sender_tracking')
      .set({ offer: JSON.stringify(offer), offer_arrived_at: arrivedAt })
      .where('id', '=', id)
      .where('offer_arrived_at', '<', arrivedAt)
      .execute();
  }

  /** The list's domain, or nothing when this user has no such list. Asking twice starts one round. */
  async requestRetry(id: string): Promise<string | undefined> {
    await this.db
      .updateTable('sender_tracking')
      .set((row) => ({ status: 'pending', round: row('round', '+', 1) }))
      .where('id', '=', id)
      .where('user_id', '=', this.userId)
      .where('status', '!=', 'pending')
      .execute();
    const query = this.db.selectFrom('sender_tracking').select('domain').where('user_id', '=', this.userId);
    return (await query.where('id', '=', id).executeTakeFirst())?.domain;
  }

  /** The first success starts the sender's 24 hours. A later one does not give it another day. */
  endRound(
    list: SenderTrackingRow,
    status: SenderTrackingRow['status'],
    succeededAt?: number,
  ): Promise<SenderTrackingRow> {
    return this.db
      .updateTable('sender_tracking')
      .set({ status, unsubscribed_at: list.unsubscribed_at ?? succeededAt ?? null })
      .where('id', '=', list.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  }
}
