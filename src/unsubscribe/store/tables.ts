import type { Kysely } from 'kysely';
import type { Method, Outcome } from '../methods/outcome.js';
import type { SkipReason } from '../policy/skip-reasons.js';

// Times are milliseconds since 1970, and booleans 0 or 1, so that both engines hold the same values.

export type AttemptStatus = Outcome['status'] | 'pending';

export interface UserRow {
  id: string;
  email: string;
  /** JSON: servers, login name, aliases and folders. */
  settings: string;
  /** The IMAP login and host. No two users may share one. */
  mailbox: string;
  sealed_secret: string;
  password_hash: string;
  created_at: number;
}

export interface ScanStateRow {
  user_id: string;
  folder: string;
  uid_validity: string;
  /** Every message from `low_uid` to `high_uid` that arrived since `since` has been handled. */
  low_uid: number;
  high_uid: number;
  since: number;
  scanned_at: number;
}

export interface ProcessedEmailRow {
  user_id: string;
  message_key: string;
  folder: string;
  uid: number;
  arrived_at: number;
  processed_at: number;
  outcome: 'no_offer' | 'acted' | 'known' | 'held' | 'follow_up' | 'skipped' | 'deferred';
  tracking_id: string | null;
  /** Kept for skipped mail only. */
  sender: string | null;
  sender_name: string | null;
  reason: SkipReason | null;
  /** The list that was left before this came: its own, or another of its domain. */
  follow_up_of: string | null;
  /** It came after that list's 24 hours, and `--move-to` has not dealt with it. */
  awaits_move: number;
  /** Both are kept only for the mail of a list under review. */
  list_key: string | null;
  is_unread: number;
}

/** One list, as one of the user's addresses receives it. */
export interface SenderTrackingRow {
  id: string;
  user_id: string;
  list_key: string;
  domain: string;
  sender: string;
  sender_name: string;
  /** What its List-Id calls it, for finding it on a page of many lists. */
  list_name: string;
  recipient: string;
  /** JSON: the links of its newest genuine message. */
  offer: string;
  offer_arrived_at: number;
  /** JSON: the answer to its confirmation mail, which this round sends in place of the offer. */
  confirmation: string | null;
  status: AttemptStatus;
  /** Each retry starts a new round of the three methods. */
  round: number;
  created_at: number;
  email_count: number;
  unsubscribed_at: number | null;
  emails_after_unsubscribe: number;
  last_email_after_unsubscribe_at: number | null;
  flagged_ineffective: number;
}

export type ListIdentity = Pick<
  SenderTrackingRow,
  'list_key' | 'domain' | 'sender' | 'sender_name' | 'list_name' | 'recipient'
>;

export interface HeldListRow extends ListIdentity, Pick<SenderTrackingRow, 'offer' | 'offer_arrived_at'> {
  user_id: string;
  id: string;
  reason: 'review' | SkipReason;
  /** Of its newest message. */
  subject: string;
}

export interface HistoryRow {
  id: string;
  user_id: string;
  tracking_id: string;
  round: number;
  /** Its place in the round. It is unique, so two scans cannot both start the same attempt. */
  step: number;
  domain: string;
  sender: string;
  method: Method;
  target: string;
  status: AttemptStatus;
  interrupted: number;
  detail: string;
  trace_path: string | null;
  attempted_at: number;
}

export interface Tables {
  users: UserRow;
  sessions: { token_hash: string; user_id: string; expires_at: number };
  allow_list: { user_id: string; entry: string };
  scan_locks: { user_id: string; token: string; host: string; process: string; expires_at: number };
  scan_state: ScanStateRow;
  processed_emails: ProcessedEmailRow;
  sender_tracking: SenderTrackingRow;
  unsubscribe_history: HistoryRow;
  held_lists: HeldListRow;
  downloads: { user_id: string; hour: number; bytes: number };
}

export type Database = Kysely<Tables>;
