import { randomUUID } from 'node:crypto';
import { type Offer, offerSchema } from '../message/offer.js';
import type { Database, HeldListRow, ListIdentity, SenderTrackingRow } from './tables.js';

const KNOWN = ['id', 'list_key', 'domain', 'sender', 'recipient', 'created_at', 'unsubscribed_at'] as const;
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

  /** The lists that were sent a request in this time and no confirmation since, the latest first. */
  askedBetween(from: number, to: number): Promise<SenderTrackingRow[]> {
    return this.db
      .selectFrom('sender_tracking')
      .innerJoin('unsubscribe_history as attempt', 'attempt.tracking_id', 'sender_tracking.id')
      .selectAll('sender_tracking')
      .where('sender_tracking.user_id', '=', this.userId)
      .where('confirmation', 'is', null)
      .where((row) => row.between('attempted_at', from, to))
      .orderBy('attempted_at', 'desc')
      .execute();
  }

  /** A list that the dashboard has made in the meantime is returned as it is. */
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
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'list_key']).doUpdateSet({ list_key: list.list_key }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  /** Starts a round with the links that the user chose, also where the sender's other mail has been left. */
  async choose(held: HeldListRow): Promise<void> {
    const { list_key, domain, sender, sender_name, list_name, recipient, offer, offer_arrived_at } = held;
    const identity = { list_key, domain, sender, sender_name, list_name, recipient };
    const { id } = await this.create(identity, offerSchema.parse(JSON.parse(offer)), offer_arrived_at);
    await this.db.updateTable('sender_tracking').set({ offer }).where('id', '=', id).execute();
    await this.requestRetry(id);
  }

  /** A list that asks for a confirmation has not been left, whatever its first answer seemed to say. */
  beginConfirmation(list: SenderTrackingRow, answer: Offer): Promise<SenderTrackingRow> {
    return this.db
      .updateTable('sender_tracking')
      .set({
        status: 'pending',
        round: list.round + 1,
        confirmation: JSON.stringify(answer),
        unsubscribed_at: list.emails_after_unsubscribe > 0 ? list.unsubscribed_at : null,
      })
      .where('id', '=', list.id)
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
      .set((row) => ({ status: 'pending', round: row('round', '+', 1), confirmation: null }))
      .where('id', '=', id)
      .where('user_id', '=', this.userId)
      .where('status', '!=', 'pending')
      .execute();
    const query = this.db.selectFrom('sender_tracking').select('domain').where('user_id', '=', this.userId);
    return (await query.where('id', '=', id).executeTakeFirst())?.domain;
  }

  /** The first success starts the sender's 24 hours. A later one does not give it another day, and no failure undoes it. */
  endRound(
    list: SenderTrackingRow,
    status: SenderTrackingRow['status'],
    succeededAt?: number,
  ): Promise<SenderTrackingRow> {
    return this.db
      .updateTable('sender_tracking')
      .set({
        status: list.unsubscribed_at === null ? status : 'success',
        unsubscribed_at: list.unsubscribed_at ?? succeededAt ?? null,
      })
      .where('id', '=', list.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  }
}
