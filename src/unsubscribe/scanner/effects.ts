import type { Offer } from '../message/offer.js';
import type { HeldList } from '../store/held-store.js';
import type { KnownList } from '../store/list-store.js';
import type { Checkpoint, ProcessedEmail } from '../store/scan-store.js';
import type { ListIdentity, SenderTrackingRow } from '../store/tables.js';

/** All that a scan changes. A dry run is the same scan with other effects. */
export interface Effects {
  unsubscribe(list: ListIdentity, offer: Offer, arrivedAt: number): Promise<KnownList>;
  /** Answers the mail in which a list asks to confirm the request. */
  confirm(list: SenderTrackingRow, answer: Offer): Promise<KnownList>;
  /** Puts a list before the user, who may choose to leave it. */
  hold(list: HeldList): Promise<void>;
  rename(listId: string, listKey: string): Promise<void>;
  refreshOffer(listId: string, offer: Offer, arrivedAt: number): Promise<void>;
  commit(emails: ProcessedEmail[], checkpoint: Checkpoint): Promise<void>;
}
