import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { expect, it, onTestFinished } from 'vitest';
import {
  PROXY_ONLY_CHROMIUM_FLAGS,
  QUIET_CHROMIUM_FLAGS,
} from '../../../src/shared/browser/chromium-flags.js';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';
import { runCli, tempFolder } from '../../support/cli.js';
import { runListings } from '../command.js';

it("runs the demo, and its report filters, plots, explains, and shows a seller's markup as text", async () => {
  const cwd = tempFolder();
  const { code, stdout } = await runCli(['listings', 'demo'], { cwd });
  expect([code, stdout.match(/NEW|CUT|GONE/g)?.sort()]).toEqual([0, ['CUT', 'CUT', 'GONE', 'NEW', 'NEW']]);
  const storage = ['--storage-dir', 'storage/listings-demo'];
  const title = '</script><img src=x onerror=alert(1)>';
  writeFileSync(
    join(cwd, 'page.html'),
    `<h1>${title.replaceAll('<', '&lt;')}</h1><p>ID: 9</p><p>Price: $5,000</p><p>Employees: 2</p>`,
  );
  await runListings(cwd, 'import', 'page.html', ...storage);
  await runCli(['listings', 'report', '--out', 'report.html', ...storage], { cwd });

  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: [...QUIET_CHROMIUM_FLAGS, ...PROXY_ONLY_CHROMIUM_FLAGS],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const events: string[] = [];
  page
    .on('request', (request) => events.push(request.url()))
    .on('pageerror', ({ message }) => events.push(message))
    .on('console', (line) => events.push(line.text()));
  const url = pathToFileURL(join(cwd, 'report.html')).href;
  await page.goto(url);
  expect(await page.textContent('#summary')).toBe('13 of 13 listings: 3 new, 2 cut in price, 1 gone');
  expect(await page.textContent('tbody')).toContain(title);
  expect(await page.locator('circle').count()).toBe(10);

  await page.getByRole('button', { name: 'Revenue' }).click();
  expect(await page.textContent('tbody a')).toBe('Precision Machine Shop');
  await page.getByLabel('Price cut').check();
  await page.getByLabel('State').selectOption('TX');
  expect(await page.locator('tbody a').allTextContents()).toEqual(['Managed IT Provider']);
  await page.locator('circle').click();
  expect(await page.textContent('.why')).toMatch(
    /concentratedThe largest client accounts for 35%.*\$2,100,000 .* → \$1,848,000/,
  );
  expect(events).toEqual([url]);
});
