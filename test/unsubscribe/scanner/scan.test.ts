import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { previewScan } from '../../../src/unsubscribe/scanner/scan.js';
import { AllowStore } from '../../../src/unsubscribe/store/allow-store.js';
import { letter, oneClick, signed } from '../support/letters.js';
import { HOUR } from '../support/runtime.js';
import { db, dovecot, newMailbox, runtime, senders } from '../support/scans.js';
import type { Route } from '../support/senders.js';

vi.mock('node:timers/promises', { spy: true });

it('opens the mailbox read-only, so that new mail stays new', async () => {
  const box = await newMailbox();
  const { path, hits } = await box.newsletter();
  const unseen = path.replace('/cur/', '/new/').replace(':2,', '');
  renameSync(path, unseen);
  await box.scan();
  expect([hits(), existsSync(unseen)]).toEqual([1, true]);
});

it('leaves each list once, by its newest link, and changes no flag', async () => {
  const box = await newMailbox();
  const old = await box.newsletter();
  box.fill(60);
  const mail = [old, await box.newsletter(), await box.newsletter({ 'List-Id': '<deals.shop.test>' })];
  await box.newsletter({ From: 'other@shop.test', 'List-Id': '<deals.shop.test>' }, { folder: 'Archive' });
  const files = () => readdirSync(join(dovecot.maildir(box.user.email), 'cur'));
  const before = files();
  await box.scan();
  // The middle one has no List-Id, and is taken for the list that its sender was just asked to stop.
  expect(mail.map(({ hits }) => hits())).toEqual([0, 0, 1]);
  expect(files()).toEqual(before);
  expect(await box.processed()).toBe(63);

  await box.scan();
  expect(await dovecot.lastFetches(box.user.email)).toEqual({ headers: 0, bodies: 0 });
});

it('leaves two lists of one sender, and one list at two addresses, separately', async () => {
  const box = await newMailbox();
  const alias = box.user.email.replace('@', '+b@');
  for (const fields of [{ 'List-Id': 'a.test' }, { 'List-Id': 'b.test' }, { 'List-Id': 'b.test', To: alias }])
    await box.newsletter(fields);
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ totalAttempts: 3, successCount: 3 }]);
});

it('never answers Junk, even for a copy in the inbox', async () => {
  const box = await newMailbox();
  const junk = await box.newsletter({}, { folder: 'Unerwuenscht' });
  box.deliver(junk.source);
  await box.scan();
  expect([junk.hits(), await box.skips()]).toEqual([0, ['junk']]);
});

it('falls back from one-click to mailto, and goes on after a failure and a broken message', async () => {
  const box = await newMailbox();
  const last = await box.newsletter({ From: 'a@last.test' });
  await box.newsletter(oneClick(senders.link(500), 'mailto:leave@shop.test'));
  await box.newsletter({ From: 'a@gone.test', 'List-Unsubscribe': '<mailto:gone@gone.test>' });
  box.deliver('\u0001\u0002 not a message');
  await box.scan();
  expect(await box.summaries()).toMatchObject([
    { domain: 'last.test', successCount: 1 },
    { domain: 'shop.test', failedCount: 1, successCount: 1 },
    { domain: 'gone.test', failedCount: 1, successCount: 0 },
  ]);
  expect([last.hits(), await box.skips()]).toEqual([1, ['unreadable']]);
});

it('keeps to --since, and reaches further back when asked', async () => {
  const box = await newMailbox();
  const old = await box.newsletter({ From: 'a@old.test' }, { arrivedAt: Date.now() - 3 * HOUR });
  const recent = await box.newsletter();
  await box.scan({ since: Date.now() - 2 * HOUR });
  expect([old.hits(), recent.hits()]).toEqual([0, 1]);
  await box.scan();
  expect([old.hits(), recent.hits()]).toEqual([1, 1]);
});

it('counts follow-ups by arrival and once, through copies and a new UIDVALIDITY', async () => {
  const box = await newMailbox();
  const first = await box.newsletter();
  await box.scan();
  const early = await box.newsletter(
    { Date: 'Fri, 1 Jan 2100 00:00:00 +0000' },
    { arrivedAt: Date.now() + HOUR },
  );
  box.deliver(early.source, { arrivedAt: Date.now() + 30 * HOUR, folder: 'Archive' });
  box.deliver(early.source, { arrivedAt: Date.now() + HOUR });
  const forged = (await signed({ To: box.user.email, ...oneClick(senders.link()) })).replace(
    'Our news',
    'Pay',
  );
  box.deliver(forged, { arrivedAt: Date.now() + 30 * HOUR });
  await box.newsletter({}, { arrivedAt: Date.now() - 50 * HOUR });
  await box.scan();

  dovecot.renumber(box.user.email);
  const unseen = await box.newsletter({ From: 'a@new.test' });
  await box.scan();
  expect(await dovecot.lastFetches(box.user.email)).toEqual({ headers: 6, bodies: 1 });
  expect([first.hits(), early.hits(), unseen.hits()]).toEqual([1, 0, 1]);
  expect((await box.summaries())[1]).toMatchObject({
    totalAttempts: 1,
    followupEmails: 1,
    flaggedIneffective: false,
  });
});

it('does not count a forgery that offers no link, or looks forwarded', async () => {
  const box = await newMailbox();
  await box.newsletter();
  await box.scan();
  box.deliver(await signed({ To: box.user.email }), { arrivedAt: Date.now() + HOUR });
  for (const fields of [{}, { Subject: 'Fwd: sale', ...oneClick(senders.link()) }]) {
    const forged = (await signed({ To: box.user.email, ...fields })).replace('Our news', 'Pay');
    box.deliver(forged, { arrivedAt: Date.now() + 30 * HOUR });
  }
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ followupEmails: 1, flaggedIneffective: false }]);
});

it('goes on after a sender answers by switching protocols', async () => {
  const box = await newMailbox();
  const route: Route = (_hit, response) =>
    void response.writeHead(101, { connection: 'upgrade', upgrade: 'websocket' }).end();
  await box.newsletter(oneClick(senders.link(route), 'mailto:leave@shop.test'));
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ failedCount: 1, successCount: 1 }]);
});

it('lets only one of two scans act', async () => {
  const box = await newMailbox();
  const mail = await box.newsletter();
  await Promise.all([box.scan(), box.scan()]);
  expect(mail.hits()).toBe(1);
});

it('heeds an allow-list entry made in the middle of a batch', async () => {
  const box = await newMailbox();
  const kept = await box.newsletter({ From: 'a@kept.test' });
  const route: Route = (_hit, response) =>
    void new AllowStore(db, box.user.id).add('kept.test').then(() => response.end());
  await box.newsletter({}, { route });
  await box.scan();
  expect([kept.hits(), await box.skips()]).toEqual([0, ['allowed']]);
});

it('asks a sender once although it has dropped its List-Id, and still leaves its other list', async () => {
  const box = await newMailbox();
  const [tips, deals] = [{ 'List-Id': '<tips.shop.test>' }, { 'List-Id': '<deals.shop.test>' }];
  const mail = [await box.newsletter(tips), await box.newsletter(deals), await box.newsletter()];
  await box.scan();
  for (const fields of [deals, {}]) mail.push(await box.newsletter(fields, { arrivedAt: Date.now() + HOUR }));
  await box.scan();
  expect(mail.map(({ hits }) => hits())).toEqual([1, 0, 1, 0, 0]);
  expect(await box.summaries()).toMatchObject([{ totalAttempts: 2, followupEmails: 2 }]);
});

it('does not let a sender escape the flag by taking on a List-Id', async () => {
  const box = await newMailbox();
  await box.newsletter();
  await box.scan();
  await box.newsletter({ 'List-Id': '<new.shop.test>' }, { arrivedAt: Date.now() + 30 * HOUR });
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ totalAttempts: 1, flaggedIneffective: true }]);
});

it('counts later mail only once its signature is checked, in Junk too', async () => {
  const box = await newMailbox();
  await box.newsletter();
  await box.scan();
  const late = { arrivedAt: Date.now() + 30 * HOUR };
  const inJunk = { ...late, folder: 'Unerwuenscht' };
  const To = box.user.email;
  box.deliver(letter({ To }), late);
  box.deliver(letter({ To, ...oneClick(senders.link()) }), late);
  box.deliver(letter({ To }), inJunk);
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ followupEmails: 0, flaggedIneffective: false }]);
  expect(await box.skips()).toEqual(['junk', 'unauthenticated']);

  box.deliver(await signed({ To }), late);
  const junk = await box.newsletter({}, inJunk);
  senders.state.isDnsDown = true;
  await box.scan().finally(() => (senders.state.isDnsDown = false));
  expect(await box.summaries()).toMatchObject([{ followupEmails: 0 }]);
  await box.scan();
  expect(await box.summaries()).toMatchObject([{ followupEmails: 2, flaggedIneffective: true }]);
  expect(junk.hits()).toBe(0);
});

it('tries a failed list again only when asked, and never a kept one', async () => {
  const box = await newMailbox();
  let status = 503;
  const failing = (From: string) => box.newsletter({ From, ...oneClick(senders.link(() => status)) });
  await Promise.all(['a@shop.test', 'a@kept.test'].map(failing));
  await box.newsletter({ From: 'a@fine.test' });
  // With no browser to fall back on, one-click's failure is the list's.
  runtime.browserPath = '/no/browser';
  await box.scan().finally(() => delete runtime.browserPath);

  status = 200;
  await new AllowStore(db, box.user.id).add('kept.test');
  const left = async () =>
    (await box.summaries()).filter((each) => each.successCount).map((each) => each.domain);
  const lines: string[] = [];
  await previewScan(runtime, box.user, { retryErrors: true }, (line) => lines.push(line));
  await box.scan();
  expect([lines, await left()]).toEqual([
    [expect.stringMatching(/^would retry +a@shop.test/)],
    ['fine.test'],
  ]);
  await box.scan({ retryErrors: true });
  expect(await left()).toEqual(['shop.test', 'fine.test']);
});

it('goes in batches of 50, pauses after one that made requests, and says how far it is', async () => {
  const box = await newMailbox();
  box.fill(100);
  await box.newsletter();
  vi.mocked(sleep).mockClear();
  let time = Date.now();
  await box.scan({}, () => (time += 10_000));
  expect(box.logged).toEqual([
    'method=one_click status=success',
    'scanning: messages=50 lists=1 followUps=0 skipped=0 leftInFolder=51',
    'scanning: messages=100 lists=1 followUps=0 skipped=0 leftInFolder=1',
    'scan finished: messages=101 lists=1 followUps=0 skipped=0',
  ]);
  expect(vi.mocked(sleep).mock.calls).toEqual([[250]]);
});
