import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { BUSINESSES } from '../../src/listings/demo/businesses.js';
import { InventedMarketplace } from '../../src/listings/demo/marketplace.js';
import { listingPage, listingPath, searchPage } from '../../src/listings/demo/pages.js';
import { openSavedPage } from '../../src/listings/import/saved-page.js';
import { readPage } from '../../src/listings/page/read-page.js';
import { runCli, tempFolder } from '../support/cli.js';
import { runListings } from './command.js';

const cwd = tempFolder();
const listings = (...args: string[]) => runListings(cwd, ...args);
const save = (name: string, content: string | Buffer) => (
  writeFileSync(join(cwd, name), content),
  join(cwd, name)
);
const urlOf = (index: number) => `https://www.bizbuysell.com${listingPath(BUSINESSES[index]!)}`;
const saved = (index: number, changes = {}) =>
  `<link rel="canonical" href="${urlOf(index)}">${listingPage({ ...BUSINESSES[index]!, ...changes })}`;
const scores = async () =>
  JSON.parse((await listings('report', '--json')).stdout).map((row: { score: number }) => row.score);

beforeAll(async () => {
  save('hvac.html.gz', gzipSync(saved(0)));
  save('laundry.html', saved(1, { title: '=HYPERLINK("x")\u001b[2J Café' }));
  save('search.html', searchPage(BUSINESSES, 12));
  save('challenge.html', '<html><script>location.reload()</script></html>');
  const { code, stderr } = await listings('import', 'hvac.html.gz', 'challenge.html', 'laundry.html');
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/challenge.html is a challenge page[^]*stored 2 listings from 2 of 3/),
  ]);
});

it('inspects saved pages as one flat object each', async () => {
  const inspect = async (name: string) => JSON.parse((await listings('inspect', name, '--json')).stdout);
  expect(await inspect('hvac.html.gz')).toMatchObject({
    kind: 'detail',
    source: 'bizbuysell',
    source_listing_id: '7001',
    asking_price: 1_150_000,
    ebitda: null,
    city: 'Tulsa',
  });
  expect(await inspect('search.html')).toMatchObject({ kind: 'search', listing_urls: { length: 12 } });
  const { stdout } = await listings(
    'inspect',
    save('bare.html', listingPage(BUSINESSES[3]!)),
    '--url',
    urlOf(3),
  );
  expect(stdout).toMatch(/^source_listing_id +7004 +\(url\)$[^]*^Growth .*"Revenue grew 18% last year"$/m);
  expect(await inspect('challenge.html')).toEqual({ kind: 'bot_challenge', listing_urls: [] });
});

it('reads pages saved as UTF-16, Windows-1252 or a single file', async () => {
  const page = saved(2, { title: 'Café à la Crème' });
  const archive = `Snapshot-Content-Location: ${urlOf(2)}\r\nContent-Type: multipart/related; boundary=b\r\n\r\n--b\r\nContent-Type: text/html\r\n\r\n${page}\r\n--b--\r\n`;
  for (const bytes of [Buffer.from(`\ufeff${page}`, 'utf16le'), Buffer.from(page, 'latin1'), archive]) {
    const { html, url } = await openSavedPage(save('page', bytes));
    expect(readPage(html, url)).toMatchObject({
      listing: { title: 'Café à la Crème', source_listing_id: '7003' },
    });
  }
});

it("keeps a seller's text as text in the table and the CSV", async () => {
  expect((await listings('report')).stdout).toMatch(
    /^# +Score.*\n1 +\d+\.\d +\$1\.15M +\$480K +2\.4 .*NEW +Commercial HVAC.*\n2 .*"x"\) \[2J Café\n$/,
  );
  await listings('report', '--out', 'new folder/report.csv');
  const { data } = Papa.parse(readFileSync(join(cwd, 'new folder/report.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data).toMatchObject([
    { asking_price: '1150000', ebitda: '', sba: 'pre-approved', is_new: 'true' },
    { title: `'=HYPERLINK("x") [2J Café` },
  ]);
});

it("takes the main command's -o, - and --report, and writes TSV and JSON Lines", async () => {
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const { stdout } = await listings('report', '-o', '-', '--format', 'jsonl', '--report', 'page.html');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).rank),
  ).toEqual([1, 2]);
  expect([existsSync(join(cwd, '-')), read('page.html')]).toEqual([
    false,
    expect.stringMatching(/^<!doctype[^]*Commercial HVAC/),
  ]);
  await listings('report', '-o', 'report.tsv');
  expect(Papa.parse(read('report.tsv'), { header: true, delimiter: '\t' }).data[0]).toMatchObject({
    rank: '1',
    city: 'Tulsa',
  });
});

it('rescores with a weights file, and back with none', async () => {
  const before = await scores();
  await listings('rescore', '--weights', save('weights.json', '\ufeff{"sba": 1000000}'));
  expect(await scores()).toEqual([100, 10]);
  await listings('rescore');
  expect(await scores()).toEqual(before);
});

it('answers bad input with one line and exit 2, and changes nothing', async () => {
  const before = await scores();
  const marketplace = await InventedMarketplace.start([], 5);
  onTestFinished(() => marketplace.close());
  const search = marketplace.searchUrl;
  const cases: [string[], RegExp][] = [
    [['scrape', 'texas delis'], /not a web address/],
    [['scrape', `${marketplace.origin}/business-opportunity/deli/7/`], /one listing, not a search/],
    [['scrape', search, '--detail-delay', '5-2'], /--detail-delay: must have the smaller/],
    [['scrape', search, '--out', 'report.pdf'], /shows no format/],
    [['scrape', search, '--db', 'search.html'], /not a database/],
    [['rescore', '--weights', 'missing.json'], /Cannot read the weights file/],
    [
      ['rescore', '--weights', save('typo.json', '{"prise": 3}')],
      /"prise" is unknown. Choose from price_multiple/,
    ],
    [['rescore', '--weights', save('minus.json', '{"sba": -1}')], /sba: must not be negative/],
    [['report', '--db', 'typo.db'], /There is no database at/],
    [['report', '--json', '--out', 'storage/listings/listings.db'], /is the database/],
    [['report', '--report', 'storage/listings/listings.db'], /is the database. Choose another --report/],
    [['report', '-o', 'a.html', '--report', 'a.html'], /both name a.html/],
    [['report', '--state', 'Narnia'], /--state: must be a US state/],
    [['import', 'challenge.html'], /is a challenge page/],
    [['import', 'laundry.html', '--weights', save('list.json', '[1]')], /In the weights file/],
    [['import', 'challenge.html', '--weights', save('good.json', '{"sba": 90}')], /is a challenge page/],
    [['scrape', search, '--weights', 'good.json', '--browser-path', 'none'], /no browser at none/],
    [['import', 'search.html'], /Give its address with --url/],
    [['import', 'search.html', 'laundry.html', '--url', search], /address of one page/],
    [['import', save('people.csv', 'Phone,Town\n555,Enid\n')], /needs a column named Title or URL/],
    [['scrape', search, '--proxy', 'ftp://me:secret@127.0.0.1'], /--proxy: give a URL such as/],
    [['report', '--format', 'xlsx'], /A workbook needs a file/],
    [['report', '--max-price', 'cheap'], /--max-price: must be an amount/],
    [['report', '--signal', 'growth=up'], /--signal: write growth= and any of growing, stable/],
    [['shortlist', '7001', '404'], /No stored listing is "404"/],
    [['inspect', save('cut.html.gz', gzipSync(saved(0)).subarray(0, 99))], /Cannot read/],
  ];
  for (const [args, message] of cases) {
    expect(await listings(...args), args.join(' ')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^leadsieve: .*${message.source}.*\n$`)),
    });
  }
  expect(await scores()).toEqual(before);
  expect(existsSync(join(cwd, 'typo.db'))).toBe(false);
});

it('takes the database from the environment', async () => {
  const { stdout } = await runCli(['listings', 'report', '--json', '--limit', '1'], {
    env: { LEADSIEVE_DB: join(cwd, 'storage/listings/listings.db') },
  });
  expect(JSON.parse(stdout)).toMatchObject([{ rank: 1, source_listing_id: '7001' }]);
});
