import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { BUSINESSES } from '../../../src/listings/demo/businesses.js';
import { listingPage, listingPath } from '../../../src/listings/demo/pages.js';
import { tempFolder } from '../../support/cli.js';
import { runListings } from '../command.js';

const SITE = 'https://www.bizbuysell.com';

function setUp(files: Record<string, string | Buffer>) {
  const cwd = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (...args: string[]) => runListings(cwd, ...args);
  const stored = async (...flags: string[]) => JSON.parse((await run('report', '--json', ...flags)).stdout);
  return { cwd, run, stored };
}

it('stores the cards of a search page, which update a stored listing and take nothing from it', async () => {
  const [hvac, laundry] = BUSINESSES.map(listingPath);
  const card = (path: string, title: string, price: string) =>
    `<a href="${path}"><b>Featured</b><h3>${title}</h3><p>Enid, OK</p><p>The owner is retiring after many years, and will train whoever buys...</p><p>${price}</p><p>Cash Flow: $90,000</p></a>`;
  const { run, stored } = setUp({
    'hvac.html': listingPage(BUSINESSES[0]!),
    'search.html': `<h1>For sale</h1>${card(hvac!, 'HVAC', '$990,000')}${card(laundry!, 'Wash House', '$1.2M')}`,
  });
  await run('import', 'hvac.html', '--url', `${SITE}${hvac}`);
  const [before] = await stored();
  expect((await run('import', 'search.html', '--url', `${SITE}/businesses-for-sale/`)).code).toBe(0);
  expect(await stored()).toMatchObject([
    {
      asking_price: 990_000,
      price_drop: 160_000,
      revenue: before.revenue,
      description_text: before.description_text,
    },
    {
      ...{
        url: `${SITE}${laundry}`,
        title: 'Wash House',
        city: 'Enid',
        asking_price: 1_200_000,
        cash_flow_sde: 90_000,
      },
      signals: { reason_for_sale: { value: 'retirement' } },
    },
  ]);
});

it('stores the rows of a spreadsheet, under any usual header, and says what it could not read', async () => {
  const rows = [
    'Business Name;askingPrice;Cash Flow (SDE);inventory;Location;Employees;Description;Colour',
    'Crêperie;$1.2M;300000;1500;Austin, TX;3 FT, 2 PT;"Semi-absentee.\nRent: $2,000 a month";red',
    'Pizza;250000;125.000;;TX;;;',
    'Pizza;90000;N/A;;TX;;;',
    ';5;;;;;;',
    'Total;1540000;;;;;;',
  ];
  const { run, stored } = setUp({ 'deals.csv': `\ufeff${rows.join('\r\n')}` });
  await run('import', 'deals.csv');
  const { stderr } = await run('import', 'deals.csv');
  expect(stderr).toMatch(
    /passed over 2 of its rows[^]*"Cash Flow \(SDE\)", such as "125.000"[^]*stored 3 listings/,
  );
  const [first, ...pizzas] = await stored();
  expect(first).toMatchObject({
    ...{
      title: 'Crêperie',
      asking_price: 1_200_000,
      cash_flow_sde: 300_000,
      inventory: 1500,
      city: 'Austin',
    },
    ...{ employees: 5, monthly_rent: 2000, signals: { owner_involvement: { value: 'semi-absentee' } } },
  });
  expect(pizzas.map((pizza: typeof first) => pizza.asking_price).sort()).toEqual([250_000, 90_000]);
});

it.each(['report.xlsx', 'report.csv'])('reads its own %s back', async (name) => {
  const page = `${listingPage({ ...BUSINESSES[0]!, title: '=Heat & Air' })}<p>Real Estate: $400,000, included</p>`;
  const { run, stored } = setUp({ 'page.html': page });
  await run('import', 'page.html', '--url', `${SITE}${listingPath(BUSINESSES[0]!)}`);
  await run('report', '--out', name);
  await run('import', name, '--db', 'copy.db');
  const gist = ([listing]: Record<string, unknown>[]) => ({
    ...listing,
    description_text: String(listing?.description_text).split('\n').slice(0, 3),
    field_sources: 0,
    first_seen_at: 0,
    last_seen_at: 0,
    price_history: 0,
  });
  expect(gist(await stored('--db', 'copy.db'))).toEqual(gist(await stored()));
});

it('writes a workbook with numbers as numbers, and the marks of the commands', async () => {
  const { cwd, run } = setUp({
    'a.csv': `Title,Price,URL\nDeli,5000,${SITE}/business-opportunity/a/1/\nBar,6000,${SITE}/business-opportunity/b/2/`,
  });
  await run('import', 'a.csv');
  await run('shortlist', '1');
  await run('note', '1', 'Call', 'Monday');
  await run('reject', `${SITE}/Business-Opportunity/renamed/2/?d=x`);
  expect((await run('report')).stdout).toMatch(/\* Deli\n +Note: Call Monday\n$/);
  expect((await run('report', '-o', 'out.xlsx')).stderr).toMatch(/left out 1 rejected listing/);
  const [{ data } = { data: [] }] = await readWorkbook(join(cwd, 'out.xlsx'));
  expect(data.map((row) => row.slice(2, 6))).toEqual([
    ['Title', 'Status', 'Note', 'Asking Price'],
    ['Deli', 'shortlisted', 'Call Monday', 5000],
  ]);
});

it('warns of a page with no description', async () => {
  const { run } = setUp({ 'bare.html': '<h1>Deli</h1><p>ID: 9</p><p>Price: $5,000</p><p>Employees: 2</p>' });
  expect((await run('import', 'bare.html')).stderr).toMatch(/bare.html shows no description/);
});
