import { EventEmitter, once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { startDashboard } from '../../../src/unsubscribe/dashboard/server.js';
import { FileMailbox } from '../../../src/unsubscribe/demo/file-mailbox.js';
import { scanAccount } from '../../../src/unsubscribe/scanner/scan.js';
import { AllowStore } from '../../../src/unsubscribe/store/allow-store.js';
import { ListStore } from '../../../src/unsubscribe/store/list-store.js';
import { tempFolder } from '../../support/cli.js';
import { launchChromium } from '../support/chromium.js';
import { oneClick, signed } from '../support/letters.js';
import { addUser, HOUR, openRuntime } from '../support/runtime.js';
import { startSenders } from '../support/senders.js';

const HOSTILE = `"><img src=x onerror=alert(1)><script>alert(2)</script>${'W'.repeat(120)}`;

const senders = await startSenders();
const runtime = await openRuntime(senders.network);
const [ada, bob] = [await addUser(runtime), await addUser(runtime)];
const link = senders.link();

const mailbox = new FileMailbox(tempFolder());
const From = (address: string) =>
  `=?utf-8?B?${Buffer.from(`\u202e${HOSTILE}`).toString('base64')}?= <${address}>`;
for (const [folder, address, hours] of [
  ['INBOX', 'a@shop.test', -100],
  ['Junk', 'a@spam.test', -100],
  ['INBOX', 'a@shop.test', -1],
] as const) {
  const source = await signed({ From: From(address), To: ada.email, ...oneClick(`${link}?"'<b`) });
  await mailbox.deliver(folder, source, Date.now() + hours * HOUR);
  await scanAccount({ ...runtime, now: () => Date.now() - 50 * HOUR }, ada, { connect: async () => mailbox });
}

const dashboard = await startDashboard(runtime, { host: '127.0.0.1', port: 0 });
const at = (path: string) => new URL(path, dashboard.url).href;
const browser = await launchChromium();
afterAll(async () => {
  await Promise.all([browser.close(), dashboard.close(), senders.stop()]);
  await runtime.db.destroy();
});

async function logIn({ email, password }: { email: string; password: string }, path = '/') {
  const page = await browser.newPage();
  await page.goto(at(path));
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Dashboard password').fill(password);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.waitForLoadState();
  return page;
}

const adasPage = await logIn(ada);

/** The overview, in a tab where Ada stays logged in. */
async function asAda(width = 1200) {
  await adasPage.setViewportSize({ width, height: 800 });
  await adasPage.goto(dashboard.url);
  return adasPage;
}

describe('in a browser', () => {
  it('refuses a wrong password, and ends a session at logout', async () => {
    expect(await (await logIn({ ...ada, password: bob.password })).getByRole('alert').innerText()).toMatch(
      /wrong/,
    );
    const page = await logIn(ada);
    const [{ name, value, httpOnly }] = await page.context().cookies();
    await page.getByRole('button', { name: 'Log out' }).click();
    await page.waitForURL(at('/login'));
    const replayed = await fetch(at('/api/unsubscribe-logs'), { headers: { cookie: `${name}=${value}` } });
    expect([httpOnly, replayed.status]).toEqual([true, 401]);
  });

  it.each([1200, 360])('shows a hostile name as text, within %i pixels', async (width) => {
    const page = await asAda(width);
    const expected = {
      '/': /Still mailing/,
      '/domains/shop.test': /1 message since you left/,
      '/skipped': /In Junk/,
    };
    for (const [path, words] of Object.entries(expected)) {
      await page.goto(at(path));
      const text = await page.locator('main').innerText();
      expect(text).toContain(HOSTILE);
      expect(text).toMatch(words);
      expect(text).not.toContain('\u202e');
      expect(await page.locator('img, script').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    }
  });

  it('retries a list', async () => {
    const page = await asAda();
    await page.getByRole('link', { name: 'shop.test' }).click();
    expect(await page.getByRole('img').getAttribute('aria-label')).toMatch(/^1 follow-up since/);
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.getByText('The sender accepted it').nth(1).waitFor();
    expect(senders.hitsOn(link)).toHaveLength(2);
  });

  describe('for a user who reviews', async () => {
    const cleo = await addUser(runtime);
    const release = new EventEmitter();
    const links = {
      'news@one.test': senders.link(),
      'news@two.test': senders.link(),
      'news@three.test': senders.link(),
      'orders@parcel.test': senders.link((_hit, response) => void release.once('now', () => response.end())),
    };
    const inbox = new FileMailbox(tempFolder());
    for (const [From, url] of Object.entries(links)) {
      const Subject = From.startsWith('orders') ? 'Your parcel has been delivered' : HOSTILE;
      await inbox.deliver(
        'INBOX',
        await signed({ From, To: cleo.email, Subject, ...oneClick(url) }),
        Date.now(),
      );
    }
    await scanAccount(runtime, cleo, { review: true, connect: async () => inbox });
    const page = await logIn(cleo, '/review?q=news');
    const hits = () => Object.values(links).map((url) => senders.hitsOn(url).length);

    it('returns to the asked page, keeps one list, and leaves the rest in bulk after a last question', async () => {
      expect(page.url()).toBe(at('/review?q=news'));
      expect(await page.locator('main').innerText()).toContain(HOSTILE);
      await page.getByLabel('Keep news@two.test').click();
      await page.getByRole('link', { name: 'Select all 2' }).click();
      await page.getByRole('button', { name: 'Leave selected' }).click();
      await page.getByText('cannot be undone').waitFor();
      expect(hits()).toEqual([0, 0, 0, 0]);
      await page.getByRole('button', { name: 'Leave 2 lists' }).click();
      await expect.poll(hits, { timeout: 30_000 }).toEqual([1, 0, 1, 0]);
      expect(await new AllowStore(runtime.db, cleo.id).entries()).toEqual(['news@two.test']);
    });

    it('leaves transactional mail from Skipped, and keeps the focus while that runs', async () => {
      await page.goto(at('/skipped?q=transactional'));
      await page.getByLabel('Leave orders@parcel.test').click();
      await page.getByRole('button', { name: 'Leave 1 list' }).click();
      await page.waitForURL(at('/domains/parcel.test'));
      await page.getByRole('button', { name: 'Retry' }).focus();
      await expect.poll(hits, { timeout: 30_000 }).toEqual([1, 0, 1, 1]);
      release.emit('now');
      await page.getByText('Unsubscribed').waitFor();
      expect(await page.evaluate('document.activeElement.textContent')).toContain('Retry');
      expect(await page.evaluate('document.activeElement.ariaDisabled')).toBe('false');
    });

    it('files a domain under the state of each of its lists, and searches', async () => {
      const lists = new ListStore(runtime.db, cleo.id);
      const [flagged] = (await lists.withStatus('success')).filter(({ domain }) => domain === 'one.test');
      await runtime.db
        .updateTable('sender_tracking')
        .set({ flagged_ineffective: 1 })
        .where('id', '=', flagged.id)
        .execute();
      const other = await lists.create({ ...flagged, list_key: 'other' }, JSON.parse(flagged.offer), 0);
      await lists.endRound({ ...other, unsubscribed_at: null }, 'failed');
      await new AllowStore(runtime.db, cleo.id).add('three.test');
      const domainsAt = async (path: string) => (
        await page.goto(at(path)),
        page.locator('tbody a').allInnerTexts()
      );
      expect(await domainsAt('/?status=failed')).toEqual(['one.test']);
      expect(await domainsAt('/?status=still_mailing')).toEqual(['one.test']);
      expect(await domainsAt('/?status=kept')).toEqual(['three.test', 'two.test']);
      expect(await domainsAt('/?q=ORDERS')).toEqual(['parcel.test']);
    });
  });

  it('edits the allow list', async () => {
    const page = await asAda();
    const entries = () => new AllowStore(runtime.db, ada.id).entries();
    await page.goto(at('/allow'));
    await page.getByLabel('Address or domain').fill('<b>nonsense');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('"<b>nonsense" is no address');
    expect(await page.getByLabel('Address or domain').inputValue()).toBe('<b>nonsense');
    await page.getByLabel('Address or domain').fill('https://www.Library.test/events');
    await page.keyboard.press('Enter');
    await page.getByLabel('Remove library.test').waitFor();
    expect(await entries()).toEqual(['library.test']);
    await page.getByLabel('Remove library.test').click();
    await page.getByText('Removed').waitFor();
    expect(await entries()).toEqual([]);
  });

  it('removes one entry at a double click, and undoes that', async () => {
    const allowList = new AllowStore(runtime.db, ada.id);
    for (const entry of ['a.test', 'b.test']) await allowList.add(entry);
    const page = await asAda();
    await page.goto(at('/allow'));
    const { x, y } = (await page.getByLabel('Remove a.test').boundingBox())!;
    await page.mouse.click(x + 20, y + 10);
    await page.getByText('Removed').waitFor();
    await page.mouse.click(x + 20, y + 10);
    expect(await allowList.entries()).toEqual(['b.test']);
    await page.getByLabel('Undo removing a.test').click();
    await page.getByLabel('Remove a.test').waitFor();
    expect(await allowList.entries()).toEqual(['a.test', 'b.test']);
    for (const entry of ['a.test', 'b.test']) await allowList.remove(entry);
  });

  it('takes no write from a page on another port, although the cookie is sent', async () => {
    const other = createServer((_request, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(`<form method="post" action="${at('/allow/add')}"><button name="entry" value="evil.test">Go`),
    );
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => other.close().closeAllConnections());
    const page = await asAda();
    await page.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}/`);
    await page.getByRole('button').click();
    await page.getByText("only from the dashboard's own pages").waitFor();
    expect(await new AllowStore(runtime.db, ada.id).entries()).toEqual([]);
  });

  it("keeps one user from another's data", async () => {
    const { request } = await logIn(bob);
    const [list] = await new ListStore(runtime.db, ada.id).known();
    const headers = { origin: new URL(dashboard.url).origin };
    await new AllowStore(runtime.db, ada.id).add('private.test');
    await request.post(at('/allow/remove'), { headers, form: { entry: 'private.test' } });
    expect(await new AllowStore(runtime.db, ada.id).entries()).toEqual(['private.test']);
    expect((await request.post(at(`/lists/${list.id}/retry`), { headers })).status()).toBe(404);
    for (const path of ['/', '/domains/shop.test', '/skipped', '/allow', '/api/unsubscribe-logs']) {
      expect(await (await request.get(at(path))).text()).not.toMatch(/(shop|spam|private)\.test/);
    }
  });
});

describe('over HTTP', () => {
  it.each(['/', '/skipped', '/allow', '/domains/shop.test'])(
    'sends a stranger from %s to the login',
    async (path) => {
      expect((await fetch(at(path), { redirect: 'manual' })).headers.get('location')).toBe(
        path === '/' ? '/login' : `/login?next=${encodeURIComponent(path)}`,
      );
    },
  );

  it.each(['//evil.test', '/\\evil.test', 'https://evil.test'])(
    'does not go on to %s after a login',
    async (next) => {
      const body = new URLSearchParams({ email: bob.email, password: bob.password, next });
      const headers = { origin: new URL(dashboard.url).origin };
      const response = await fetch(at('/login'), { method: 'POST', body, headers, redirect: 'manual' });
      expect(response.headers.get('location')).toBe('/');
    },
  );

  it('finishes at its start a retry that a restart cut short, and words a failure plainly', async () => {
    const dan = await addUser(runtime);
    const lists = new ListStore(runtime.db, dan.id);
    const identity = {
      list_key: 'k',
      domain: 'cut.test',
      sender: 'a@cut.test',
      sender_name: '',
      list_name: '',
      recipient: dan.email,
    };
    const oneClick = senders.link((_hit, response) => void response.destroy());
    await lists.create(identity, { oneClick, mailto: null, links: [] }, 0);
    const restarted = await startDashboard(runtime, { host: '127.0.0.1', port: 0 });
    onTestFinished(restarted.close);
    await expect.poll(() => lists.withStatus('failed'), { timeout: 30_000 }).toHaveLength(1);
    const page = await logIn(dan, '/domains/cut.test');
    expect(await page.locator('main').innerText()).toContain(
      'The server closed the connection without an answer.',
    );
  });

  it('refuses a write with no origin', async () => {
    expect((await fetch(at('/login'), { method: 'POST' })).status).toBe(403);
  });

  it('does not answer to a rebound name', async () => {
    const [response] = await once(get(at('/login'), { headers: { host: 'rebound.test' } }), 'response');
    expect(response.resume().statusCode).toBe(421);
  });

  it('forbids frames, caching, and every script but its own', async () => {
    const { headers } = await fetch(at('/login'));
    expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers.get('content-security-policy')).toMatch(/script-src 'sha256-[^ ]+';/);
    expect(headers.get('cache-control')).toBe('no-store');
  });
});
