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
import { takesSmtpLogin } from '../mailbox/smtp.js';
import { parseAddress } from '../message/address.js';
import type { Network } from '../network/network.js';
import { ScanStore } from '../store/scan-store.js';
import type { addOptions } from './options.js';
import { obtainSecret } from './secret-input.js';
import { networkOf, print, withStore } from './set-up.js';

type AddOptions = z.output<typeof addOptions>;

const NOTICE = `
Scans will unsubscribe without asking, from every list in this mailbox that is not on the allow list.
They keep receipts, deliveries, security notices and other transactional mail.
They send mail from your address, and open the senders' pages.
  leadsieve unsubscribe scan --dry-run       see what a scan would do
  leadsieve unsubscribe scan --review        leave nothing until you choose in the dashboard
  leadsieve unsubscribe allow example.com    keep a sender or a domain
  leadsieve unsubscribe scan                 do it`;

/** What the options leave out stays as it was. */
function settingsOf(email: string, options: AddOptions, earlier?: Settings): Settings {
  const base: Settings = earlier ?? {
    ...chooseServers(email, options),
    login: email,
    aliases: [],
    folders: [],
  };
  return {
    imap: options.imap ? parseServer('imap', options.imap) : base.imap,
    smtp: options.smtp === false ? undefined : options.smtp ? parseServer('smtp', options.smtp) : base.smtp,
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

/** Logs in to both servers. Returns the folders that scans will read, and whether mail can be sent. */
async function checkLogin(
  network: Network,
  account: Account,
): Promise<{ folders: string[]; canSend: boolean }> {
  const mailbox = await ImapMailbox.connect(network, account);
  const folders = await checkFolders(mailbox, account.folders).finally(() => mailbox.close());
  if (!account.smtp) return { folders, canSend: false };
  const canSend = await takesSmtpLogin(network, account).catch((error: Error) => {
    throw new Fault(`${error.message} To do without it, add --no-smtp.`);
  });
  return { folders, canSend };
}

function refuse(error: unknown): never {
  throw error instanceof Fault ? new UsageError(`${error.message} Nothing was saved.`) : error;
}

export async function add(address: string, options: AddOptions): Promise<void> {
  const email = parseAddress(address)?.toLowerCase();
  if (!email) throw new UsageError("Name the mailbox's address, like ada@example.com.");
  const network = await networkOf(options);
  await withStore({ ...options, mayCreate: true }, async (db) => {
    const user = await findUser(db, email);
    const settings = settingsOf(email, options, user && settingsSchema.parse(JSON.parse(user.settings)));
    const vault = await Vault.load({ keyFile: options.keyFile, mayCreate: true });
    const secret = await obtainSecret(network, settings, options).catch(refuse);
    const account = {
      ...settings,
      id: user?.id ?? randomUUID(),
      email,
      secret,
      saveSecret: () => Promise.resolve(),
    };

    const { folders, canSend } = await checkLogin(network, account).catch(refuse);
    const password = await saveUser(db, vault, { ...account, smtp: canSend ? account.smtp : undefined });
    if (user && options.alias) await new ScanStore(db, user.id).reconsiderOtherRecipients();

    const logins = canSend ? 'The IMAP and SMTP logins work.' : 'The IMAP login works.';
    print(`${user ? 'Updated' : 'Added'} ${email} (user id ${account.id}). ${logins}`);
    if (account.smtp && !canSend)
      print('The SMTP server refused the same login. It may have logins switched off.');
    if (!canSend)
      print(
        'Without SMTP, lists are left by one-click and the browser, not by mailto. To change that, add the mailbox again with --smtp.',
      );
    print(`Folders that scans read: ${folders.join(', ')}`);
    if (password) print(`Dashboard password, shown only now: ${password}`);
    print(NOTICE);
  });
}
