import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { allUsers, chooseUser, resetPassword } from '../accounts/users.js';
import { parseAllowEntry } from '../policy/allow-list.js';
import { AllowStore } from '../store/allow-store.js';
import type { allowOptions, storeOptions } from './options.js';
import { print, tracesDirOf, withStore } from './set-up.js';

type StoreOptions = z.output<typeof storeOptions>;

export function listUsers(options: StoreOptions): Promise<void> {
  return withStore(options, async (db) => {
    const users = await allUsers(db);
    for (const { id, email } of users) print(`${id}  ${email}`);
    if (users.length === 0) console.error('There is no user. Start with "unsubscribe add".');
  });
}

export function newDashboardPassword(email: string, options: StoreOptions): Promise<void> {
  return withStore(options, async (db) => {
    const { id } = await chooseUser(db, email);
    print(`Dashboard password, shown only now: ${await resetPassword(db, id)}`);
  });
}

export function removeUser(email: string, options: StoreOptions): Promise<void> {
  return withStore(options, async (db) => {
    const user = await chooseUser(db, email);
    await db.deleteFrom('users').where('id', '=', user.id).execute();
    await rm(join(tracesDirOf(options), user.id), { recursive: true, force: true });
    print(`Removed ${user.email}, with the mailbox's secret, the history and the traces.`);
  });
}

/** Changes the allow list if entries are given, and prints it. */
export function allow(texts: string[], options: z.output<typeof allowOptions>): Promise<void> {
  const entries = texts.map(parseAllowEntry);
  return withStore(options, async (db) => {
    const store = new AllowStore(db, (await chooseUser(db, options.user)).id);
    const before = await store.entries();
    const absent = options.remove ? entries.find((entry) => !before.includes(entry)) : undefined;
    if (absent)
      throw new UsageError(`${absent} is not on the allow list. Run "unsubscribe allow" to see it.`);
    for (const entry of entries) await (options.remove ? store.remove(entry) : store.add(entry));
    const after = await store.entries();
    after.forEach(print);
    if (after.length === 0) console.error('The allow list is empty.');
  });
}
