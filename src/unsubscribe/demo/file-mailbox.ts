import { mkdir, readdir, readFile, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Envelope, Folder, Mailbox } from '../mailbox/mailbox.js';

const FOLDERS: Folder[] = [
  { path: 'Junk', isJunk: true },
  { path: 'INBOX', isJunk: false },
];

const isRead = (uid: number): boolean => uid % 3 === 0;

/** A mailbox of files: `FOLDER/UID.eml`, which arrived when the file was last changed. Every third has been read. */
export class FileMailbox implements Mailbox {
  private folder = 'INBOX';

  constructor(private readonly root: string) {}

  async deliver(folder: string, source: string, arrivedAt: number): Promise<void> {
    const path = this.pathOf((await this.open(folder)).highestUid + 1);
    await writeFile(path, source);
    await utimes(path, new Date(arrivedAt), new Date(arrivedAt));
  }

  folders(): Promise<Folder[]> {
    return Promise.resolve(FOLDERS);
  }

  async open(folder: string): Promise<{ uidValidity: string; highestUid: number }> {
    this.folder = folder;
    await mkdir(join(this.root, folder), { recursive: true });
    return { uidValidity: '1', highestUid: (await this.uids({ from: 1, to: Infinity })).at(-1) ?? 0 };
  }

  async uids({ from, to }: { from: number; to: number }): Promise<number[]> {
    const uids = (await readdir(join(this.root, this.folder))).map((name) => Number.parseInt(name, 10));
    return uids.filter((uid) => uid >= from && uid <= to).sort((a, b) => a - b);
  }

  async envelopes(uids: number[]): Promise<Envelope[]> {
    const envelopes = [...(await this.sources(uids))].map(async ([uid, source]) => ({
      uid,
      arrivedAt: Math.round((await stat(this.pathOf(uid))).mtimeMs),
      size: source.length,
      isFlaggedJunk: false,
      isRead: isRead(uid),
      header: source.subarray(0, source.indexOf('\r\n\r\n') + 4),
    }));
    return Promise.all(envelopes);
  }

  async sources(uids: number[]): Promise<Map<number, Buffer>> {
    return new Map(
      await Promise.all(uids.map(async (uid) => [uid, await readFile(this.pathOf(uid))] as const)),
    );
  }

  readAmong(uids: number[]): Promise<number[]> {
    return Promise.resolve(uids.filter(isRead));
  }

  move(): Promise<void> {
    return Promise.reject(new Error('The demo moves no mail.'));
  }

  withholds(): boolean {
    return false;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private pathOf(uid: number): string {
    return join(this.root, this.folder, `${uid}.eml`);
  }
}
