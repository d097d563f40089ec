import { UsageError } from '../../shared/usage-error.js';
import type { MailServer, Settings } from './account.js';
import { providerOf, providerOfAddress } from './providers.js';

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
  named: { imap?: string; smtp?: string | false },
): Pick<Settings, 'imap' | 'smtp'> {
  const byAddress = providerOfAddress(email);
  const imapText = named.imap ?? byAddress?.imapHosts[0];
  if (!imapText) {
    throw new UsageError(
      "Name this mailbox's server with --imap HOST: imap.gmail.com for Google Workspace, outlook.office365.com for Microsoft 365.",
    );
  }
  const imap = parseServer('imap', imapText);
  const smtp =
    named.smtp ?? (byAddress?.imapHosts.includes(imap.host) ? byAddress : providerOf({ imap }))?.smtp;
  return { imap, smtp: smtp ? parseServer('smtp', smtp) : undefined };
}
