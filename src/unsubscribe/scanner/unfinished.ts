import type { Account } from '../accounts/account.js';
import { Unsubscriber } from '../methods/unsubscriber.js';
import { isAllowed } from '../policy/allow-list.js';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { HeldStore } from '../store/held-store.js';
import { HistoryStore } from '../store/history-store.js';
import { ListStore } from '../store/list-store.js';
import type { ScanLock } from '../store/scan-lock.js';
import type { Database, HeldListRow, SenderTrackingRow } from '../store/tables.js';

/** The lists on which every method has failed, and which the user has not chosen to keep since. */
export async function failedLists({ db }: Runtime, { id }: Account): Promise<SenderTrackingRow[]> {
  const allowList = await new AllowStore(db, id).entries();
  const failed = await new ListStore(db, id).withStatus('failed');
  return failed.filter(({ sender }) => !isAllowed(allowList, sender));
}

/** The lists that wait for the user's choice. Keeping one puts its sender on the allow list. */
export async function listsToReview(db: Database, userId: string): Promise<HeldListRow[]> {
  const allowList = await new AllowStore(db, userId).entries();
  return (await new HeldStore(db, userId).forReview()).filter(({ sender }) => !isAllowed(allowList, sender));
}

/** Settles what a killed scan left pending, and runs the retries that have been asked for. */
export async function finishPending(
  runtime: Runtime,
  account: Account,
  lock: ScanLock,
  signal?: AbortSignal,
): Promise<void> {
  const { db, now } = runtime;
  const lists = new ListStore(db, account.id, now);
  await new HistoryStore(db, account.id, now).settleInterrupted();
  for (const list of await lists.withStatus('pending')) {
    const isKept = isAllowed(await new AllowStore(db, account.id).entries(), list.sender);
    if (isKept) await lists.endRound(list, 'unconfirmed');
    else await new Unsubscriber(runtime, account, lock, signal).leave(list);
  }
}
