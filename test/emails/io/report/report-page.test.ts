import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { resultFields } from '../../../../src/emails/io/output/result-row.js';
import { emptySummary } from '../../../../src/emails/io/output/summary.js';
import { Suppression } from '../../../../src/emails/io/output/suppression.js';
import { type AnsweredRow, writeResults } from '../../../../src/emails/io/output/write-results.js';
import { ReportPage } from '../../../../src/emails/io/report/report-page.js';
import { unvisited } from '../../../../src/emails/result/answer.js';
import { QUIET_CHROMIUM_FLAGS } from '../../../../src/shared/browser/chromium-flags.js';
import { findChromium } from '../../../../src/shared/browser/find-chromium.js';
import { batchesOf, found, layoutOf, NONE, scratchFolder } from '../output/answers.js';

const layout = layoutOf(['website', 'name']);
let browser: Browser;

beforeAll(async () => {
  const args = [...QUIET_CHROMIUM_FLAGS, '--host-resolver-rules=MAP * ~NOTFOUND'];
  browser = await chromium.launch({ executablePath: await findChromium(), args });
});
afterAll(() => browser.close());

async function openReport(rows: AnsweredRow[], { title = 'leads.csv', bypassCSP = false } = {}) {
  const folder = await scratchFolder();
  const [out, report] = [join(folder, 'out.csv'), join(folder, 'report.html')];
  await writeResults(batchesOf(rows), { layout, suppression: new Suppression([]), out, report, title });
  const page = await browser.newPage({ bypassCSP, viewport: { width: 390, height: 800 } });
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

  expect(await page.textContent('h1')).toBe(text);
  expect(await page.textContent('.name')).toBe(text);
  expect(await page.textContent('q')).toBe(text);
  expect(await page.textContent('#reasons code')).toBe(text);
  expect(await page.locator('img, a').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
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
  expect(await page.locator('#rows tr').count()).toBe(50);

  await page.fill('#search', 'CAFE 99999');
  expect(await page.locator('#rows q').allTextContents()).toEqual(['Write to info@shop99999.com']);
  expect(await page.getAttribute('.address a', 'href')).toBe('https://alder.example/contact');
  await page.fill('#search', 'nowhere');
  expect(await page.textContent('#range')).toBe('No row matches');

  await page.getByRole('button', { name: 'HTTP status 503' }).click();
  await page.click('#next');
  expect(await page.textContent('#range')).toBe('51–100 of 25,000');
  expect(await page.textContent('.name')).toBe('Café 200');
  expect(events).toEqual([]);
});

test('a table that is cut short says so', () => {
  const report = new ReportPage('leads', layout, 2);
  const rows = ['a', 'b', 'c'].map((name) => ({
    cells: [`${name}.example`, name],
    fields: resultFields(NONE),
  }));
  expect(report.rows(rows)).not.toContain('c.example');
  expect(report.end({ ...emptySummary(), rows: 3 })).toContain('the first 2 rows');
});
