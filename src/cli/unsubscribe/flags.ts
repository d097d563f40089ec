import { type Command, Option } from 'commander';
import type { z } from 'zod';
import { browserPathFlag, logLevelFlag, repeatable } from '../common-flags.js';

const flag = (usage: string, description: string) => (): Option => new Option(usage, description);
const many = (usage: string, description: string) => (): Option =>
  new Option(usage, `${description}; repeatable`).argParser(repeatable);

const FLAGS = {
  'The mailbox:': {
    imap: flag('--imap <server>', 'HOST[:PORT], imaps://HOST:PORT, or imap://HOST:PORT for STARTTLS'),
    smtp: flag('--smtp <server>', 'HOST[:PORT], smtps://HOST:PORT, or smtp://HOST:PORT for STARTTLS'),
    noSmtp: flag('--no-smtp', 'do without SMTP, and so without the mailto method'),
    login: flag('--login <name>', 'the login name, if it is not the address'),
    alias: many('--alias <address>', 'another address of this mailbox, or @DOMAIN'),
    folder: many('--folder <path>', 'a folder to read beside the inbox and Junk'),
    authservId: flag(
      '--authserv-id <name>',
      'believe the DMARC results that your provider writes under this name',
    ),
  },
  'OAuth:': {
    clientId: flag('--client-id <id>', 'sign in with a browser, through your own OAuth client'),
    authUrl: flag('--auth-url <url>', "the provider's sign-in page (known for Google and Microsoft)"),
    tokenUrl: flag('--token-url <url>', "the provider's token endpoint"),
    scope: flag('--scope <scopes>', 'the scopes to ask for'),
    oauth: flag(
      '--oauth',
      'without --client-id: the secret is an access token, or JSON with a refresh token',
    ),
  },
  'Options:': {
    user: flag('--user <email>', 'which user, where there are several'),
    remove: flag('--remove', 'take the entries off the list'),
    since: flag(
      '--since <when>',
      'only mail that arrived since a date (2026-01-31) or in the last days (90d)',
    ),
    review: flag('--review', 'leave no new list until you choose it in the dashboard'),
    moveTo: flag('--move-to <folder>', 'move the later mail of senders who keep mailing to this folder'),
    dryRun: flag('--dry-run', 'show what would be done, and change nothing'),
    retryErrors: flag('--retry-errors', 'try again the lists that failed'),
    watch: flag('--watch', 'keep scanning'),
    interval: flag('--interval <seconds>', 'the pause between scans under --watch (default: 300)'),
    host: flag('--host <address>', 'the address to listen on (default: 127.0.0.1)'),
    port: flag('--port <number>', "the dashboard's port; 0 takes a free one (default: 8025)"),
    publicUrl: flag('--public-url <url>', 'the URL that users open, behind a reverse proxy'),
    json: flag('--json', 'print one JSON line for each file'),
  },
  'Storage:': {
    db: flag(
      '--db <url>',
      'a PostgreSQL URL or a SQLite file (default: $LEADSIEVE_DB, or a file in the storage folder)',
    ),
    storageDir: flag('--storage-dir <dir>', 'where the SQLite file and traces are kept (default: storage)'),
    keyFile: flag(
      '--key-file <file>',
      'the key to the secrets (default: $LEADSIEVE_SECRET_KEY, or ~/.config/leadsieve/secret.key)',
    ),
  },
  'This machine:': {
    ca: flag('--ca <file>', 'a CA certificate to trust beside the usual ones'),
    dnsServer: flag('--dns-server <ip[:port]>', 'the DNS server for signatures and links'),
    allowHost: many('--allow-host <host:port>', 'a private host and port that links may reach'),
    browserPath: browserPathFlag,
    logLevel: logLevelFlag,
  },
};

/** Gives a command one flag for each option of its schema. */
export function withFlags(command: Command, { shape }: z.ZodObject): Command {
  for (const [heading, flags] of Object.entries(FLAGS)) {
    for (const makeFlag of Object.values(flags)) {
      const option = makeFlag();
      if (option.attributeName() in shape) command.addOption(option.helpGroup(heading));
    }
  }
  return command;
}
