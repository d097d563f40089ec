import { afterAll, expect, it, onTestFinished } from 'vitest';
import { MAIL_PASSWORD, startDovecot } from '../../support/dovecot.js';
import { queryPostgres, startPostgres } from '../../support/postgres.js';
import { fetchLogs, newInstallation, printed } from '../support/installation.js';
import { ADA, letter, oneClick, signed } from '../support/letters.js';
import { HOUR } from '../support/runtime.js';
import { startSenders } from '../support/senders.js';

const BOB = 'bob@mailbox.test';
const ALIAS = 'shopping@mailbox.test';

const senders = await startSenders();
const [dovecot, postgres] = await Promise.all([startDovecot(senders.tls), startPostgres()]);
afterAll(() => Promise.all([dovecot.stop(), postgres.stop(), senders.stop()]));

it('serves two users through all three methods, a kill and follow-ups, and logs nothing about them', async () => {
  const database = await postgres.createDatabase();
  const cli = newInstallation(senders, dovecot, { LEADSIEVE_DB: database });
  const passwords = [await cli.add(ADA, ['--alias', ALIAS]), await cli.add(BOB, ['--oauth'])].map(
    ({ stdout }) => /shown only now: (\S+)/.exec(stdout)![1],
  );
  expect(await cli.run(['allow', 'library.test', '--user', ADA])).toMatchObject({
    code: 0,
    stdout: 'library.test\n',
  });

  const [shop, adasLibrary, bobsLibrary, junk] = [1, 2, 3, 4].map(() => senders.link(202));
  const page = senders.link(({ method }) =>
    method === 'POST'
      ? 'You have been unsubscribed.'
      : '<form method="post"><input name="email"><button>Unsubscribe</button></form>',
  );
  // The first scan dies while this request is open, in its second batch.
  const fatal: string = senders.link(() =>
    senders.hitsOn(fatal).length === 1 ? void killed.child.kill('SIGKILL') : 200,
  );
  const toAda = async (...parts: Parameters<typeof signed>) => dovecot.deliver(ADA, await signed(...parts));
  await toAda({ From: 'news@pages.test' }, `<a href="${page}">Unsubscribe</a>`);
  await toAda({ From: 'news@fatal.test', ...oneClick(fatal) });
  await toAda({
    From: 'news@letters.test',
    To: ALIAS,
    'List-Unsubscribe': '<mailto:leave@letters.test?subject=stop&body=id7>',
  });
  for (let count = 0; count < 50; count++) dovecot.deliver(ADA, letter({ From: 'noor@family.test' }));
  await toAda({ From: 'news@library.test', ...oneClick(adasLibrary) });
  await toAda({ From: 'news@gone.test', 'List-Unsubscribe': '<mailto:gone@gone.test>' });
  await toAda(oneClick(shop));
  dovecot.deliver(ADA, 'Subject: Confidential, and from nobody\r\n\r\n');
  dovecot.deliver(ADA, await signed({ From: 'win@prize.test', ...oneClick(junk) }), {
    folder: 'Unerwuenscht',
  });
  dovecot.deliver(BOB, await signed({ From: 'news@library.test', To: BOB, ...oneClick(bobsLibrary) }));

  const killed = cli.scan('--log-level', 'debug');
  const runs = [await killed.done];
  const pending = () =>
    queryPostgres(database, "select domain from unsubscribe_history where status = 'pending'");
  expect(await pending()).toEqual([{ domain: 'fatal.test' }]);
  runs.push(await cli.scan('--log-level', 'debug').done);
  expect(await pending()).toEqual([]);
  expect((await dovecot.lastFetches(ADA)).headers).toBe(7);

  dovecot.deliver(ADA, await signed(oneClick(shop)), { arrivedAt: Date.now() + 25 * HOUR });
  dovecot.deliver(BOB, await signed({ From: 'news@library.test', To: BOB }), {
    arrivedAt: Date.now() + 23 * HOUR,
  });
  runs.push(await cli.scan().done);

  expect(runs.map(({ code }) => code)).toEqual([null, 0, 0]);
  expect([shop, adasLibrary, bobsLibrary, junk, fatal].map((url) => senders.hitsOn(url).length)).toEqual([
    1, 0, 1, 0, 2,
  ]);
  expect(senders.hitsOn(page).map(({ body }) => body)).toEqual(['', 'email=ada%40mailbox.test']);
  expect(senders.mail).toMatchObject([
    { from: ALIAS, to: ['leave@letters.test'], message: { subject: 'stop', text: 'id7\n' } },
  ]);

  const server = cli.serve();
  onTestFinished(() => void server.child.kill());
  const url = await printed(() => server.output.stdout, /(http:\/\/127\.0\.0\.1:\d+\/)/);
  const summary = (domain: string, changes = {}) => ({
    [domain]: {
      domain,
      totalAttempts: 1,
      successCount: 1,
      failedCount: 0,
      lastAttemptAt: expect.stringMatching(/^\d{4}-.*Z$/),
      followupEmails: 0,
      flaggedIneffective: false,
      ...changes,
    },
  });
  expect(await fetchLogs(url, ADA, passwords[0])).toEqual({
    ...summary('shop.test', { followupEmails: 1, flaggedIneffective: true }),
    ...summary('letters.test'),
    ...summary('pages.test'),
    ...summary('fatal.test', { totalAttempts: 2 }),
    ...summary('gone.test', { successCount: 0, failedCount: 1 }),
  });
  expect(await fetchLogs(url, BOB, passwords[1])).toEqual(summary('library.test', { followupEmails: 1 }));
  server.child.kill();

  const logs = runs.map(({ stdout, stderr }) => stdout + stderr).join('') + (await server.done).stderr;
  expect(logs).toMatch(/could not be read/);
  expect(logs).toContain('failedLists=1. To try them again, add --retry-errors.');
  expect(logs).not.toContain('same command');
  expect(logs).not.toMatch(/@|\.test|https?:|mailto:|secret-token|confidential|127\.0/i);
  for (const secret of [MAIL_PASSWORD, ...passwords]) {
    expect(logs + JSON.stringify(await queryPostgres(database, 'select * from users'))).not.toContain(secret);
  }
});
