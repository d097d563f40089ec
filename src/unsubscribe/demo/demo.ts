import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Log } from '@apify/log';
import { ScratchFolder } from '../../shared/scratch-folder.js';
import type { Account } from '../accounts/account.js';
import { saveUser } from '../accounts/users.js';
import { Vault } from '../accounts/vault.js';
import { type Dashboard, startDashboard } from '../dashboard/server.js';
import { HOUR_MS } from '../durations.js';
import type { Runtime } from '../runtime.js';
import { scanAccount } from '../scanner/scan.js';
import { AllowStore } from '../store/allow-store.js';
import { openStore } from '../store/schema.js';
import { FileMailbox } from './file-mailbox.js';
import { writeLetter } from './letters.js';
import { DEMO_USER, KEPT_DOMAIN, type Sender, SENDERS } from './senders.js';
import { startWorld, type World } from './world.js';

const FIRST_SCAN_HOURS_AGO = 17 * 24;

export interface DemoOptions {
  port: number;
  log: Log;
  browserPath?: string;
  signal?: AbortSignal;
}

export interface Demo extends Dashboard {
  email: string;
  password: string;
  mailDir: string;
}

function demoAccount({ smtpPort }: World): Account {
  const server = { host: '127.0.0.1', port: smtpPort, tls: 'implicit' } as const;
  const settings = { imap: server, smtp: server, login: DEMO_USER, aliases: [], folders: [] };
  const secret = { kind: 'password', password: randomUUID() } as const;
  return { ...settings, id: randomUUID(), email: DEMO_USER, secret, saveSecret: () => Promise.resolve() };
}

/** Two scans: one with the clock set back, and a review today that finds who has kept mailing since. */
async function playStory(
  runtime: Runtime,
  account: Account,
  world: World,
  mailDir: string,
  signal?: AbortSignal,
): Promise<void> {
  const mailbox = new FileMailbox(mailDir);
  const options = { connect: () => Promise.resolve(mailbox), signal };
  const then = (): number => Date.now() - FIRST_SCAN_HOURS_AGO * HOUR_MS;
  const deliver = async (hoursOf: (sender: Sender) => number[]): Promise<void> => {
    for (const sender of SENDERS) {
      for (const arrivedAt of hoursOf(sender).map((hours) => then() + hours * HOUR_MS)) {
        const letter = await writeLetter(sender, arrivedAt, world.webPort, world.key);
        await mailbox.deliver(sender.trait === 'junk' ? 'Junk' : 'INBOX', letter, arrivedAt);
      }
    }
  };
  await deliver(({ trait }) => (trait === 'new' ? [] : trait ? [-30] : [-340, -170, -5]));
  await scanAccount({ ...runtime, now: then }, account, options);
  await deliver(({ later = [] }) => later);
  await scanAccount(runtime, account, { ...options, review: true });
}

/** Everything lives in a temporary folder, which `close` removes. */
export async function startDemo({ port, log, browserPath, signal }: DemoOptions): Promise<Demo> {
  const scratch = await ScratchFolder.create();
  const [mailDir, tracesDir] = [join(scratch.path, 'mail'), join(scratch.path, 'traces')];
  const world = await startWorld();
  const db = await openStore(join(scratch.path, 'unsubscribe.db'));
  const vault = new Vault(randomUUID());
  const runtime = { db, vault, network: world.network, log, tracesDir, browserPath, now: Date.now };
  let dashboard: Dashboard | undefined;
  const close = async (): Promise<void> => {
    await dashboard?.close();
    world.close();
    await db.destroy();
    await scratch.remove();
  };
  try {
    dashboard = await startDashboard(runtime, { host: '127.0.0.1', port });
    const account = demoAccount(world);
    const password = (await saveUser(db, vault, account)) ?? '';
    await new AllowStore(db, account.id).add(KEPT_DOMAIN);
    await playStory(runtime, account, world, mailDir, signal);
    return { url: dashboard.url, email: account.email, password, mailDir, close };
  } catch (error) {
    await close();
    throw error;
  }
}
