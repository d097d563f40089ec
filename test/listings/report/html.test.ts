import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  PROXY_ONLY_CHROMIUM_FLAGS,
  QUIET_CHROMIUM_FLAGS,
} from '../../../src/shared/browser/chromium-flags.js';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';
import { runCli, tempFolder } from '../../support/cli.js';
import { runListings } from '../command.js';

const cwd = tempFolder();
const url = pathToFileURL(join(cwd, 'report.html')).href;
const MARKUP = '</script><img src=x onerror=alert(1)>';
let browser: Browser;

beforeAll(async () => {
  const { code, stdout } = await runCli(['listings', 'demo'], { cwd });
  expect([code, stdout.match(/NEW|CUT|GONE/g)?.sort()]).toEqual([0, ['CUT', 'CUT', 'GONE', 'NEW', 'NEW']]);
  const listings = (...args: string[]) => runListings(cwd, ...args, '--storage-dir', 'storage/listings-demo');
  const rows = [
    'Title,Price,SDE,Location,URL',
    `${MARKUP},5000,,,javascript:alert(1)`,
    'a Café,7000,,,',
    'Pool Cleaning Routes,199000,112000,AZ,https://broker.example/pools/',
  ];
  writeFileSync(join(cwd, 'more.csv'), rows.join('\n'));
  await listings('import', 'more.csv');
  await listings('shortlist', '7001', '--note', MARKUP);
  await listings('report', '--out', 'report.html');
  browser = await chromium.launch({
    executablePath: await findChromium(),
    args: [...QUIET_CHROMIUM_FLAGS, ...PROXY_ONLY_CHROMIUM_FLAGS],
  });
}, 120_000);
afterAll(() => browser.close());

async function open(width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 700 } });
  const events: string[] = [];
  page
    .on('request', (request) => events.push(request.url()))
    .on('pageerror', ({ message }) => events.push(message))
    .on('console', (line) => events.push(line.text()));
  await page.goto(url);
  const titles = () => page.$$eval('td.title', (cells) => cells.map((cell) => cell.firstChild?.textContent));
  return { page, events, titles };
}

it("filters, plots, explains, and shows a seller's markup as text", async () => {
  const { page, events, titles } = await open();
  expect(await page.textContent('#summary')).toBe('14 of 14 listings: 4 new, 2 cut in price, 1 gone');
  expect([await titles(), await page.textContent('.note')]).toEqual([
    expect.arrayContaining([MARKUP]),
    MARKUP,
  ]);
  expect(await page.locator('circle').count()).toBe(10);
  expect(await page.locator('td.title', { hasText: 'Pool' }).locator('.quiet a').allTextContents()).toEqual([
    '127.0.0.1',
    'broker.example',
  ]);

  await page.getByRole('button', { name: 'Revenue' }).click();
  expect((await titles())[0]).toBe('Precision Machine Shop');
  await page.getByLabel('Price cut').check();
  await page.getByLabel('State').selectOption('TX');
  expect(await titles()).toEqual(['Managed IT Provider']);
  await page.locator('circle').click();
  expect(await page.textContent('.why')).toMatch(
    /concentratedThe largest client accounts for 35%.*\$2,100,000 .* → \$1,848,000/,
  );
  expect(events).toEqual([url]);
});

it('reads what people type, sorts without case, and keeps its filters after Back', async () => {
  const { page, titles } = await open();
  await page.getByRole('button', { name: 'Business' }).click();
  await page.getByLabel('Search').fill('cafe');
  expect(await titles()).toEqual(['a Café', 'Neighborhood Bakery and Cafe']);
  await page.getByLabel('Max price').fill('cheap');
  expect([await page.isVisible('#mistyped'), (await titles()).length]).toEqual([true, 2]);
  await page.getByLabel('Max price').fill('300K');
  await page.goto('about:blank');
  await page.goBack();
  expect([await titles(), await page.getByLabel('Max price').inputValue()]).toEqual([['a Café'], '300K']);
});

it('fits a phone, with parts that add up to each score and no field names', async () => {
  const { page } = await open(375);
  await page.$$eval('button.score', (buttons) =>
    buttons.forEach((button) => (button as HTMLElement).click()),
  );
  const cut = await page.$$eval('[data-label], .share > *', (cells) =>
    cells
      .filter((cell) => cell.getBoundingClientRect().right > 375 || cell.clientWidth === 0)
      .map((cell) => cell.outerHTML),
  );
  expect([cut, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([[], 375]);
  const sums = await page.$$eval('.why', (rows) =>
    rows.map((row) =>
      Array.from(row.querySelectorAll('.points'))
        .reduce((sum, { textContent }) => sum + parseFloat(textContent), 0)
        .toFixed(1),
    ),
  );
  expect(sums).toEqual(await page.locator('button.score').allTextContents());
  expect(await page.innerText('body')).not.toMatch(/[a-z]_[a-z]/);
});
