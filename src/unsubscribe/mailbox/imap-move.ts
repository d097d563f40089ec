import type { ImapFlow } from 'imapflow';
import { Fault } from '../fault.js';

/** Providers empty these by themselves, so moving mail there would delete it. */
const EMPTIED_USE = ['\\Trash', '\\Junk'];

/** The only place where a folder is opened for writing. */
export async function moveMessages(
  client: ImapFlow,
  from: string,
  uids: number[],
  to: string,
): Promise<void> {
  // With neither, a move ends in an EXPUNGE of all that any program has marked as deleted.
  if (!['MOVE', 'UIDPLUS', 'IMAP4rev2'].some((name) => client.capabilities.has(name)))
    throw new Fault('The IMAP server cannot move mail safely. Leave out --move-to.');
  const folder = (await client.list()).find(({ path }) => path.toLowerCase() === to.toLowerCase());
  if (EMPTIED_USE.includes(folder?.specialUse ?? ''))
    throw new Fault('--move-to names Trash or Junk, where mail gets deleted. Name another folder.');
  try {
    const { path } = folder ?? (await client.mailboxCreate(to));
    await client.mailboxOpen(from);
    if (await client.messageMove(uids.join(','), path, { uid: true })) return;
  } catch {
    // The library's message would name the folder.
  }
  throw new Fault('The IMAP server would not move mail. Check the folder in --move-to.', !client.usable);
}
