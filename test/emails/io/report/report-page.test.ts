import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { resultFields } from '../../../../src/emails/io/output/result-row.js';
import { emptySummary } from '../../../../src/emails/io/output/summary.js';
import { Suppression } from '../../../../src/emails/suppression/suppression.js';
import { type AnsweredRow, writeResults } from '../../../../src/emails/io/output/write-results.js';
import { ReportPage } from '../../../../src/emails/io/report/report-page.js';
import { unvisited } from '../../../../src/emails/result/answer.js';
import { accessibilityFaults, launchViewer } from '../../../support/pages.js';
import { batchesOf, found, layoutOf, NONE, scratchFolder } from '../output/answers.js';

const layout = layoutOf(['website', 'name']);
let browser: Browser;

beforeAll(async () => {
  browser = await launchViewer();
});
afterAll(() => browser.close());

async function openReport(rows: AnsweredRow[], { title = 'leads.csv', bypassCSP = false } = {}) {
  const folder = await scratchFolder();
  const [out, report] = [join(folder, 'out.csv'), join(folder, 'report.html')];
  await writeResults(batchesOf(rows), { layout, suppression: new Suppression([]), out, report, title });
  const page = await browser.newPage({ bypassCSP, viewport: { width: 375, height: 800 } });
  const events: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() || events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  page.on('pageerror', (error) => events.push(error.message));
  await page.goto(pathToFileURL(report).href);
  return { page, events };
}

test('hostile text stays text, even without the content policy', async () => {
  const text = `</script></title><!--<script>"'><img src=x onerror="console.log(1)">${'W'.repeat(100)}`;
  const url = 'javascript:console.log(2)';
  const answer = {
    ...found([`${text}@alder.com`], { snippet: text, url, method: text, reasons: [text] }),
    phones: [text],
    socials: [url],
    contactFormUrl: url,
    otherEmails: [text],
    warnings: [text],
  };
  const rows = [
    { row: [url, text], answer },
    { row: [text], answer: unvisited('website_error', text) },
  ];
  const { page, events } = await openReport(rows, { title: text, bypassCSP: true });

  await page.getByLabel('Evidence for row 1').click();
  expect(await page.textContent('h1')).toBe(text);
  expect(await page.textContent('.name')).toBe(text);
  expect(await page.textContent('q')).toBe(text);
  expect(await page.textContent('#reasons code')).toBe(text);
  expect(await page.locator('img, a').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(events).toEqual([]);
});

test('100,000 rows can be searched, filtered and paged', async () => {
  const rows = Array.from({ length: 100_000 }, (_, n) => ({
    row: [`shop${n}.example`, `Café ${n}`],
    answer: n % 4 === 0 ? unvisited('website_error', 'http_503') : found([`info@shop${n}.com`]),
  }));
  const { page, events } = await openReport(rows);
  expect(await page.textContent('header')).toContain('75,000 of 100,000 rows (75%)');
  expect(await page.textContent('#funnel [data-filter=contact_page] b')).toBe('75,000');
  expect(await page.locator('#rows .summary').count()).toBe(50);

  await page.fill('#search', 'CAFE 99999');
  await page.getByLabel('Evidence for row 100000').click();
  expect(await page.locator('#rows q').allTextContents()).toEqual(['Write to info@shop99999.com']);
  expect(await page.getAttribute('.finding a', 'href')).toBe('https://alder.example/contact');
  await page.fill('#search', 'nowhere');
  expect(await page.textContent('#range')).toBe('No row matches');

  await page.getByRole('button', { name: 'HTTP status 503' }).click();
  await page.click('#next');
  expect(await page.textContent('#range')).toBe('51–100 of 25,000');
  expect(await page.textContent('.name')).toBe('Café 200');
  expect(events).toEqual([]);
});

test('filters outlive Back and a reload, and the keyboard keeps its place', async () => {
  const rows = Array.from({ length: 120 }, (_, n) => ({
    row: [`shop${n}.example`, `Shop ${n}`],
    answer: [found([`info@shop${n}.com`]), NONE, unvisited('no_website', 'empty')][n % 3]!,
  }));
  const { page, events } = await openReport(rows);
  const focused = () => page.evaluate(() => document.activeElement?.id);
  await page.getByRole('button', { name: '40 Not found' }).press('Enter');
  expect([await focused(), await page.textContent('#range')]).toEqual(['table', '1–40 of 40']);

  await page.selectOption('#filter', 'without_address');
  await page.press('#next', 'Enter');
  await page.keyboard.press('Enter');
  expect([await focused(), await page.textContent('#range')]).toEqual(['next', '51–80 of 80']);

  await page.fill('#search', 'shop 11');
  await page.goto('about:blank');
  for (const again of [() => page.goBack(), () => page.reload()]) {
    await again();
    expect(await page.textContent('#range')).toBe('1–8 of 8');
    expect([await page.inputValue('#search'), await page.inputValue('#filter')]).toEqual([
      'shop 11',
      'without_address',
    ]);
  }
  await page.getByLabel('Evidence for row 12', { exact: true }).click();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(events).toEqual([]);
});

test('a table that is cut short says so', async () => {
  const report = new ReportPage('leads', layout, 2);
  const rows = ['a', 'b', 'c'].map((name) => ({
    cells: [`${name}.example`, name],
    fields: resultFields(NONE),
  }));
  expect(report.rows(rows)).not.toContain('c.example');
  expect(await report.end({ ...emptySummary(), rows: 3 })).toContain('the first 2 rows');
});
