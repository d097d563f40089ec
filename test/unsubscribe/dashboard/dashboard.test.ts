import { once } from 'node:events';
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

async function logIn({ email, password }: { email: string; password: string }) {
  const page = await browser.newPage();
  await page.goto(dashboard.url);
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

  it('edits the allow list', async () => {
    const page = await asAda();
    const entries = () => new AllowStore(runtime.db, ada.id).entries();
    await page.goto(at('/allow'));
    await page.getByLabel('Address or domain').fill('<b>nonsense');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('"<b>nonsense" is no address');
    await page.getByLabel('Address or domain').fill('Library.test');
    await page.keyboard.press('Enter');
    await page.getByLabel('Remove library.test').waitFor();
    expect(await entries()).toEqual(['library.test']);
    await page.getByLabel('Remove library.test').click();
    await page.getByText('The list is empty').waitFor();
    expect(await entries()).toEqual([]);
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
      expect((await fetch(at(path), { redirect: 'manual' })).headers.get('location')).toBe('/login');
    },
  );

  it('refuses a write with no origin', async () => {
    expect((await fetch(at('/login'), { method: 'POST' })).status).toBe(403);
  });

  it('does not answer to a rebound name', async () => {
    const [response] = await once(get(at('/login'), { headers: { host: 'rebound.test' } }), 'response');
    expect(response.resume().statusCode).toBe(421);
  });

  it('forbids scripts, frames and caching', async () => {
    const { headers } = await fetch(at('/login'));
    expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers.get('cache-control')).toBe('no-store');
  });
});
