import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Reports } from '../../../src/unsubscribe/dashboard/reports.js';
import { ImapMailbox } from '../../../src/unsubscribe/mailbox/imap-mailbox.js';
import { scanAccount } from '../../../src/unsubscribe/scanner/scan.js';
import { AllowStore } from '../../../src/unsubscribe/store/allow-store.js';
import { DownloadMeter } from '../../../src/unsubscribe/store/download-meter.js';
import { type Fields, letter, oneClick, signed } from '../support/letters.js';
import { HOUR } from '../support/runtime.js';
import { db, dovecot, newMailbox, runtime, senders } from '../support/scans.js';

const inHours = (hours: number) => ({ arrivedAt: Date.now() + hours * HOUR });

it('keeps a security alert and an alias, and leaves an announce-only list', async () => {
  const box = await newMailbox();
  const mail = [
    await box.newsletter({ From: 'hello@bank.test', Subject: 'Security alert: new sign-in' }),
    await box.newsletter({ From: 'noor@relay.test', 'X-SimpleLogin-Unsub-Behaviour': 'alias-disable' }),
    await box.newsletter({ From: 'announce@tools.test', 'X-BeenThere': 'announce@tools.test' }),
  ];
  await box.scan();
  expect(mail.map(({ hits }) => hits())).toEqual([0, 0, 1]);
  expect(await box.skips()).toEqual(['alias', 'security']);
});

describe('mail after leaving', () => {
  it('is not counted when it is a receipt, with a link or without', async () => {
    const box = await newMailbox();
    await box.newsletter();
    await box.scan();
    const receipt = await box.newsletter({ Subject: 'Your receipt' }, inHours(72));
    box.deliver(await signed({ To: box.user.email, Subject: 'Your invoice' }), inHours(72));
    await box.scan();
    expect(await box.summaries()).toMatchObject([{ followupEmails: 0, flaggedIneffective: false }]);
    expect([receipt.hits(), await box.skips()]).toEqual([0, ['billing']]);
  });

  it('flags the domain when it comes from another address, but not a platform that many share', async () => {
    const box = await newMailbox();
    for (const From of ['news@shop.test', 'poems@substack.com']) await box.newsletter({ From });
    await box.scan();
    const offers = await box.newsletter({ From: 'offers@mail.shop.test' }, inHours(30));
    await box.newsletter({ From: 'birds@substack.com' }, inHours(30));
    await box.scan();
    expect(offers.hits()).toBe(1);
    expect((await box.summaries()).sort((a, b) => a.domain.localeCompare(b.domain))).toMatchObject([
      { domain: 'shop.test', successCount: 2, followupEmails: 1, flaggedIneffective: true },
      { domain: 'substack.com', successCount: 2, followupEmails: 0, flaggedIneffective: false },
    ]);
  });

  it('is moved on request if it is late, and never to where it would be deleted', async () => {
    const box = await newMailbox();
    for (const From of ['news@shop.test', 'news@kept.test']) await box.newsletter({ From });
    await box.scan();
    await box.newsletter({}, inHours(1));
    await box.newsletter({ Subject: 'Your receipt' }, inHours(30));
    for (const From of ['news@shop.test', 'news@kept.test']) await box.newsletter({ From }, inHours(30));
    box.deliver(letter({ From: 'win@prize.test' }), { folder: 'Unerwuenscht' });
    const count = (folder: string) =>
      readdirSync(join(dovecot.maildir(box.user.email, folder), 'cur')).length;
    await expect(box.scan({ moveTo: 'Unerwuenscht' })).rejects.toThrow(/gets deleted/);
    expect(count('INBOX')).toBe(6);

    await new AllowStore(db, box.user.id).add('kept.test');
    await box.scan({ moveTo: 'Later' });
    await box.scan({ moveTo: 'Later' });
    expect(box.logged.filter((line) => line.startsWith('moved'))).toEqual(['moved=1']);
    const mailbox = await ImapMailbox.connect(runtime.network, box.user);
    const moved = await mailbox.open('Later').finally(() => mailbox.close());
    expect([count('INBOX'), moved.highestUid]).toEqual([5, 1]);
  });
});

it('leaves nothing under review, then or in a later scan, and follows what is read', async () => {
  const box = await newMailbox();
  const mail = [];
  for (const hours of [-4, -3, -2])
    mail.push(await box.newsletter({ Subject: `Sale ${hours}` }, inHours(hours)));
  await box.scan({ review: true });
  renameSync(mail[0].path, `${mail[0].path}S`);
  mail.push(await box.newsletter({ Subject: 'Last sale' }));
  await box.scan();
  expect(mail.map(({ hits }) => hits())).toEqual([0, 0, 0, 0]);
  expect(await new Reports(db, box.user.id).review()).toMatchObject([
    { sender: 'news@shop.test', subject: 'Last sale', messages: 4, unread: 3 },
  ]);
});

describe('a confirmation mail', () => {
  const TOKEN = 'confirm 5f2c9a7e01b34d68';
  const REMOVAL = 'Somebody asked for the removal of your address. To go ahead, reply to this message.';

  async function afterRequest() {
    const box = await newMailbox();
    const list = { To: box.user.email, 'List-Id': '<news.shop.test>', 'X-BeenThere': 'news@shop.test' };
    box.deliver(await signed({ ...list, 'List-Unsubscribe': '<mailto:news-request@shop.test>' }));
    await box.scan();
    const ask = (fields: Fields, body: string) =>
      signed({ ...list, From: 'news-request@shop.test', Subject: TOKEN, ...fields }, body);
    const sent = () => senders.mail.filter(({ from }) => from === box.user.email).slice(1);
    return { box, ask, sent };
  }

  it('is answered once by a reply, as Mailman wants', async () => {
    const { box, ask, sent } = await afterRequest();
    for (const hours of [0, 1]) box.deliver(await ask({}, REMOVAL), inHours(hours));
    await box.scan();
    expect(sent()).toMatchObject([{ to: ['news-request@shop.test'], message: { subject: `Re: ${TOKEN}` } }]);
    expect(await box.summaries()).toMatchObject([{ successCount: 2, flaggedIneffective: false }]);
  });

  it('is not answered when it is forged, late, for another list, or about joining', async () => {
    const { box, ask, sent } = await afterRequest();
    box.deliver((await ask({}, REMOVAL)).replace('Somebody', 'We'), inHours(0));
    box.deliver(await ask({}, REMOVAL), inHours(100));
    box.deliver(await ask({ 'List-Id': '<other.shop.test>' }, REMOVAL), inHours(0));
    box.deliver(await ask({ 'Reply-To': 'x-confirm@elsewhere.test' }, REMOVAL), inHours(0));
    box.deliver(
      await ask({}, 'We have a request for subscription. Reply to join, or unsubscribe later.'),
      inHours(0),
    );
    await box.scan();
    expect(sent()).toEqual([]);
  });

  it("is answered by its link, as in Mailtrain's two steps", async () => {
    const box = await newMailbox();
    const page = senders.link(({ method }) =>
      method === 'POST'
        ? 'Nearly there. Follow the link in the email that is on its way.'
        : '<form method="post"><button>Unsubscribe</button></form>',
    );
    const To = box.user.email;
    box.deliver(await signed({ To, 'List-Unsubscribe': `<${page}>` }));
    await box.scan();
    const lists = () => new Reports(db, box.user.id).lists('shop.test');
    expect(await lists()).toMatchObject([
      { state: 'unconfirmed', attempts: [{ detail: expect.stringContaining('next scan answers') }] },
    ]);
    const done = senders.link('You have been removed from: News');
    const Subject = 'News: please confirm unsubscription';
    box.deliver(await signed({ To, Subject }, `<a href="${done}">Yes, unsubscribe me</a>`), inHours(0));
    await box.scan();
    expect([await lists(), senders.hitsOn(done).length]).toMatchObject([[{ state: 'success' }], 1]);
  });
});

describe('by provider', () => {
  /** Scans the Dovecot mailbox as if a provider kept it. */
  const scanAt = (host: string, { user }: Awaited<ReturnType<typeof newMailbox>>, now = Date.now) =>
    scanAccount(
      { ...runtime, now },
      { ...user, imap: { ...user.imap, host } },
      { connect: () => ImapMailbox.connect(runtime.network, user) },
    );

  it.each([
    ['outlook.office365.com', 1],
    ['imap.mailbox.test', 0],
  ])("on %s, acts %i time on Microsoft's word", async (host, hits) => {
    const box = await newMailbox();
    const url = senders.link();
    const rewritten = (await signed({ To: box.user.email, ...oneClick(url) })).replace(
      'Our news',
      'External',
    );
    const results =
      'spf=pass; dkim=pass (verified) header.d=shop.test;dmarc=pass action=none header.from=shop.test';
    box.deliver(`Authentication-Results: ${results}\r\n${rewritten}`);
    await scanAt(host, box);
    expect(senders.hitsOn(url).map(({ method }) => method)).toEqual(Array(hits).fill('POST'));
  });

  it("stops short of Gmail's daily limit, and goes on the next day", async () => {
    const box = await newMailbox();
    box.fill(51);
    await new DownloadMeter(db, box.user.id, 0, Date.now).add(2e9 - 100);
    await expect(scanAt('imap.gmail.com', box)).rejects.toThrow(/Scan again tomorrow/);
    expect(await box.processed()).toBe(50);
    await scanAt('imap.gmail.com', box, () => Date.now() + 25 * HOUR);
    expect(await box.processed()).toBe(51);
  });

  it('says why a list that only takes mail cannot be left without SMTP', async () => {
    const box = await newMailbox();
    box.deliver(await signed({ To: box.user.email, 'List-Unsubscribe': '<mailto:leave@shop.test>' }));
    box.deliver(letter({ From: 'noor@family.test' }));
    await scanAccount(runtime, { ...box.user, smtp: undefined });
    expect(await new Reports(db, box.user.id).lists('shop.test')).toMatchObject([
      { state: 'failed', attempts: [{ detail: expect.stringContaining('no SMTP login') }] },
    ]);
  });
});
