import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from '../accounts/account.js';
import { providerOf } from '../accounts/providers.js';
import { Fault } from '../fault.js';
import { ImapMailbox } from '../mailbox/imap-mailbox.js';
import type { Folder, Mailbox } from '../mailbox/mailbox.js';
import { Setbacks } from '../mailbox/setbacks.js';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { DownloadMeter } from '../store/download-meter.js';
import { HeldStore } from '../store/held-store.js';
import { ListStore } from '../store/list-store.js';
import { ScanLock } from '../store/scan-lock.js';
import { ScanStore } from '../store/scan-store.js';
import { KnownLists } from '../tracker/known-lists.js';
import { UserLog } from '../user-log.js';
import { dryRunEffects } from './dry-run.js';
import { type Changes, realChanges } from './real-changes.js';
import { Scanner } from './scanner.js';
import { Triage } from './triage.js';
import { failedLists, finishPending } from './unfinished.js';

const RECONNECT_DELAYS_MS = [200, 200, 500, 1000, 2000, 4000];
/** Under one batch, so that a server which serves nothing does not get a whole mailbox put off. */
const MOST_SETBACKS = 25;

export interface ScanOptions {
  /** Mail that arrived earlier is not looked at. */
  since?: number;
  /** First gives the failed lists another round. */
  retryErrors?: boolean;
  /** New lists wait for the user's choice. */
  review?: boolean;
  /** The folder for mail that comes after its sender's 24 hours. */
  moveTo?: string;
  signal?: AbortSignal;
  /** The account's IMAP mailbox by default. */
  connect?: () => Promise<Mailbox>;
}

/** Junk is never answered, so a scan is whole without it. */
function reportRefusals(refused: Folder[], log: UserLog): void {
  if (refused.some(({ isJunk }) => isJunk)) log.junkRefused();
  if (refused.some(({ path }) => path === 'INBOX'))
    throw new Fault('The IMAP server will not open the inbox. Check it in a mail program, and scan again.');
  if (refused.some(({ isJunk }) => !isJunk)) {
    throw new Fault(
      'A folder named with --folder cannot be opened; the others were scanned. Run "unsubscribe add" to see which.',
    );
  }
}

async function newScanner(
  changes: Changes,
  runtime: Runtime,
  account: Account,
  options: ScanOptions,
): Promise<Scanner> {
  const { db, network, now } = runtime;
  const { since = 0, review = false, signal } = options;
  const { authservId, isMicrosoft, dailyBytes } = providerOf(account) ?? {};
  const trust = { authservId: account.authservId ?? authservId, isMicrosoft, txt: network.txtLookup() };
  const listStore = new ListStore(db, account.id);
  const triage = new Triage({
    policy: { ...trust, identity: account, allowList: [] },
    allowStore: new AllowStore(db, account.id),
    listStore,
    lists: new KnownLists(await listStore.known(), await new HeldStore(db, account.id).forReview()),
    effects: changes.effects,
    review,
  });
  const [store, log] = [new ScanStore(db, account.id, now), new UserLog(runtime.log, account.id)];
  const meter = dailyBytes ? new DownloadMeter(db, account.id, dailyBytes, now) : undefined;
  return new Scanner({ ...changes, store, triage, log, since, meter, now, signal });
}

/** Scans to the end. A dropped connection is made again, for as long as the scan gets further each time. */
async function scanWith(
  changes: Changes,
  runtime: Runtime,
  account: Account,
  options: ScanOptions,
): Promise<void> {
  const setbacks = new Setbacks();
  const { signal, connect = () => ImapMailbox.connect(runtime.network, account, setbacks) } = options;
  const log = new UserLog(runtime.log, account.id);
  const scanner = await newScanner(changes, runtime, account, options);

  let mailbox: Mailbox | undefined;
  for (let drops = 0, furthest = 0; ; drops++) {
    try {
      mailbox = await connect();
      const refused = await scanner.scan(mailbox);
      log.progress('scan finished', scanner.counts);
      return reportRefusals(refused, log);
    } catch (error) {
      // A server that was never reached is not waited for.
      if (!mailbox) throw error;
      const progress = scanner.progress + Math.min(setbacks.hopelessCount, MOST_SETBACKS);
      if (progress > furthest) [drops, furthest] = [0, progress];
      const delayMs = RECONNECT_DELAYS_MS[drops];
      if (!(error instanceof Fault && error.isTransient) || delayMs === undefined) throw error;
      log.reconnecting();
      await sleep(delayMs, undefined, { signal });
    } finally {
      await mailbox?.close();
    }
  }
}

/** Scans one user's mailbox and unsubscribes, unless another scan is at it. */
export async function scanAccount(
  runtime: Runtime,
  account: Account,
  options: ScanOptions = {},
): Promise<void> {
  const { db, log, now } = runtime;
  const lock = await ScanLock.acquire(db, account.id);
  if (!lock) return new UserLog(log, account.id).busy();
  const [lists, store] = [new ListStore(db, account.id, now), new ScanStore(db, account.id, now)];
  try {
    if (options.retryErrors)
      for (const { id } of await failedLists(runtime, account)) await lists.requestRetry(id);
    await finishPending(runtime, account, lock, options.signal);
    await scanWith(realChanges(runtime, account, lock, options), runtime, account, options);
  } finally {
    await store.giveUpOldDeferrals().finally(() => lock.release());
  }
}

/** Prints what `scanAccount` would do. It reads the mailbox and DNS, and stores only how much it downloaded. */
export async function previewScan(
  runtime: Runtime,
  account: Account,
  options: ScanOptions,
  print: (line: string) => void,
): Promise<void> {
  const failed = options.retryErrors ? await failedLists(runtime, account) : [];
  for (const { sender, recipient } of failed) print(`would retry        ${sender}  for ${recipient}`);
  await scanWith({ effects: dryRunEffects(account, print, options.moveTo) }, runtime, account, options);
}
