import { inBatches } from '../../shared/batches.js';
import type { Folder, Mailbox } from '../mailbox/mailbox.js';
import { isAllowed } from '../policy/allow-list.js';
import type { ScannedMail } from '../store/scanned-mail.js';
import { readArrival } from './arrival.js';

const BATCH_SIZE = 200;

/** A scan mostly meets a message before its reader does, so the share read in the review is brought up to date. */
export async function noteReadMail(mailbox: Mailbox, mail: ScannedMail): Promise<void> {
  for (const batch of inBatches(await mail.marked('is_unread'), BATCH_SIZE)) {
    const read = await mailbox.readAmong(batch.map(({ uid }) => uid));
    await mail.unmark(
      'is_unread',
      batch.filter(({ uid }) => read.includes(uid)),
    );
  }
}

/** Moves the open folder's mail that came after its sender's 24 hours. Returns how much. */
export async function moveLateMail(
  mailbox: Mailbox,
  folder: Folder,
  mail: ScannedMail,
  { destination, allowList }: { destination: string; allowList: readonly string[] },
): Promise<number> {
  let moved = 0;
  for (const batch of inBatches(await mail.marked('awaits_move'), BATCH_SIZE)) {
    const uids: number[] = [];
    for (const envelope of await mailbox.envelopes(batch.map(({ uid }) => uid))) {
      const { key, uid, message } = await readArrival(folder, envelope);
      // After a change of UIDVALIDITY, the UID is another message's.
      const isSame = batch.some(({ message_key }) => message_key === key);
      if (isSame && message && !isAllowed(allowList, message.sender)) uids.push(uid);
    }
    if (uids.length > 0) await mailbox.move(uids, destination);
    await mail.unmark('awaits_move', batch);
    moved += uids.length;
  }
  return moved;
}
