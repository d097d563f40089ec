import type { Envelope, Folder } from '../mailbox/mailbox.js';
import { type Message, readMessage } from '../message/message.js';
import { digest } from '../tracker/known-lists.js';

/** A message of which only the header has been read. */
export interface Arrival {
  key: string;
  folder: string;
  uid: number;
  size: number;
  arrivedAt: number;
  isInJunk: boolean;
  isRead: boolean;
  /** Missing when the header is broken, or names no sender. */
  message?: Message;
}

const IDENTIFYING_FIELDS = ['message-id', 'from', 'to', 'date', 'subject', 'list-id'];

/** The same in every folder and under every UID. A Message-ID alone is not enough: some senders reuse theirs. */
function keyOf({ header, size, arrivedAt }: Envelope, message?: Message): string {
  if (!message?.headers.has('message-id')) return digest(header.toString('latin1'), `${size} ${arrivedAt}`);
  return digest(...IDENTIFYING_FIELDS.map((name) => message.headers.all(name).join()));
}

export async function readArrival(folder: Folder, envelope: Envelope): Promise<Arrival> {
  const { uid, size, arrivedAt, isFlaggedJunk, isRead, header } = envelope;
  const parsed = await readMessage(header).catch(() => undefined);
  const message = parsed?.sender ? parsed : undefined;
  const isInJunk = folder.isJunk || isFlaggedJunk;
  return {
    key: keyOf(envelope, message),
    folder: folder.path,
    uid,
    size,
    arrivedAt,
    isInJunk,
    isRead,
    message,
  };
}
