import { UsageError } from '../../shared/usage-error.js';
import type { Database, UserRow } from '../store/tables.js';
import { type Account, secretSchema, settingsSchema } from './account.js';
import { hashPassword, newPassword } from './passwords.js';
import type { Vault } from './vault.js';

export function allUsers(db: Database): Promise<UserRow[]> {
  return db.selectFrom('users').selectAll().orderBy('created_at').execute();
}

export function findUser(db: Database, email: string): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email.trim().toLowerCase())
    .executeTakeFirst();
}

/** The user that a command names. Where there is only one, it need name none. */
export async function chooseUser(db: Database, email: string | undefined): Promise<UserRow> {
  const users = await allUsers(db);
  // An empty name, as from an unset shell variable, names nobody.
  const [user, another] = users.filter(
    (each) => email === undefined || each.email === email.trim().toLowerCase(),
  );
  if (another) throw new UsageError('There are several users. Name one with --user EMAIL.');
  if (user) return user;
  throw new UsageError('There is no such user. See "unsubscribe users", or add one with "unsubscribe add".');
}

export function openAccount(
  db: Database,
  vault: Vault,
  { id, email, settings, sealed_secret }: UserRow,
): Account {
  return {
    ...settingsSchema.parse(JSON.parse(settings)),
    id,
    email,
    secret: secretSchema.parse(JSON.parse(vault.open(id, sealed_secret))),
    async saveSecret(secret) {
      const sealed = vault.seal(id, JSON.stringify(secret));
      await db.updateTable('users').set({ sealed_secret: sealed }).where('id', '=', id).execute();
    },
  };
}

/** Adds a user and returns their dashboard password, or updates one and leaves it as it is. */
export async function saveUser(db: Database, vault: Vault, account: Account): Promise<string | undefined> {
  const { id, email, login, imap, secret } = account;
  const mailbox = `${login.toLowerCase()} ${imap.host}`;
  const others = await db
    .selectFrom('users')
    .select('id')
    .where('mailbox', '=', mailbox)
    .where('id', '!=', id)
    .execute();
  if (others.length > 0) {
    throw new UsageError('Another user already has this mailbox. Add the address to that user with --alias.');
  }
  const changes = {
    mailbox,
    settings: JSON.stringify(settingsSchema.parse(account)),
    sealed_secret: vault.seal(id, JSON.stringify(secret)),
  };
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set(changes)
    .where('id', '=', id)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) return undefined;
  const password = newPassword();
  const user = { ...changes, id, email, password_hash: await hashPassword(password), created_at: Date.now() };
  await db.insertInto('users').values(user).execute();
  return password;
}

/** Makes a new dashboard password, and logs the user out everywhere. */
export async function resetPassword(db: Database, userId: string): Promise<string> {
  const password = newPassword();
  await db
    .updateTable('users')
    .set({ password_hash: await hashPassword(password) })
    .where('id', '=', userId)
    .execute();
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
  return password;
}
