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

const addHeldLists: Migration = async (db) => {
  const statements = [
    `create table held_lists (
      ${USER}, id text not null, list_key text not null, domain text not null, sender text not null,
      sender_name text not null, list_name text not null, recipient text not null, reason text not null,
      subject text not null, offer text not null, offer_arrived_at bigint not null, primary key (user_id, id))`,
    `create table downloads (${USER}, hour bigint not null, bytes bigint not null, primary key (user_id, hour))`,
    `alter table sender_tracking add column list_name text not null default ''`,
    `alter table sender_tracking add column confirmation text`,
    `alter table processed_emails add column follow_up_of text`,
    `alter table processed_emails add column awaits_move integer not null default 0`,
    `alter table processed_emails add column list_key text`,
    `alter table processed_emails add column is_unread integer not null default 0`,
    `update processed_emails set follow_up_of = tracking_id where outcome = 'follow_up'`,
    // In version 1, a failed retry hid an earlier success, and an entry with "www." kept nothing.
    `update sender_tracking set status = 'success' where unsubscribed_at is not null and status <> 'pending'`,
    `insert into allow_list (user_id, entry) select user_id, substr(entry, 5) from allow_list
      where entry like 'www.%.%' and entry not like '%@%' on conflict do nothing`,
    `delete from allow_list where entry like 'www.%.%' and entry not like '%@%'`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const SCHEMA: Schema = { system: 'unsubscribe', migrations: [createTables, addHeldLists] };

export function openStore(location: string): Promise<Database> {
  return openDatabase<Tables>(location, SCHEMA);
}
