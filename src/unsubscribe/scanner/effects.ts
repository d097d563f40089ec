import type { Offer } from '../message/offer.js';
import type { KnownList, ListIdentity } from '../store/list-store.js';
import type { Checkpoint, ProcessedEmail } from '../store/scan-store.js';

/** All that a scan changes. A dry run is the same scan with other effects. */
export interface Effects {
  unsubscribe(list: ListIdentity, offer: Offer, arrivedAt: number): Promise<KnownList>;
  rename(listId: string, listKey: string): Promise<void>;
  refreshOffer(listId: string, offer: Offer, arrivedAt: number): Promise<void>;
  commit(emails: ProcessedEmail[], checkpoint: Checkpoint): Promise<void>;
}
