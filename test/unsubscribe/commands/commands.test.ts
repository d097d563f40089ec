import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { runCli, startCli, tempFolder } from '../../support/cli.js';
import { freePort, MAIL_PASSWORD, startDovecot } from '../../support/dovecot.js';
import { fetchLogs, newInstallation, printed } from '../support/installation.js';
import { ADA, letter, oneClick, signed } from '../support/letters.js';
import { startSenders } from '../support/senders.js';

const senders = await startSenders();
const dovecot = await startDovecot(senders.tls);
afterAll(() => Promise.all([dovecot.stop(), senders.stop()]));

const oneLine = (words: string) => expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`));

describe('one installation on SQLite', () => {
  const cli = newInstallation(senders, dovecot);
  const database = join(cli.cwd, 'storage/unsubscribe/unsubscribe.db');
  const link = senders.link();

  it('says in one line why a mailbox cannot be added, and saves nothing', async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    const refusal = (words: string) => ({ code: 2, stdout: '', stderr: oneLine(words) });
    expect(await cli.add(ADA, [], 'wrong')).toEqual(refusal('IMAP server refused the login'));
    expect(await cli.add(ADA, ['--smtp', closed])).toEqual(refusal('SMTP server cannot be reached'));
    expect(await cli.run(['add', ADA, ...cli.servers], MAIL_PASSWORD)).toEqual(refusal('certificate'));
    expect(await cli.run(['users'])).toMatchObject({ code: 0, stdout: '' });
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

    expect((await cli.add(ADA, ['--alias', 'old@former.test'])).stdout).toMatch(/^Updated/);
    await vi.waitUntil(() => senders.hitsOn(link).length === 2, 100_000);
    watch.child.kill('SIGINT');
    expect((await watch.done).code).toBe(130);
  });

  it('takes an empty name for nobody', async () => {
    const refusal = { code: 2, stderr: oneLine('no such user') };
    expect(await cli.run(['remove', ''])).toMatchObject(refusal);
    expect(await cli.scan('--user', '').done).toMatchObject(refusal);
  });

  it('removes the user', async () => {
    await cli.run(['remove', ADA]);
    expect(await cli.scan().done).toMatchObject({ code: 2, stderr: oneLine('no mailbox') });
  });
});

it.each([
  [['scan'], 'unsubscribe add'],
  [['scan', '--since', '2026-02-30'], '--since'],
  [['serve', '--allow-host', 'links.test'], 'HOST:PORT'],
  [['add', ADA, '--password', 'x'], 'unknown option'],
])('refuses %j', async (args, words) => {
  expect(await runCli(['unsubscribe', ...args])).toMatchObject({ code: 2, stderr: oneLine(words) });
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
  const nothing = { one_click: null, mailto: null, links: [] };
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
  const demo = startCli(['unsubscribe', 'demo', '--port', '0']);
  onTestFinished(() => void demo.child.kill());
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
  await demo.done;
  expect(existsSync(mailDir)).toBe(false);
});
