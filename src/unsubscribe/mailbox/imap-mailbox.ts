import { type FetchMessageObject, type FetchQueryObject, ImapFlow } from 'imapflow';
import type { Account } from '../accounts/account.js';
import { credentialsOf } from '../accounts/credentials.js';
import { Fault } from '../fault.js';
import type { Network } from '../network/network.js';
import { connectionFault } from './connection-fault.js';
import type { Envelope, Folder, Mailbox } from './mailbox.js';

const TIMEOUT_MS = 15_000;
const DAY_MS = 24 * 3_600_000;
const JUNK_NAME = /(^|[./])(junk|spam|bulk)( ?e?-?mail)?($|[./])/i;

const dropped = (): Fault =>
  new Fault('The IMAP server keeps breaking off. Scan again later: it goes on from its checkpoint.', true);

/**
 * The messages whose fetch has failed, kept from one connection to the next. One damaged message fails
 * its whole batch, so they are then fetched one by one.
 */
export type FetchFailures = Map<string, 'in_batch' | 'alone'>;

export class ImapMailbox implements Mailbox {
  private folder = '';

  private constructor(
    private readonly client: ImapFlow,
    private readonly extraFolders: readonly string[],
    private readonly failures: FetchFailures,
  ) {}

  static async connect(
    network: Network,
    account: Account,
    failures: FetchFailures = new Map(),
  ): Promise<ImapMailbox> {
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
    return new ImapMailbox(client, account.folders, failures);
  }

  /** Junk comes first, so that a message with a copy there is never answered. */
  async folders(): Promise<Folder[]> {
    const listed = await this.command(() => this.client.list());
    const wanted = ['INBOX', ...this.extraFolders];
    return listed
      .filter(({ flags }) => !flags.has('\\Noselect'))
      .map(({ path, specialUse }) => ({ path, isJunk: specialUse === '\\Junk' || JUNK_NAME.test(path) }))
      .filter(({ path, isJunk }) => isJunk || wanted.includes(path))
      .sort((a, b) => Number(b.isJunk) - Number(a.isJunk));
  }

  async open(path: string): Promise<{ uidValidity: string; highestUid: number }> {
    const { uidValidity, uidNext, exists } = await this.command(() =>
      this.client.mailboxOpen(path, { readOnly: true }),
    );
    this.folder = path;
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
    const uids = await this.command(() => this.client.search(query, { uid: true }));
    if (!Array.isArray(uids)) throw dropped();
    return uids.sort((a, b) => a - b);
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
        header: headers,
      }));
  }

  async sources(uids: number[]): Promise<Map<number, Buffer>> {
    const fetched = await this.fetch(uids, { source: true });
    return new Map(fetched.flatMap(({ uid, source }) => (source ? [[uid, source]] : [])));
  }

  withholds(uid: number): boolean {
    return this.failures.get(this.nameOf(uid)) === 'alone';
  }

  async close(): Promise<void> {
    await this.client.logout().catch(() => undefined);
    this.client.close();
  }

  private async fetch(uids: number[], query: FetchQueryObject): Promise<FetchMessageObject[]> {
    const isSuspect = (uid: number): boolean => this.failures.has(this.nameOf(uid));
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
        for (const uid of group) this.failures.set(this.nameOf(uid), isSuspect(uid) ? 'alone' : 'in_batch');
        throw error;
      }
    }
    return fetched;
  }

  private nameOf(uid: number): string {
    return `${uid} ${this.folder}`;
  }

  /** On a closed connection imapflow may answer with nothing, which must not pass for an empty folder. */
  private async command<T>(send: () => Promise<T>): Promise<T> {
    const result = await send().catch(() => Promise.reject(dropped()));
    if (!this.client.usable) throw dropped();
    return result;
  }
}
