import { printable } from '../../shared/log.js';
import type { Offer } from '../message/offer.js';
import type { SkipReason } from '../policy/skip-reasons.js';
import type { Mail } from '../policy/verdict.js';
import type { HeldList } from '../store/held-store.js';
import type { KnownList } from '../store/list-store.js';
import type { ProcessedEmail } from '../store/scan-store.js';
import type { ListIdentity } from '../store/tables.js';
import { GRACE_MS } from '../tracker/follow-ups.js';
import { digest } from '../tracker/known-lists.js';
import type { Arrival } from './arrival.js';

const LONGEST_SUBJECT = 200;

export function record(
  arrival: Arrival,
  outcome: ProcessedEmail['outcome'],
  list?: KnownList,
): ProcessedEmail {
  const { key: message_key, folder, uid, arrivedAt: arrived_at } = arrival;
  const unnamed = { sender: null, sender_name: null, reason: null };
  const unmarked = { follow_up_of: null, awaits_move: 0, list_key: null, is_unread: 0 };
  return {
    message_key,
    folder,
    uid,
    arrived_at,
    outcome,
    tracking_id: list?.id ?? null,
    ...unnamed,
    ...unmarked,
  };
}

/** A message of a list that waits for review. */
export function held(arrival: Arrival, { list_key }: ListIdentity): ProcessedEmail {
  return { ...record(arrival, 'held'), list_key, is_unread: arrival.isRead ? 0 : 1 };
}

export function heldList(
  list: ListIdentity,
  { message, arrivedAt }: Mail,
  offer: Offer,
  reason: HeldList['reason'],
): HeldList {
  const subject = printable(message.subject).slice(0, LONGEST_SUBJECT);
  const id = digest(list.list_key, reason);
  return { ...list, id, reason, subject, offer: JSON.stringify(offer), offer_arrived_at: arrivedAt };
}

/** Counts a message against a list that was left before it came, if there is one. */
export function asFollowUp(email: ProcessedEmail, left?: KnownList): ProcessedEmail {
  if (!left?.unsubscribed_at) return email;
  const isLate = email.arrived_at - left.unsubscribed_at >= GRACE_MS;
  return { ...email, follow_up_of: left.id, awaits_move: isLate ? 1 : 0 };
}

export function skipped(arrival: Arrival, reason: SkipReason): ProcessedEmail {
  const { sender = '', senderName = '' } = arrival.message ?? {};
  const outcome = reason === 'dns_failure' || reason === 'not_served' ? 'deferred' : 'skipped';
  return { ...record(arrival, outcome), sender, sender_name: senderName, reason };
}

/** A message of which nothing is known but its place. */
export function withheld(folder: string, uid: number): ProcessedEmail {
  const key = digest(folder, String(uid));
  return skipped(
    { key, folder, uid, size: 0, arrivedAt: Date.now(), isInJunk: false, isRead: false },
    'not_served',
  );
}
