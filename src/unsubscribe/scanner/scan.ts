import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from '../accounts/account.js';
import { Fault } from '../fault.js';
import { type FetchFailures, ImapMailbox } from '../mailbox/imap-mailbox.js';
import type { Mailbox } from '../mailbox/mailbox.js';
import { Unsubscriber } from '../methods/unsubscriber.js';
import type { Runtime } from '../runtime.js';
import { AllowStore } from '../store/allow-store.js';
import { ListStore } from '../store/list-store.js';
import { ScanLock } from '../store/scan-lock.js';
import { ScanStore } from '../store/scan-store.js';
import { KnownLists } from '../tracker/known-lists.js';
import { UserLog } from '../user-log.js';
import { dryRunEffects } from './dry-run.js';
import type { Effects } from './effects.js';
import { Scanner } from './scanner.js';
import { Triage } from './triage.js';
import { finishPending } from './unfinished.js';

const RECONNECT_DELAYS_MS = [200, 200, 500, 1000, 2000, 4000];

export interface ScanOptions {
  /** Mail that arrived earlier is not looked at. */
  since?: number;
  signal?: AbortSignal;
  /** The account's IMAP mailbox by default. */
  connect?: () => Promise<Mailbox>;
}

/** Scans to the end. A dropped connection is made again, for as long as the scan gets further each time. */
async function scanWith(
  effects: Effects,
  runtime: Runtime,
  account: Account,
  options: ScanOptions,
): Promise<void> {
  const { db, network, now } = runtime;
  const failures: FetchFailures = new Map();
  const { since = 0, signal, connect = () => ImapMailbox.connect(network, account, failures) } = options;
  const log = new UserLog(runtime.log, account.id);
  const policy = {
    identity: account,
    authservId: account.authservId,
    txt: network.txtLookup(),
    allowList: [],
  };
  const lists = new KnownLists(await new ListStore(db, account.id).known());
  const triage = new Triage(policy, new AllowStore(db, account.id), lists, effects);
  const scanner = new Scanner({
    store: new ScanStore(db, account.id, now),
    triage,
    effects,
    log,
    since,
    signal,
  });

  for (let drops = 0, furthest = 0; ; drops++) {
    const mailbox = await connect();
    try {
      await scanner.scan(mailbox);
      return log.finished(scanner.counts);
    } catch (error) {
      if (scanner.progress > furthest) [drops, furthest] = [0, scanner.progress];
      const delayMs = RECONNECT_DELAYS_MS[drops];
      if (!(error instanceof Fault && error.isTransient) || delayMs === undefined) throw error;
      log.reconnecting();
      await sleep(delayMs, undefined, { signal });
    } finally {
      await mailbox.close();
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
  const unsubscriber = new Unsubscriber(runtime, account, lock, options.signal);
  const effects: Effects = {
    async unsubscribe(...list) {
      await lock.confirm();
      return unsubscriber.leave(await lists.create(...list));
    },
    refreshOffer: (...offer) => lists.refreshOffer(...offer),
    commit: (...batch) => store.commit(...batch),
  };
  try {
    await finishPending(runtime, account, lock, options.signal);
    await scanWith(effects, runtime, account, options);
  } finally {
    await store.giveUpOldDeferrals().finally(() => lock.release());
  }
}

/** Prints what `scanAccount` would do. It reads the mailbox and DNS, and writes nothing anywhere. */
export function previewScan(
  runtime: Runtime,
  account: Account,
  options: ScanOptions,
  print: (line: string) => void,
): Promise<void> {
  return scanWith(dryRunEffects(print), runtime, account, options);
}
