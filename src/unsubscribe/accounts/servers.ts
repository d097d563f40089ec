import { UsageError } from '../../shared/usage-error.js';
import { hostOf } from '../message/address.js';
import type { MailServer, Settings } from './account.js';

interface Provider {
  domains: RegExp;
  imap: string;
  smtp: string;
  authservId?: string;
}

const PROVIDERS: Provider[] = [
  {
    domains: /^(gmail|googlemail)\.com$/,
    imap: 'imap.gmail.com',
    smtp: 'smtp.gmail.com',
    authservId: 'mx.google.com',
  },
  {
    domains: /^(outlook|hotmail|live|msn)\.com$/,
    imap: 'outlook.office365.com',
    smtp: 'smtp-mail.outlook.com:587',
  },
  { domains: /^(yahoo|ymail)\.com$/, imap: 'imap.mail.yahoo.com', smtp: 'smtp.mail.yahoo.com' },
  { domains: /^(icloud|me|mac)\.com$/, imap: 'imap.mail.me.com', smtp: 'smtp.mail.me.com:587' },
  { domains: /^fastmail\.(com|fm)$/, imap: 'imap.fastmail.com', smtp: 'smtp.fastmail.com' },
];

const PORTS = { imap: { implicit: 993, starttls: 143 }, smtp: { implicit: 465, starttls: 587 } };

/** Reads `HOST[:PORT]`, or a URL whose scheme says how TLS starts. There is no form without TLS. */
export function parseServer(protocol: 'imap' | 'smtp', text: string): MailServer {
  const form = /^(?:(\w+):\/\/)?([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?\/?$/.exec(text.toLowerCase());
  const [, scheme, host, port] = form ?? [];
  if (!host || Number(port) > 65_535 || (scheme && scheme !== protocol && scheme !== `${protocol}s`)) {
    // The text is not repeated: it may hold a password.
    throw new UsageError(
      `--${protocol}: write HOST, HOST:PORT, ${protocol}s://HOST:PORT or ${protocol}://HOST:PORT.`,
    );
  }
  const upgrades = scheme ? scheme === protocol : [25, 143, 587].includes(Number(port));
  const tls = upgrades ? 'starttls' : 'implicit';
  return { host: host.replace(/[[\]]/g, ''), port: Number(port ?? PORTS[protocol][tls]), tls };
}

/** The servers that were named, and for the rest those of a well-known provider. */
export function chooseServers(
  email: string,
  named: { imap?: string; smtp?: string },
): Pick<Settings, 'imap' | 'smtp' | 'authservId'> {
  const provider = PROVIDERS.find(({ domains, imap }) =>
    named.imap ? imap === parseServer('imap', named.imap).host : domains.test(hostOf(email)),
  );
  const [imap, smtp] = [named.imap ?? provider?.imap, named.smtp ?? provider?.smtp];
  if (!imap || !smtp) throw new UsageError("Name this mailbox's servers with --imap HOST and --smtp HOST.");
  return {
    imap: parseServer('imap', imap),
    smtp: parseServer('smtp', smtp),
    authservId: provider?.authservId,
  };
}
