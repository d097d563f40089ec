import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { Reports } from '../../../src/unsubscribe/dashboard/reports.js';
import { type ScanOptions, scanAccount } from '../../../src/unsubscribe/scanner/scan.js';
import { AllowStore } from '../../../src/unsubscribe/store/allow-store.js';
import { HistoryStore } from '../../../src/unsubscribe/store/history-store.js';
import { ListStore } from '../../../src/unsubscribe/store/list-store.js';
import { summariseDomains } from '../../../src/unsubscribe/tracker/summaries.js';
import { startDovecot } from '../../support/dovecot.js';
import { type Fields, letter, oneClick, signed } from '../support/letters.js';
import { addUser, HOUR, openRuntime } from '../support/runtime.js';
import { type Route, startSenders } from '../support/senders.js';

const senders = await startSenders();
const dovecot = await startDovecot(senders.tls);
const runtime = await openRuntime(senders.network);
const { db } = runtime;
afterAll(() => Promise.all([dovecot.stop(), senders.stop(), db.destroy()]));

async function newMailbox(imapPort = dovecot.port) {
  const user = await addUser(runtime, { imapPort, smtpPort: senders.smtpPort });
  const deliver = (source: string, at?: Parameters<typeof dovecot.deliver>[2]) =>
    dovecot.deliver(user.email, source, at);
  return {
    user,
    deliver,
    /** Delivers a signed newsletter with a one-click link of its own. */
    async newsletter(fields: Fields = {}, { route = 200 as Route, ...at } = {}) {
      const url = senders.link(route);
      const source = await signed({ To: user.email, ...oneClick(url), ...fields });
      return { source, path: deliver(source, at), hits: () => senders.hitsOn(url).length };
    },
    fill: (count: number) =>
      Array.from({ length: count }, () => deliver(letter({ From: 'noor@family.test' }))),
    scan: (options?: ScanOptions) => scanAccount(runtime, user, options),
    summaries: () => summariseDomains(db, user.id),
    skips: async () => (await new Reports(db, user.id).skipped()).map(({ reason }) => reason).sort(),
    processed: async () =>
      (await db.selectFrom('processed_emails').selectAll().where('user_id', '=', user.id).execute()).length,
  };
}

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

it('goes on past a message that the server cannot serve, and takes it up later', async () => {
  const box = await newMailbox();
  const [good, damaged] = [await box.newsletter({ From: 'a@good.test' }), await box.newsletter()];
  chmodSync(damaged.path, 0);
  await box.scan();
  expect([good.hits(), damaged.hits(), await box.skips()]).toEqual([1, 0, ['not_served']]);
  chmodSync(damaged.path, 0o600);
  await box.scan();
  expect([good.hits(), damaged.hits(), await box.skips()]).toEqual([1, 1, []]);
});

it('loses no message to a DNS outage', async () => {
  const box = await newMailbox();
  const mail = await box.newsletter({ From: 'a@outage.test' });
  senders.state.isDnsDown = true;
  await box.scan().finally(() => (senders.state.isDnsDown = false));
  expect([mail.hits(), await box.skips()]).toEqual([0, ['dns_failure']]);
  await box.scan();
  expect([mail.hits(), await box.skips()]).toEqual([1, []]);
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

it('reconnects when the connection drops', async () => {
  const sockets: Socket[] = [];
  const relay = createServer((client) => {
    const server = connect(dovecot.port, '127.0.0.1');
    for (const socket of [client, server]) sockets.push(socket.on('error', () => undefined));
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const box = await newMailbox((relay.address() as AddressInfo).port);
  const oldest = await box.newsletter({ From: 'a@old.test' });
  box.fill(120);
  const newest = await box.newsletter(
    {},
    { route: () => (sockets.forEach((socket) => socket.destroy()), 200) },
  );
  await box.scan();
  expect([oldest.hits(), newest.hits(), await box.processed(), sockets.length]).toEqual([1, 1, 122, 4]);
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

it('settles an interrupted mailto without sending it again', async () => {
  const { user, scan } = await newMailbox();
  const identity = {
    list_key: 'k',
    domain: 'shop.test',
    sender: 'a@shop.test',
    sender_name: '',
    recipient: user.email,
  };
  const list = await new ListStore(db, user.id).create(
    identity,
    { oneClick: null, mailto: 'mailto:a@shop.test', links: [] },
    0,
  );
  await new HistoryStore(db, user.id).begin(list, {
    step: 1,
    method: 'mailto',
    target: 'mailto:a@shop.test',
  });
  await scan();
  expect(await new Reports(db, user.id).lists('shop.test')).toMatchObject([
    { status: 'unconfirmed', attempts: [{ status: 'unconfirmed' }] },
  ]);
  expect(senders.mail.filter(({ login }) => login === user.email)).toEqual([]);
});
