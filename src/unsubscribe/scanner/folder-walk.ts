import { inBatches } from '../../shared/batches.js';
import type { Mailbox } from '../mailbox/mailbox.js';
import type { Checkpoint, ScanStore } from '../store/scan-store.js';

const BATCH_SIZE = 50;

export interface Batch {
  uids: number[];
  /** Where the folder stands once these are handled. */
  checkpoint: Checkpoint;
  /** How many of the folder's messages come after these. */
  left: number;
}

/**
 * A folder's unhandled messages: the new ones, the backlog, and those put off before. The backlog is read from
 * the newest down, so that each list is left by its freshest link.
 *
 * After a change of UIDVALIDITY, or with an earlier `since`, the whole folder is backlog again, and the keys
 * of handled messages keep them from counting twice.
 */
export async function* walkFolder(
  mailbox: Mailbox,
  store: ScanStore,
  folder: string,
  since: number,
): AsyncGenerator<Batch> {
  const { uidValidity, highestUid } = await mailbox.open(folder);
  const saved = await store.checkpoint(folder);
  const stillHolds = saved?.uid_validity === uidValidity && saved.since <= since;
  let checkpoint: Checkpoint = stillHolds
    ? { ...saved, since }
    : { folder, uid_validity: uidValidity, low_uid: highestUid + 1, high_uid: highestUid, since };

  const deferred = stillHolds ? await store.deferredUids(folder) : [];
  const fresh = await mailbox.uids({ from: checkpoint.high_uid + 1, to: highestUid, since });
  const backlog = (await mailbox.uids({ from: 1, to: checkpoint.low_uid - 1, since })).reverse();
  let left = fresh.length + backlog.length + deferred.length;
  const batchOf = (uids: number[], progress: Partial<Checkpoint> = {}): Batch => {
    checkpoint = { ...checkpoint, ...progress };
    left -= uids.length;
    return { uids, checkpoint, left };
  };

  for (const uids of inBatches(fresh, BATCH_SIZE)) yield batchOf(uids, { high_uid: Math.max(...uids) });
  for (const uids of inBatches(backlog, BATCH_SIZE)) yield batchOf(uids, { low_uid: Math.min(...uids) });
  for (const uids of inBatches(deferred, BATCH_SIZE)) yield batchOf(uids);
  yield batchOf([], { low_uid: 1, high_uid: Math.max(checkpoint.high_uid, highestUid) });
}
