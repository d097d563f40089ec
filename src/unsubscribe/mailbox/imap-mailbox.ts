import { type FetchMessageObject, type FetchQueryObject, ImapFlow } from 'imapflow';
import type { Account } from '../accounts/account.js';
import { credentialsOf } from '../accounts/credentials.js';
import { DAY_MS } from '../durations.js';
import { Fault } from '../fault.js';
import type { Network } from '../network/network.js';
import { connectionFault } from './connection-fault.js';
import { type Envelope, type Folder, FolderRefused, type Mailbox } from './mailbox.js';
import { moveMessages } from './imap-move.js';
import { Setbacks } from './setbacks.js';

const TIMEOUT_MS = 15_000;
const JUNK_NAME = /(^|[./])(junk|spam|bulk)( ?e?-?mail)?($|[./])/i;

const dropped = (): Fault =>
  new Fault('The IMAP server keeps breaking off. Scan again later: it goes on from its checkpoint.', true);

export class ImapMailbox implements Mailbox {
  private folder = '';

  private constructor(
    private readonly client: ImapFlow,
    private readonly extraFolders: readonly string[],
    private readonly setbacks: Setbacks,
  ) {}

  static async connect(network: Network, account: Account, setbacks = new Setbacks()): Promise<ImapMailbox> {
    const { host, port, tls } = account.imap;
    const client = new ImapFlow({
      host,
      port,
      ...(tls === 'implicit' ? { secure: true } : { secure: false, doSTARTTLS: true }),
      tls: network.tls,
      auth: await credentialsOf(network, account),
      // Its log quotes addresses and subjects.
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
    });
    // The next command reports a broken connection. Left unheard, the event would end the process.
    client.on('error', () => undefined);
    try {
      await client.connect();
    } catch (error) {
      client.close();
      throw connectionFault('IMAP', error);
    }
    return new ImapMailbox(client, account.folders, setbacks);
  }

  /** Junk comes first, so that a message with a copy there is never answered. */
  async folders(): Promise<Folder[]> {
    const junk = (await this.command(() => this.client.list()))
      .filter(({ flags }) => !flags.has('\\Noselect'))
      .filter(({ path, specialUse }) => specialUse === '\\Junk' || JUNK_NAME.test(path))
      .map(({ path }) => path);
    // The others are named whether they are listed or not, so that one which has gone is missed.
    const paths = new Set([...junk, 'INBOX', ...this.extraFolders]);
    return [...paths].map((path) => ({ path, isJunk: junk.includes(path) }));
  }

  async open(path: string): Promise<{ uidValidity: string; highestUid: number }> {
    this.folder = path;
    const { uidValidity, uidNext, exists } = await this.folderCommand('open', () =>
      this.client.mailboxOpen(path, { readOnly: true }).catch((error: { responseStatus?: string }) => {
        throw error.responseStatus === 'NO' ? new FolderRefused() : dropped();
      }),
    );
    // A few servers leave UIDNEXT out.
    const last =
      uidNext || exists === 0
        ? undefined
        : await this.command(() => this.client.fetchOne('*', { uid: true }));
    return { uidValidity: String(uidValidity), highestUid: last ? last.uid : (uidNext || 1) - 1 };
  }

  /** Never `N:*`, which names the last message even when its UID is below N. */
  async uids({ from, to, since }: { from: number; to: number; since: number }): Promise<number[]> {
    if (from > to) return [];
    // SINCE goes by whole days, in the server's time zone.
    const query = { uid: `${from}:${to}`, ...(since > DAY_MS && { since: new Date(since - DAY_MS) }) };
    return this.folderCommand('search', async () => {
      // A search that the server refuses gives `false`.
      const uids = await this.client.search(query, { uid: true });
      return Array.isArray(uids) ? uids.sort((a, b) => a - b) : Promise.reject(dropped());
    });
  }

  async envelopes(uids: number[]): Promise<Envelope[]> {
    const fetched = await this.fetch(uids, { flags: true, internalDate: true, size: true, headers: true });
    // A change of flags by another client arrives among the answers, with nothing else in it.
    return fetched
      .filter(({ internalDate, size }) => internalDate !== undefined || size !== undefined)
      .map(({ uid, flags = [], internalDate, size = 0, headers = Buffer.alloc(0) }) => ({
        uid,
        arrivedAt: new Date(internalDate ?? 0).getTime() || 0,
        size,
        isFlaggedJunk: [...flags].some((flag) => /^\$?(junk|phishing)$/i.test(flag)),
        isRead: [...flags].includes('\\Seen'),
        header: headers,
      }));
  }

  async sources(uids: number[]): Promise<Map<number, Buffer>> {
    const fetched = await this.fetch(uids, { source: true });
    return new Map(fetched.flatMap(({ uid, source }) => (source ? [[uid, source]] : [])));
  }

  async readAmong(uids: number[]): Promise<number[]> {
    return (
      (await this.command(() => this.client.search({ uid: uids.join(','), seen: true }, { uid: true }))) || []
    );
  }

  async move(uids: number[], destination: string): Promise<void> {
    await moveMessages(this.client, this.folder, uids, destination);
  }

  withholds(uid: number): boolean {
    return this.setbacks.isHopeless(this.nameOf(uid));
  }

  async close(): Promise<void> {
    await this.client.logout().catch(() => undefined);
    this.client.close();
  }

  /** One damaged message fails its whole batch, whose messages are then fetched one by one. */
  private async fetch(uids: number[], query: FetchQueryObject): Promise<FetchMessageObject[]> {
    const isSuspect = (uid: number): boolean => this.setbacks.isSuspect(this.nameOf(uid));
    const alone = uids.filter((uid) => isSuspect(uid) && !this.withholds(uid)).map((uid) => [uid]);
    const fetched: FetchMessageObject[] = [];
    for (const group of [uids.filter((uid) => !isSuspect(uid)), ...alone].filter(
      ({ length }) => length > 0,
    )) {
      try {
        fetched.push(
          ...(await this.command(() =>
            this.client.fetchAll(group.join(','), { ...query, uid: true }, { uid: true }),
          )),
        );
      } catch (error) {
        for (const uid of group) this.setbacks.note(this.nameOf(uid));
        throw error;
      }
    }
    return fetched;
  }

  private nameOf(uid: number): string {
    return `${uid} ${this.folder}`;
  }

  /** Some servers hang up on a damaged folder, so one that fails twice running counts as refused. */
  private async folderCommand<T>(verb: string, send: () => Promise<T>): Promise<T> {
    const name = `${verb} ${this.folder}`;
    if (this.setbacks.isHopeless(name)) throw new FolderRefused();
    this.setbacks.note(name);
    const result = await this.command(send);
    this.setbacks.forget(name);
    return result;
  }

  /** On a closed connection imapflow may answer with nothing, which must not pass for an empty folder. */
  private async command<T>(send: () => Promise<T>): Promise<T> {
    const result = await send().catch((error: unknown) => {
      throw error instanceof FolderRefused ? error : dropped();
    });
    if (!this.client.usable) throw dropped();
    return result;
  }
}
