import type { SkipReason } from '../policy/skip-reasons.js';
import type { KnownList } from '../store/list-store.js';
import type { ProcessedEmail } from '../store/scan-store.js';
import { digest } from '../tracker/known-lists.js';
import type { Arrival } from './arrival.js';

export function record(
  arrival: Arrival,
  outcome: ProcessedEmail['outcome'],
  list?: KnownList,
): ProcessedEmail {
  const { key: message_key, folder, uid, arrivedAt: arrived_at } = arrival;
  const unnamed = { sender: null, sender_name: null, reason: null };
  return { message_key, folder, uid, arrived_at, outcome, tracking_id: list?.id ?? null, ...unnamed };
}

export function skipped(arrival: Arrival, reason: SkipReason): ProcessedEmail {
  const { sender = '', senderName = '' } = arrival.message ?? {};
  const outcome = reason === 'dns_failure' || reason === 'not_served' ? 'deferred' : 'skipped';
  return { ...record(arrival, outcome), sender, sender_name: senderName, reason };
}

/** A message of which nothing is known but its place. */
export function withheld(folder: string, uid: number): ProcessedEmail {
  const key = digest(folder, String(uid));
  return skipped({ key, folder, uid, size: 0, arrivedAt: Date.now(), isInJunk: false }, 'not_served');
}
