/** The server will not let a folder be read: it is gone, damaged, or closed to this user. */
export class FolderRefused extends Error {}

export interface Folder {
  path: string;
  isJunk: boolean;
}

/** A message without its body. */
export interface Envelope {
  uid: number;
  /** When the server received it. The Date header is the sender's claim, and is never used for that. */
  arrivedAt: number;
  size: number;
  isFlaggedJunk: boolean;
  isRead: boolean;
  header: Buffer;
}

/** A mailbox as the scanner needs it. Only `move` changes one. A message that has gone is left out of a result. */
export interface Mailbox {
  folders(): Promise<Folder[]>;
  /** Makes a folder the subject of the calls below. This and `uids` may throw `FolderRefused`. */
  open(path: string): Promise<{ uidValidity: string; highestUid: number }>;
  /** In ascending order. It may include some that arrived shortly before `since`. */
  uids(range: { from: number; to: number; since: number }): Promise<number[]>;
  envelopes(uids: number[]): Promise<Envelope[]>;
  sources(uids: number[]): Promise<Map<number, Buffer>>;
  readAmong(uids: number[]): Promise<number[]>;
  /** Makes the destination if it is missing. */
  move(uids: number[], destination: string): Promise<void>;
  /** The server fails whenever it is asked for this message, so results leave it out. */
  withholds(uid: number): boolean;
  close(): Promise<void>;
}
