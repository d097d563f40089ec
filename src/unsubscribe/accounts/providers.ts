import { hostOf } from '../message/address.js';
import type { Settings } from './account.js';

export interface OauthServer {
  authUrl: string;
  tokenUrl: string;
  scope?: string;
  /** The name of this machine in the redirect. Google asks for the address, and Microsoft registers `localhost`. */
  redirectHost?: string;
  /** More fields for the sign-in page. */
  fields?: Record<string, string>;
  needsClientSecret?: boolean;
}

export interface Provider {
  /** The addresses that are sure to be hosted there. */
  domains?: RegExp;
  /** The first is the one to use. */
  imapHosts: string[];
  smtp: string;
  /** The name under which it writes its DMARC result. */
  authservId?: string;
  /** Its Authentication-Results name no server, and it rewrites bodies after checking their signatures. */
  isMicrosoft?: boolean;
  /** What scans may download in 24 hours. */
  dailyBytes?: number;
  oauth?: OauthServer;
  /** How a user gets the secret that `add` asks for. */
  passwordSteps?: string;
}

const MICROSOFT = {
  imapHosts: ['outlook.office365.com', 'outlook.office.com', 'imap-mail.outlook.com'],
  isMicrosoft: true,
  oauth: {
    authUrl: 'https://login.microsoftonline.com/common/oauth2/v2.0/authorize',
    tokenUrl: 'https://login.microsoftonline.com/common/oauth2/v2.0/token',
    scope:
      'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send',
    redirectHost: 'localhost',
  },
};

const PROVIDERS: Provider[] = [
  {
    domains: /^(gmail|googlemail)\.com$/,
    imapHosts: ['imap.gmail.com', 'imap.googlemail.com'],
    smtp: 'smtp.gmail.com',
    authservId: 'mx.google.com',
    // Gmail may suspend an account past 2,500 MB. The rest is for one batch more, and the user's own programs.
    dailyBytes: 2_000_000_000,
    oauth: {
      authUrl: 'https://accounts.google.com/o/oauth2/v2/auth',
      tokenUrl: 'https://oauth2.googleapis.com/token',
      scope: 'https://mail.google.com/',
      fields: { access_type: 'offline', prompt: 'consent' },
      needsClientSecret: true,
    },
    passwordSteps: `Gmail takes an app password, not the password of your Google account:
  1. Turn on 2-Step Verification at https://myaccount.google.com/security
  2. Open https://myaccount.google.com/apppasswords and create one named "leadsieve".
  3. Give its 16 letters to this command.`,
  },
  { ...MICROSOFT, smtp: 'smtp.office365.com:587', domains: /\.onmicrosoft\.com$/ },
  {
    ...MICROSOFT,
    domains: /^(outlook|hotmail|live|msn)\.(com|[a-z]{2}|com?\.[a-z]{2})$/,
    smtp: 'smtp-mail.outlook.com:587',
  },
  {
    domains: /^(yahoo\.(com|[a-z]{2}|co\.uk|com\.[a-z]{2})|ymail\.com)$/,
    imapHosts: ['imap.mail.yahoo.com'],
    smtp: 'smtp.mail.yahoo.com',
    passwordSteps: 'Yahoo takes an app password. Create one at https://login.yahoo.com/account/security',
  },
  {
    domains: /^(icloud|me|mac)\.com$/,
    imapHosts: ['imap.mail.me.com'],
    smtp: 'smtp.mail.me.com:587',
    authservId: 'dmarc.icloud.com',
    passwordSteps: 'iCloud takes an app-specific password. Create one at https://account.apple.com',
  },
  { domains: /^fastmail\.(com|fm)$/, imapHosts: ['imap.fastmail.com'], smtp: 'smtp.fastmail.com' },
];

/** The provider that keeps a mailbox. Only the IMAP server tells: any address can be forwarded anywhere. */
export function providerOf({ imap }: Pick<Settings, 'imap'>): Provider | undefined {
  return PROVIDERS.find(({ imapHosts }) => imapHosts.includes(imap.host));
}

/** Google and Yahoo show an app password in four groups, and the spaces between them are no part of it. */
export function appPassword(provider: Provider | undefined, typed: string): string {
  return provider && /^\s*([a-z]{4}\s*){4}$/.test(typed) ? typed.replace(/\s/g, '') : typed;
}

export function providerOfAddress(email: string): Provider | undefined {
  return PROVIDERS.find(({ domains }) => domains?.test(hostOf(email)));
}
