import { sql } from 'kysely';
import type { Migration, Schema } from '../../shared/database/migrations.js';
import { openDatabase } from '../../shared/database/open-database.js';
import type { Database, Tables } from './tables.js';

const USER = 'user_id text not null references users (id) on delete cascade';

const createTables: Migration = async (db) => {
  const statements = [
    `create table users (
      id text primary key, email text not null unique, settings text not null, mailbox text not null unique,
      sealed_secret text not null, password_hash text not null, created_at bigint not null)`,
    `create table sessions (token_hash text primary key, ${USER}, expires_at bigint not null)`,
    `create table allow_list (${USER}, entry text not null, primary key (user_id, entry))`,
    `create table scan_locks (
      ${USER} primary key, token text not null, host text not null, process text not null,
      expires_at bigint not null)`,
    `create table scan_state (
      ${USER}, folder text not null, uid_validity text not null, low_uid bigint not null,
      high_uid bigint not null, since bigint not null, scanned_at bigint not null, primary key (user_id, folder))`,
    `create table sender_tracking (
      id text primary key, ${USER}, list_key text not null, domain text not null, sender text not null,
      sender_name text not null, recipient text not null, offer text not null, offer_arrived_at bigint not null,
      status text not null, round integer not null, created_at bigint not null, email_count integer not null,
      unsubscribed_at bigint, emails_after_unsubscribe integer not null, last_email_after_unsubscribe_at bigint,
      flagged_ineffective integer not null, unique (user_id, list_key))`,
    `create table processed_emails (
      ${USER}, message_key text not null, folder text not null, uid bigint not null, arrived_at bigint not null,
      processed_at bigint not null, outcome text not null, tracking_id text, sender text, sender_name text,
      reason text, primary key (user_id, message_key))`,
    `create index processed_emails_by_outcome on processed_emails (user_id, outcome)`,
    `create table unsubscribe_history (
      id text primary key, ${USER}, tracking_id text not null references sender_tracking (id) on delete cascade,
      round integer not null, step integer not null, domain text not null, sender text not null,
      method text not null, target text not null, status text not null, interrupted integer not null,
      detail text not null, trace_path text, attempted_at bigint not null, unique (tracking_id, round, step))`,
    `create index unsubscribe_history_by_domain on unsubscribe_history (user_id, domain)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const SCHEMA: Schema = { system: 'unsubscribe', migrations: [createTables] };

export function openStore(location: string): Promise<Database> {
  return openDatabase<Tables>(location, SCHEMA);
}
