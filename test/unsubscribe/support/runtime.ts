import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createLog } from '../../../src/shared/log.js';
import type { Account } from '../../../src/unsubscribe/accounts/account.js';
import { saveUser } from '../../../src/unsubscribe/accounts/users.js';
import { Vault } from '../../../src/unsubscribe/accounts/vault.js';
import { Network } from '../../../src/unsubscribe/network/network.js';
import type { Runtime } from '../../../src/unsubscribe/runtime.js';
import { openStore } from '../../../src/unsubscribe/store/schema.js';
import { tempFolder } from '../../support/cli.js';
import { MAIL_PASSWORD } from '../../support/dovecot.js';

export const HOUR = 3_600_000;

export async function openRuntime(
  network = new Network(),
  location = join(tempFolder(), 'test.db'),
): Promise<Runtime> {
  const db = await openStore(location);
  return {
    db,
    network,
    vault: new Vault(randomUUID()),
    log: createLog('off'),
    tracesDir: tempFolder(),
    now: Date.now,
  };
}

export function accountOf(email: string, { imapPort = 0, smtpPort = 0 } = {}): Account {
  return {
    id: randomUUID(),
    email,
    login: email,
    imap: { host: '127.0.0.1', port: imapPort, tls: 'implicit' },
    smtp: { host: '127.0.0.1', port: smtpPort, tls: 'starttls' },
    aliases: [],
    folders: [],
    secret: { kind: 'password', password: MAIL_PASSWORD },
    saveSecret: async () => undefined,
  };
}

let users = 0;

export async function addUser({ db, vault }: Runtime, ports?: Parameters<typeof accountOf>[1]) {
  const account = accountOf(`user${++users}@mailbox.test`, ports);
  return { ...account, password: (await saveUser(db, vault, account))! };
}
