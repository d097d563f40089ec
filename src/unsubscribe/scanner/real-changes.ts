import type { Account } from '../accounts/account.js';
import { Unsubscriber } from '../methods/unsubscriber.js';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { HeldStore } from '../store/held-store.js';
import { ListStore } from '../store/list-store.js';
import type { ScanLock } from '../store/scan-lock.js';
import { ScanStore } from '../store/scan-store.js';
import { UserLog } from '../user-log.js';
import type { ScannerParts } from './scanner.js';
import { moveLateMail, noteReadMail } from './second-look.js';

export type Changes = Pick<ScannerParts, 'effects' | 'afterFolder'>;

/** What a scan does, and a dry run only says. */
export function realChanges(
  runtime: Runtime,
  account: Account,
  lock: ScanLock,
  { moveTo: destination, signal }: { moveTo?: string; signal?: AbortSignal },
): Changes {
  const { db, log, now } = runtime;
  const [lists, store] = [new ListStore(db, account.id, now), new ScanStore(db, account.id, now)];
  const unsubscriber = new Unsubscriber(runtime, account, lock, signal);
  return {
    effects: {
      async unsubscribe(...list) {
        await lock.confirm();
        return unsubscriber.leave(await lists.create(...list));
      },
      async confirm(...request) {
        await lock.confirm();
        return unsubscriber.leave(await lists.beginConfirmation(...request));
      },
      hold: (list) => new HeldStore(db, account.id).hold(list),
      rename: (...list) => lists.rename(...list),
      refreshOffer: (...offer) => lists.refreshOffer(...offer),
      commit: (...batch) => store.commit(...batch),
    },
    async afterFolder(mailbox, folder) {
      const mail = store.mailIn(folder.path);
      await noteReadMail(mailbox, mail);
      if (!destination || folder.isJunk || folder.path === destination) return;
      const allowList = await new AllowStore(db, account.id).entries();
      const moved = await moveLateMail(mailbox, folder, mail, { destination, allowList });
      if (moved > 0) new UserLog(log, account.id).moved(moved);
    },
  };
}
