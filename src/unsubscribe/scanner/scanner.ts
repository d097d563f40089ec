import { setTimeout as sleep } from 'node:timers/promises';
import { type Folder, FolderRefused, type Mailbox } from '../mailbox/mailbox.js';
import type { DownloadMeter } from '../store/download-meter.js';
import type { ProcessedEmail, ScanStore } from '../store/scan-store.js';
import type { UserLog } from '../user-log.js';
import { type Arrival, readArrival } from './arrival.js';
import type { Effects } from './effects.js';
import { walkFolder } from './folder-walk.js';
import { withheld } from './records.js';
import type { Triage } from './triage.js';

const MOST_BYTES_AT_ONCE = 8 * 2 ** 20;
/** After a batch that made requests, so that a first scan is no burst. */
const PAUSE_MS = 250;
const PROGRESS_EVERY_MS = 10_000;

export interface ScannerParts {
  store: ScanStore;
  triage: Triage;
  effects: Effects;
  log: UserLog;
  since: number;
  /** Only where the provider limits downloads. */
  meter?: DownloadMeter;
  /** Runs once a folder has been read, while it is still open. */
  afterFolder?: (mailbox: Mailbox, folder: Folder) => Promise<void>;
  now: () => number;
  signal?: AbortSignal;
}

/** Reads a mailbox batch by batch, and saves its place after each. */
export class Scanner {
  readonly counts = { messages: 0, lists: 0, followUps: 0, skipped: 0 };
  private readonly checkpoints = new Set<string>();
  private reportedAt: number;

  constructor(private readonly parts: ScannerParts) {
    this.reportedAt = parts.now();
  }

  /** Grows only when the scan gets further than it has been. */
  get progress(): number {
    return this.checkpoints.size;
  }

  /** Returns the folders that the server would not let it read. */
  async scan(mailbox: Mailbox): Promise<Folder[]> {
    const refused: Folder[] = [];
    for (const folder of await mailbox.folders()) {
      await this.scanFolder(mailbox, folder).catch((error: unknown) => {
        if (!(error instanceof FolderRefused)) throw error;
        refused.push(folder);
      });
    }
    return refused;
  }

  private async scanFolder(mailbox: Mailbox, folder: Folder): Promise<void> {
    const { store, triage, effects, since, meter } = this.parts;
    for await (const { uids, checkpoint, left } of walkFolder(mailbox, store, folder.path, since)) {
      if (uids.length > 0) await meter?.stopAtLimit();
      await triage.rereadAllowList();
      const emails = await this.handleAll(mailbox, await this.unhandled(mailbox, folder, uids));
      for (const uid of uids) if (mailbox.withholds(uid)) emails.push(withheld(folder.path, uid));
      await effects.commit(emails, checkpoint);
      this.checkpoints.add(JSON.stringify(checkpoint));
      emails.forEach((email) => this.count(email));
      if (left === 0) continue;
      this.report(left);
      if (emails.some(({ outcome }) => outcome === 'acted')) await sleep(PAUSE_MS);
    }
    await this.parts.afterFolder?.(mailbox, folder);
  }

  private report(leftInFolder: number): void {
    const { log, now } = this.parts;
    if (now() - this.reportedAt < PROGRESS_EVERY_MS) return;
    this.reportedAt = now();
    log.progress('scanning', { ...this.counts, leftInFolder });
  }

  /** The newest first, and each message once, however many copies there are. */
  private async unhandled(mailbox: Mailbox, folder: Folder, uids: number[]): Promise<Arrival[]> {
    this.parts.signal?.throwIfAborted();
    const byKey = new Map<string, Arrival>();
    const envelopes = await mailbox.envelopes(uids);
    await this.measure(envelopes.map(({ header }) => header));
    for (const envelope of envelopes) {
      if (envelope.arrivedAt < this.parts.since) continue;
      const arrival = await readArrival(folder, envelope);
      byKey.set(arrival.key, arrival);
    }
    const processed = await this.parts.store.processedAmong([...byKey.keys()]);
    return [...byKey.values()].filter(({ key }) => !processed.has(key)).sort((a, b) => b.uid - a.uid);
  }

  private async handleAll(mailbox: Mailbox, arrivals: Arrival[]): Promise<ProcessedEmail[]> {
    const { triage } = this.parts;
    const emails: ProcessedEmail[] = [];
    let sources = new Map<number, Buffer>();
    for (const [index, arrival] of arrivals.entries()) {
      const needsBody = triage.needsBody(arrival);
      if (needsBody && !sources.has(arrival.uid))
        sources = await this.download(mailbox, arrivals.slice(index));
      const source = sources.get(arrival.uid);
      // Without its body, the message was deleted a moment ago.
      if (source || !needsBody) emails.push(await triage.handle(arrival, source));
    }
    return emails;
  }

  /** The first message's body, and as many of the next as fit in memory. */
  private async download(mailbox: Mailbox, arrivals: Arrival[]): Promise<Map<number, Buffer>> {
    let bytes = 0;
    const wanted = arrivals
      .filter((arrival) => this.parts.triage.needsBody(arrival))
      .filter(({ size }, index) => (bytes += size) <= MOST_BYTES_AT_ONCE || index === 0);
    const sources = await mailbox.sources(wanted.map(({ uid }) => uid));
    await this.measure([...sources.values()]);
    return sources;
  }

  private async measure(downloads: Buffer[]): Promise<void> {
    if (downloads.length > 0)
      await this.parts.meter?.add(downloads.reduce((sum, { length }) => sum + length, 0));
  }

  private count({ outcome, reason, uid, follow_up_of }: ProcessedEmail): void {
    this.counts.messages++;
    if (outcome === 'acted') this.counts.lists++;
    if (follow_up_of) this.counts.followUps++;
    if (reason) this.counts.skipped++;
    if (reason === 'unreadable' || reason === 'not_served') this.parts.log.unreadable(uid);
  }
}
