import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { type Account, type Settings, settingsSchema } from '../accounts/account.js';
import { chooseServers, parseServer } from '../accounts/servers.js';
import { findUser, saveUser } from '../accounts/users.js';
import { Vault } from '../accounts/vault.js';
import { Fault } from '../fault.js';
import { ImapMailbox } from '../mailbox/imap-mailbox.js';
import { FolderRefused, type Mailbox } from '../mailbox/mailbox.js';
import { checkSmtpLogin } from '../mailbox/smtp.js';
import { parseAddress } from '../message/address.js';
import type { Network } from '../network/network.js';
import { ScanStore } from '../store/scan-store.js';
import type { addOptions } from './options.js';
import { readSecret } from './secret-input.js';
import { networkOf, print, withStore } from './set-up.js';

type AddOptions = z.output<typeof addOptions>;

const NOTICE = `
Scans will unsubscribe without asking, from every list in this mailbox that is not on the allow list.
They send mail from your address, and open the senders' pages.
  leadsieve unsubscribe scan --dry-run       see what a scan would do
  leadsieve unsubscribe allow example.com    keep a sender or a domain
  leadsieve unsubscribe scan                 do it`;

/** What the options leave out stays as it was. */
function settingsOf(email: string, options: AddOptions, earlier?: Settings): Settings {
  const base = earlier ?? { ...chooseServers(email, options), login: email, aliases: [], folders: [] };
  return {
    imap: options.imap ? parseServer('imap', options.imap) : base.imap,
    smtp: options.smtp ? parseServer('smtp', options.smtp) : base.smtp,
    login: options.login ?? base.login,
    aliases: options.alias ?? base.aliases,
    folders: options.folder ?? base.folders,
    authservId: options.authservId ?? base.authservId,
  };
}

async function checkFolders(mailbox: Mailbox, named: string[]): Promise<string[]> {
  for (const folder of named) {
    await mailbox.open(folder).catch((error: unknown) => {
      if (!(error instanceof FolderRefused)) throw error;
      throw new UsageError(
        `--folder: the mailbox has no folder "${folder}" that can be opened. Write its full path, or INBOX for no other.`,
      );
    });
  }
  return (await mailbox.folders()).map(({ path }) => path);
}

/** Logs in to both servers, and returns the folders that scans will read. */
async function checkLogin(network: Network, account: Account): Promise<string[]> {
  try {
    const mailbox = await ImapMailbox.connect(network, account);
    const folders = await checkFolders(mailbox, account.folders).finally(() => mailbox.close());
    await checkSmtpLogin(network, account);
    return folders;
  } catch (error) {
    throw error instanceof Fault ? new UsageError(`${error.message} Nothing was saved.`) : error;
  }
}

export async function add(address: string, options: AddOptions): Promise<void> {
  const email = parseAddress(address)?.toLowerCase();
  if (!email) throw new UsageError("Name the mailbox's address, like ada@example.com.");
  const network = await networkOf(options);
  await withStore({ ...options, mayCreate: true }, async (db) => {
    const user = await findUser(db, email);
    const settings = settingsOf(email, options, user && settingsSchema.parse(JSON.parse(user.settings)));
    const vault = await Vault.load({ keyFile: options.keyFile, mayCreate: true });
    const secret = await readSecret(options.oauth);
    const account = {
      ...settings,
      id: user?.id ?? randomUUID(),
      email,
      secret,
      saveSecret: () => Promise.resolve(),
    };

    const folders = await checkLogin(network, account);
    const password = await saveUser(db, vault, account);
    if (user && options.alias) await new ScanStore(db, user.id).reconsiderOtherRecipients();

    print(`${user ? 'Updated' : 'Added'} ${email} (user id ${account.id}). The IMAP and SMTP logins work.`);
    print(`Folders that scans read: ${folders.join(', ')}`);
    if (password) print(`Dashboard password, shown only now: ${password}`);
    print(NOTICE);
  });
}
