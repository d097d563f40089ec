import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { type CliOptions, startCli, tempFolder } from '../../support/cli.js';
import { type Dovecot, MAIL_PASSWORD } from '../../support/dovecot.js';
import type { Senders } from './senders.js';

/** The built CLI in a folder of its own, pointed at the test servers. */
export function newInstallation(senders: Senders, dovecot: Dovecot, env: CliOptions['env'] = {}) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'ca.pem'), senders.options.ca);
  const network = [
    '--ca',
    join(cwd, 'ca.pem'),
    '--dns-server',
    senders.options.dnsServer,
    '--allow-host',
    senders.options.allowHosts[0]!,
  ];
  const servers = ['--imap', `127.0.0.1:${dovecot.port}`, '--smtp', `smtp://127.0.0.1:${senders.smtpPort}`];
  const start = (args: string[], stdin?: string) =>
    startCli(['unsubscribe', ...args], { cwd, stdin, env: { XDG_CONFIG_HOME: join(cwd, 'config'), ...env } });
  return {
    cwd,
    servers,
    network,
    start,
    run: (args: string[], stdin?: string) => start(args, stdin).done,
    add: (email: string, flags: string[] = [], secret = MAIL_PASSWORD) =>
      start(['add', email, ...servers, ...network, ...flags], `${secret}\n`).done,
    scan: (...flags: string[]) => start(['scan', ...network, ...flags]),
    serve: () => start(['serve', '--port', '0', ...network]),
  };
}

/** Waits for a running command to print a pattern, and returns its first group. */
export function printed(read: () => string, pattern: RegExp) {
  return vi.waitUntil(() => pattern.exec(read())?.[1], { timeout: 100_000 });
}

export async function fetchLogs(url: string, email: string, password: string) {
  const headers = { authorization: `Basic ${btoa(`${email}:${password}`)}` };
  const summaries: { domain: string }[] = await (
    await fetch(`${url}api/unsubscribe-logs`, { headers })
  ).json();
  return Object.fromEntries(summaries.map((summary) => [summary.domain, summary]));
}
