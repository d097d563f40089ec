import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { unsubscribeCommand } from '../../../src/cli/unsubscribe-command.js';
import { UsageError } from '../../../src/shared/usage-error.js';
import { runCli, startCli, tempFolder } from '../../support/cli.js';
import { freePort, MAIL_PASSWORD, startDovecot } from '../../support/dovecot.js';
import { fetchLogs, newInstallation, printed } from '../support/installation.js';
import { ADA, letter, oneClick, signed } from '../support/letters.js';
import { NO_SMTP_USER, startSenders } from '../support/senders.js';

const senders = await startSenders();
const dovecot = await startDovecot(senders.tls);
afterAll(() => Promise.all([dovecot.stop(), senders.stop()]));

const oneLine = (words: string) => expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`));

/** Runs a command in this process, which saves the second that a start takes. Returns its output. */
async function runHere(args: string[]) {
  let stdout = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => ((stdout += text), true));
  await unsubscribeCommand()
    .parseAsync(args, { from: 'user' })
    .finally(() => write.mockRestore());
  return stdout;
}

async function expectRefusal(command: Promise<unknown>, words: string) {
  await expect(command).rejects.toThrow(UsageError);
  await expect(command).rejects.toThrow(new RegExp(`^[^\\n]*${words}[^\\n]*$`));
}

// The demo mostly waits for its pages, so it runs beside the other tests.
const demo = startCli(['unsubscribe', 'demo', '--port', '0']);
afterAll(() => void demo.child.kill());

describe('one installation on SQLite', () => {
  const cli = newInstallation(senders, dovecot);
  const database = join(cli.cwd, 'storage/unsubscribe/unsubscribe.db');
  const link = senders.link();
  const key = ['--key-file', join(cli.cwd, 'config/leadsieve/secret.key')];
  const here = (...args: string[]) => runHere([...args, '--storage-dir', join(cli.cwd, 'storage')]);

  function addHere(...flags: string[]) {
    vi.stubEnv('LEADSIEVE_MAIL_SECRET', MAIL_PASSWORD);
    return here('add', ADA, ...cli.servers, ...key, ...flags).finally(() => vi.unstubAllEnvs());
  }

  it('says in one line why a mailbox cannot be added, and saves nothing', async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    const refusal = (words: string) => ({ code: 2, stdout: '', stderr: oneLine(words) });
    expect(await cli.add(ADA, [], 'wrong')).toEqual(refusal('IMAP server refused the login'));
    await expectRefusal(addHere(...cli.network, '--smtp', closed), 'SMTP server cannot be reached');
    await expectRefusal(addHere(), 'certificate');
    await expectRefusal(addHere(...cli.network, '--folder', 'Nowhere'), 'no folder "Nowhere"');
    expect(await cli.run(['users'])).toEqual({ code: 0, stdout: '', stderr: oneLine('no user') });
  });

  it('adds a user over STARTTLS, warns them, and stores no secret in the clear', async () => {
    const { stdout } = await cli.add(ADA, ['--imap', `imap://127.0.0.1:${dovecot.plainPort}`]);
    expect(stdout).toContain('Scans will unsubscribe without asking');
    const stored = [database, `${database}-wal`]
      .filter(existsSync)
      .map((file) => readFileSync(file, 'latin1'))
      .join();
    expect(stored).toContain(ADA);
    expect(stored).not.toContain(MAIL_PASSWORD);
    for (const file of [database, join(cli.cwd, 'config/leadsieve/secret.key')])
      expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  it('shows what a dry run would do, and changes nothing', async () => {
    dovecot.deliver(ADA, await signed(oneClick(link)));
    dovecot.deliver(ADA, await signed({ From: 'a@club.test', To: 'old@former.test', ...oneClick(link) }));
    const bytes = () =>
      [database, `${database}-wal`].map((file) => (existsSync(file) ? readFileSync(file, 'hex') : ''));
    const before = bytes();
    const { stdout } = await cli.scan('--dry-run').done;
    expect(stdout).toMatch(
      /would unsubscribe +news@shop.test .*one-click.*\nwould skip +a@club.test .*--alias/,
    );
    expect([senders.hitsOn(link), bytes()]).toEqual([[], before]);
  });

  it('fails a scan in one line that names only the user id', async () => {
    const { code, stderr } = await cli.run(['scan']);
    expect({ code, stderr }).toEqual({ code: 1, stderr: oneLine('userId=.*certificate') });
    expect(stderr).not.toMatch(/@|127\.0/);
  });

  it('watches for new mail and a new alias, while a second scan stands aside', async () => {
    const held = new EventEmitter();
    const slow = senders.link((_hit, response) => void held.once('release', () => response.end()));
    const watch = cli.scan('--watch', '--interval', '1');
    onTestFinished(() => void watch.child.kill());
    await printed(() => watch.output.stderr, /(lists=1)/);
    dovecot.deliver(ADA, await signed({ From: 'a@later.test', ...oneClick(slow) }));
    await vi.waitUntil(() => senders.hitsOn(slow).length, 100_000);
    expect((await cli.scan().done).stderr).toEqual(oneLine('Another scan'));
    held.emit('release');

    expect(await addHere(...cli.network, '--alias', 'old@former.test')).toMatch(/^Updated/);
    await vi.waitUntil(() => senders.hitsOn(link).length === 2, 100_000);
    watch.child.kill('SIGINT');
    expect(await watch.done).toMatchObject({ code: 130, stderr: expect.stringContaining('same command') });
  });

  it('takes an empty name for nobody', async () => {
    await expectRefusal(here('remove', ''), 'no such user');
    await expectRefusal(here('scan', '--user', '', ...key), 'no such user');
  });

  it('removes the user', async () => {
    expect(await here('remove', ADA)).toMatch(/^Removed/);
    await expectRefusal(here('scan', ...key), 'no mailbox');
  });
});

it('adds a mailbox by an OAuth sign-in, although its SMTP server takes no logins', async () => {
  const cli = newInstallation(senders, dovecot);
  const tokenUrl = senders.link(
    (_hit, response) =>
      void response.end(JSON.stringify({ access_token: MAIL_PASSWORD, refresh_token: 'r' })),
  );
  const oauth = ['--client-id', 'app', '--auth-url', 'https://login.test/', '--token-url', tokenUrl];
  const adding = cli.start(['add', NO_SMTP_USER, ...cli.servers, ...cli.network, ...oauth]);
  const { searchParams } = new URL(await printed(() => adding.output.stdout, /(https:\S+)\n/));
  await fetch(`${searchParams.get('redirect_uri')}/?code=c&state=${searchParams.get('state')}`);
  expect(await adding.done).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/IMAP login works.*SMTP server refused.*not by mailto/s),
  });
});

it("gives the steps for Gmail's app password, and for Outlook's sign-in", async () => {
  const cli = newInstallation(senders, dovecot, { LEADSIEVE_MAIL_SECRET: '' });
  // With no secret, neither gets as far as a connection.
  const [gmail, outlook] = await Promise.all(
    ['gmail', 'outlook'].map((name) => cli.run(['add', `ada@${name}.com`])),
  );
  expect(gmail).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/2-Step.*apppasswords.*No app password/s),
  });
  expect(outlook).toMatchObject({ code: 2, stderr: oneLine('--client-id') });
});

it.each([
  [['scan', '--move-to', '[Gmail]/Trash'], 'gets deleted'],
  [['scan', '--move-to', 'Inbox'], 'other than the inbox'],
  [['scan', '--storage-dir', tempFolder()], 'unsubscribe add'],
  [['scan', '--since', '2026-02-30'], '--since'],
  [['serve', '--allow-host', 'links.test'], 'HOST:PORT'],
  [['scan', '--watch', '--dry-run'], 'cannot watch'],
])('refuses %j', (args, words) => expectRefusal(runHere(args), words));

it('takes no password as an argument', async () => {
  const result = await runCli(['unsubscribe', 'add', ADA, '--password', 'x']);
  expect(result).toMatchObject({ code: 2, stderr: oneLine('unknown option') });
});

it('inspects files with every socket and look-up forbidden, and goes on past a missing one', async () => {
  const cwd = tempFolder();
  writeFileSync(
    join(cwd, 'a.eml'),
    `\uFEFF${await signed(oneClick('https://links.test/u', 'mailto:a@shop.test'))}`,
  );
  writeFileSync(join(cwd, 'b.eml'), letter());
  writeFileSync(
    join(cwd, 'offline.cjs'),
    `const types = /^(TCP|UDP|GETADDRINFO|QUERYWRAP)/;
     require('async_hooks').createHook({ init: (_id, type) => types.test(type) && process.exit(99) }).enable();`,
  );
  const env = { NODE_OPTIONS: '--require ./offline.cjs' };
  const { code, stdout, stderr } = await runCli(
    ['unsubscribe', 'inspect', '--json', './a.eml', 'no.eml', 'b.eml'],
    { cwd, env },
  );
  const nothing = { one_click: null, mailto: null, links: [], transactional: false };
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      file: './a.eml',
      one_click: 'https://links.test/u',
      mailto: 'mailto:a@shop.test',
      links: ['https://links.test/u'],
      transactional: false,
    },
    { file: 'no.eml', ...nothing, error: 'there is no such file' },
    { file: 'b.eml', ...nothing },
  ]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: oneLine('no.eml') });
});

it('says when an inspected file is no message', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'photo.png'), Buffer.from([0x89, 0x50, 0, 0xff]));
  const result = await runCli(['unsubscribe', 'inspect', 'photo.png'], { cwd });
  expect(result).toMatchObject({ code: 0, stderr: oneLine('may not be an email') });
});

it('runs the demo, and leaves nothing behind', async () => {
  const read = (pattern: RegExp) => printed(() => demo.output.stdout, pattern);
  const mailDir = await read(/files are in (\S+)\. /);
  const logs = await fetchLogs(
    await read(/(http:\S+)/),
    await read(/Email: +(\S+)/),
    await read(/Password: (\S+)/),
  );
  expect(Object.keys(logs)).toHaveLength(9);
  expect(logs).toMatchObject({
    'megadeal.example': { followupEmails: 15, flaggedIneffective: true },
    'copperkettle.example': { followupEmails: 1, flaggedIneffective: false },
    'allotment.example': { successCount: 1 },
    'ledgerly.example': { successCount: 1 },
    'streambox.example': { failedCount: 1 },
  });
  demo.child.kill('SIGINT');
  expect(await demo.done).toMatchObject({ code: 130, stderr: expect.not.stringContaining('leadsieve:') });
  expect(existsSync(mailDir)).toBe(false);
});
