import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Reports } from '../../../src/unsubscribe/dashboard/reports.js';
import { HistoryStore } from '../../../src/unsubscribe/store/history-store.js';
import { ListStore } from '../../../src/unsubscribe/store/list-store.js';
import { signed } from '../support/letters.js';
import { db, dovecot, newMailbox, senders } from '../support/scans.js';

/** Stands between a scan and Dovecot, and hangs up on the next `refusals` connections. */
async function startRelay() {
  const relay = { port: 0, sockets: [] as Socket[], refusals: 0 };
  const listener = createServer((client) => {
    if (relay.refusals-- > 0) return void client.destroy();
    const server = connect(dovecot.port, '127.0.0.1');
    for (const socket of [client, server]) relay.sockets.push(socket.on('error', () => undefined));
    client.pipe(server).pipe(client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return Object.assign(relay, { port: (listener.address() as AddressInfo).port });
}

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

it('reconnects when the connection drops', async () => {
  const { port, sockets } = await startRelay();
  const box = await newMailbox(port);
  const oldest = await box.newsletter({ From: 'a@old.test' });
  box.fill(120);
  const newest = await box.newsletter(
    {},
    { route: () => (sockets.forEach((socket) => socket.destroy()), 200) },
  );
  await box.scan();
  expect([oldest.hits(), newest.hits(), await box.processed(), sockets.length]).toEqual([1, 1, 122, 4]);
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

it('waits for a server that is restarting, but not for one that was never there', async () => {
  const relay = await startRelay();
  const box = await newMailbox(relay.port);
  const restart = () => ((relay.refusals = 1), relay.sockets.forEach((socket) => socket.destroy()), 200);
  box.fill(50);
  await box.newsletter({}, { route: restart });
  relay.refusals = 1;
  await expect(box.scan()).rejects.toThrow(/cannot be reached/);
  await box.scan();
  expect(await box.processed()).toBe(51);
});

it('gets past more damaged messages in one batch than it has reconnections', async () => {
  const box = await newMailbox();
  for (const path of box.fill(7)) chmodSync(path, 0);
  const good = await box.newsletter();
  await box.scan();
  expect([good.hits(), await box.processed()]).toEqual([1, 8]);
});

it.each(['', 'cur'])('scans the inbox when Junk/%s cannot be read, and Junk once it can', async (part) => {
  const box = await newMailbox();
  await box.newsletter({ From: 'a@spam.test' }, { folder: 'Unerwuenscht' });
  const mail = await box.newsletter();
  const locked = join(dovecot.maildir(box.user.email, 'Unerwuenscht'), part);
  chmodSync(locked, 0);
  await box.scan().finally(() => chmodSync(locked, 0o700));
  expect([mail.hits(), box.logged.at(-1)]).toEqual([1, expect.stringMatching(/will not open a Junk folder/)]);
  await box.scan();
  expect(await box.skips()).toEqual(['junk']);
});

it('scans the other folders before it reports one that has gone', async () => {
  const box = await newMailbox();
  box.user.folders = ['Renamed', 'Archive'];
  const mail = await box.newsletter({}, { folder: 'Archive' });
  await expect(box.scan()).rejects.toThrow(/^A folder named with --folder cannot be opened/);
  expect(mail.hits()).toBe(1);
});

it.each(['one_click', 'browser'])(
  'stops a %s attempt at Ctrl-C, and makes it again next time',
  async (method) => {
    const box = await newMailbox();
    const interrupt = new AbortController();
    const route = () =>
      interrupt.signal.aborted ? 'You have been unsubscribed.' : interrupt.abort(new Error('Ctrl-C'));
    if (method === 'one_click') await box.newsletter({}, { route });
    else box.deliver(await signed({ To: box.user.email, 'List-Unsubscribe': `<${senders.link(route)}>` }));
    const attempts = async () => (await new Reports(db, box.user.id).lists('shop.test'))[0].attempts;
    await expect(box.scan({ signal: interrupt.signal })).rejects.toThrow('Ctrl-C');
    expect(await attempts()).toMatchObject([{ method, status: 'pending' }]);
    await box.scan();
    expect(await attempts()).toMatchObject([{ status: 'unconfirmed' }, { method, status: 'success' }]);
  },
);
