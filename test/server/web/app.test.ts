import { readFile } from 'node:fs/promises';
import type { Browser, Page } from 'playwright';
import writeWorkbook from 'write-excel-file/node';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../support/cli.js';
import { accessibilityFaults, launchViewer } from '../../support/pages.js';
import { mailto, page as html } from '../../support/web.js';
import { heldSites, serve, TOKEN, useServer } from '../serving.js';

const scene = useServer();
let browser: Browser;
beforeAll(async () => void (browser = await launchViewer()));
afterAll(() => browser.close());

const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' } as const;

/** Fails the test on any script error, any breach of the content policy, and any request to another server. */
async function open(path: string, options = {}, base = scene.api.url) {
  const page = await browser.newPage({ baseURL: base, ...options });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(base) || faults.push(request.url()));
  onTestFinished(() => page.close().then(() => expect(faults).toEqual([])));
  await page.goto(path);
  return page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
const isAccessible = async (page: Page) => expect(await accessibilityFaults(page)).toEqual([]);

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test('from a workbook to a reviewed list that is ready to send, by keyboard', async () => {
  const dental = scene.web.site('tolland-dental.com', {
    '/': html(
      `<p>Owner: Edith Tolland</p>${['info', 'care', 'hello'].map((name) => mailto(`${name}@tolland-dental.com`)).join('')}`,
    ),
  });
  const buffer = await writeWorkbook([
    {
      sheet: 'Last year',
      data: [
        ['Name', 'Website'],
        ['Gone', 'shop-gone.com'],
      ],
    },
    {
      sheet: 'This year',
      data: [
        ['Name', 'Website', 'Homepage'],
        ['O’Tolland <b>', 'a.com', dental],
        ['Shop', 'b.com', 'shop-one.com'],
        ['Kiosk', 'c.com', ''],
      ],
    },
  ]).toBuffer();
  const page = await open('/');
  await sees(page, 'Drop a file here');
  await isAccessible(page);
  await page.setInputFiles('[type=file]', { name: 'leads.xlsx', mimeType: 'application/zip', buffer });
  await page.getByLabel('Sheet').selectOption('This year');
  await sees(page, 'not clear which column');
  await page.getByLabel('The websites are in the column').selectOption('Homepage');
  await page.getByLabel('Find people too').press('Space');
  await page.reload();
  await sees(page, 'O’Tolland <b>');
  expect(await page.locator('.chosen').allTextContents()).toEqual(['Homepage', dental, 'shop-one.com', '']);
  await isAccessible(page);
  await press(page, 'Find emails');

  await sees(page, /^Finished$/);
  await page.getByRole('searchbox').fill("o'tolland");
  await sees(page, '1–1 of 1');
  await press(page, 'Evidence for row 1');
  await press(page, `Reject: info@${dental}`);
  await sees(page, 'is left out');
  await press(page, `Use this one: care@${dental}`);
  await sees(page, "is this row's address");
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe('Evidence for row 1');
  expect(await page.textContent('.evidence')).toMatch(/Edith Tolland.*Owner: Edith Tolland.*Checked/);
  await isAccessible(page);

  await page.getByRole('link', { name: 'Lists' }).press('Enter');
  await sees(page, '2 of 2 sites with an email');
  await isAccessible(page);
  await page.goBack();
  await sees(page, '1–1 of 1');
  expect(await page.textContent('.email')).toBe(`care@${dental}`);

  await press(page, 'Download all');
  await page.getByLabel(/^CSV/).check();
  const full = await download(page);
  expect(full.name).toBe('leads.emails.csv');
  expect(full.text).toContain(`"care@${dental}, hello@${dental}"`);

  await press(page, 'Get outreach list');
  await page.getByLabel('Only new addresses').check();
  await sees(page, '2 addresses ready to send');
  await isAccessible(page);
  expect((await download(page)).text).toMatch(/^\W*email,.*\r\n"?care@tolland.*\r\n"?info@shop-one.*\r\n$/);
  await press(page, 'Done');
  await press(page, 'Get outreach list');
  await page.getByLabel('Only new addresses').check();
  await sees(page, '0 addresses ready to send');
});

test('on a phone: pasted sites arrive, pause, resume, are retried and are deleted', async () => {
  const { hosts, release } = heldSites(scene.web, 'slow', 1);
  const moved = scene.web.site('moved-florist.com', { '/': 404 });
  const page = await open('/', PHONE);
  await page.setInputFiles('[type=file]', {
    name: 'scan.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.7'),
  });
  await sees(page, 'scan.pdf is a PDF');
  await page.getByLabel('Or paste websites').fill(`shop-two.com, ${hosts[0]} ${moved}`);
  await press(page, 'Continue');
  await press(page, 'Find emails');
  await sees(page, '2 of 3 sites searched');
  await sees(page, 'info@shop-two.com');
  await press(page, 'Pause');
  await sees(page, /^Paused$/);
  await isAccessible(page);

  release();
  await press(page, 'Resume');
  await sees(page, `info@${hosts[0]}`);
  scene.web.site(moved, { '/': html(mailto(`info@${moved}`)) });
  await press(page, 'Retry failures');
  await sees(page, `info@${moved}`);
  expect(scene.web.pathsOf('shop-two.com')).toEqual(['/']);

  const path = new URL(page.url()).pathname;
  await press(page, 'Delete');
  await press(page, 'Delete the list');
  await page.waitForURL('/lists');
  await page.goto(path);
  await sees(page, 'It may have been deleted');
});

test('the sample list needs no network', async () => {
  const page = await open('/');
  const asked = scene.web.hosts.size;
  await press(page, 'Try the sample list');
  await page.waitForURL('/lists/*');
  await sees(page, 'info@tischlerei-olbrenner.de');
  await sees(page, /^Finished$/);
  expect(scene.web.hosts.size).toBe(asked);
});

test('a look-up outlives a reload, and obeys the do-not-contact list', async () => {
  const page = await open('/lookup', PHONE);
  await page.getByLabel('Website').fill('shop-three.com');
  await press(page, 'Find email');
  await sees(page, 'info@shop-three.com');
  await page.reload();
  await sees(page, 'info@shop-three.com');
  await isAccessible(page);

  await page.goto('/do-not-contact');
  await page.getByLabel('Addresses or domains').fill('shop-three.com\njo@acme.example');
  await press(page, 'Add');
  await press(page, 'Remove jo@acme.example');
  await sees(page, /^1 entry$/);
  await isAccessible(page);
  await page.goBack();
  await press(page, 'Find email');
  await sees(page, 'No email found');
});

test('a server with a token asks for it once', async () => {
  const server = await serve(scene.web, tempFolder(), { token: TOKEN });
  onTestFinished(() => server.close());
  const page = await open('/connect', PHONE, server.url);
  for (const [token, outcome] of [
    ['wrong', "not this server's token"],
    [TOKEN, 'Connect an AI agent'],
  ] as const) {
    await page.getByLabel('Token').fill(token);
    await press(page, 'Sign in');
    await sees(page, outcome);
    await isAccessible(page);
  }
  await page.goto('/lists');
  await sees(page, 'No lists yet');
});
