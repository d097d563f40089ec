import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { describe, expect, it } from 'vitest';
import { runCli, tempFolder } from '../support/cli.js';
import { startDns } from '../support/dns.js';
import { mailto, page, RENDERS_ADDRESS } from '../support/web.js';
import { gists, usePlatform } from './platform.js';

const platform = usePlatform();
const shop = (host: string) => platform.web.site(host, { '/': page(mailto(`info@${host}`)) });

async function runToEnd(input: object, memoryMbytes?: number) {
  const { api, viaWeb } = platform;
  const run = api.startRun({ ...viaWeb, ...input }, memoryMbytes);
  expect(await api.ended(run)).toBe('SUCCEEDED');
  return { run, items: api.items(run) };
}

describe('the Actor on the platform', () => {
  it('remembers sites from run to run in a named store', async () => {
    const [known, added] = [shop('known-wexcombe.com'), shop('added-wexcombe.com')];
    await runToEnd({ websites: [known], memoryStore: 'my-sites' });
    const { items } = await runToEnd({ websites: [added, known], memoryStore: 'my-sites', maxAge: '7d' });
    expect(gists(items)).toEqual([`info@${added}`, `info@${known}`]);
    expect(platform.web.pathsOf(known)).toEqual(['/']);
  });

  it('gives an item per row, the three files and a status, within its memory', async () => {
    const { api, web } = platform;
    const dns = await startDns({
      'plain-wexcombe.com': { MX: 'mx.plain-wexcombe.com' },
      'app-wexcombe.com': { MX: 'mx-wexcombe.com' },
    });
    const app = web.site('app-wexcombe.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'hello' });
    const websites = [
      shop('plain-wexcombe.com'),
      app,
      '',
      'www.plain-wexcombe.com',
      shop('nomail-wexcombe.com'),
      shop('no-wexcombe.com'),
    ];
    const options = { browser: true, verifyMx: true, dnsServer: dns.address, suppress: ['no-wexcombe.com'] };
    const { run, items } = await runToEnd({ websites, ...options, logLevel: 'debug' }, 2048).finally(
      dns.close,
    );

    const plain = 'info@plain-wexcombe.com';
    expect(gists(items)).toEqual([
      plain,
      'hello@app-wexcombe.com',
      'empty',
      plain,
      'no_mail_server',
      'suppressed',
    ]);
    expect(items.map((item) => item.email_site)).toEqual(websites);
    expect(JSON.parse(api.text(run.id, 'SUMMARY')!)).toMatchObject({ rows: 6, by_status: { found: 3 } });
    expect(api.text(run.id, 'RESULTS.csv')).toContain('app-wexcombe.com,hello@app-wexcombe.com');
    expect(api.text(run.id, 'REPORT.html')).toContain('hello@app-wexcombe.com');
    expect(run.messages[0]).toBe('0 of 3 sites done, 0 found');
    expect(run.messages.at(-1)).toBe('Found an address for 3 of 6 rows.');
    expect(run.log).toMatch(/Capacity \{"requests":32,.*"tabs":4/);
  });

  it('reads an uploaded workbook with its token', async () => {
    const { api } = platform;
    const sheet = [
      ['Name', 'Homepage'],
      ['Bakery', shop('bakery-wexcombe.com')],
    ];
    const body = await writeXlsxFile(sheet).toBuffer();
    api.stores.set('uploads', new Map([['leads.xlsx', { contentType: 'application/octet-stream', body }]]));
    const { items } = await runToEnd({ file: `${api.url}/v2/key-value-stores/uploads/records/leads.xlsx` });
    expect(items).toMatchObject([
      { Name: 'Bakery', email_site: 'bakery-wexcombe.com', best_email: 'info@bakery-wexcombe.com' },
    ]);
  });

  it("takes the dataset in an integration's payload, and keeps each push under the size limit", async () => {
    const places = ['a', 'b', 'c', 'd'].map((title, index) => ({
      title,
      url: `https://www.google.com/maps/place/${title}`,
      website: shop(`${title}-wexcombe.com`),
      location: { lat: index },
      reviews: 'x'.repeat(index === 3 ? 6_000_000 : 2_000_000),
    }));
    platform.api.datasets.set('places', places);
    const { items } = await runToEnd({ payload: { resource: { id: 'r', defaultDatasetId: 'places' } } });
    expect(gists(items)).toEqual(places.map(({ website }) => `info@${website}`));
    expect(items[1]).toMatchObject(places[1]!);
    expect(items[3]).toMatchObject({
      title: 'd',
      reviews: null,
      email_warnings: expect.arrayContaining(['row_too_large']),
    });
  });

  it("says what to do when it may not read the payload's dataset", async () => {
    const { api } = platform;
    api.fault = ({ path }) => (path[1] === 'places' ? 'forbid' : undefined);
    const run = api.startRun({ payload: { resource: { defaultDatasetId: 'places' } } });
    expect(await api.ended(run)).toBe('FAILED');
    expect(run.messages).toEqual([expect.stringMatching(/may not read it.*resource\.defaultDatasetId/)]);
  });

  it("keeps an input's own email_site column", async () => {
    const website = shop('bakery-wexcombe.com');
    platform.api.datasets.set('earlier', [{ website, email_site: 'Head office', input_email_site: 'Old' }]);
    const { items } = await runToEnd({ datasetId: 'earlier' });
    expect(items).toMatchObject([
      { email_site: website, input_email_site: 'Old', input_email_site_2: 'Head office' },
    ]);
  });

  it("goes through Apify Proxy's sessions", async () => {
    const { api, web } = platform;
    const logins = new Set<string>();
    web.site('status.example', { '/': { body: '{"connected":true}' } });
    const websites = ['a-wexcombe.com', 'b-wexcombe.com'].map((host) => {
      web.site(host, {
        '/': ({ request }) => {
          logins.add(atob(request.headers['proxy-authorization']!.replace('Basic ', '')));
          return page(mailto(`info@${host}`));
        },
      });
      return `http://${host}`;
    });
    api.env = {
      APIFY_PROXY_HOSTNAME: '127.0.0.1',
      APIFY_PROXY_PORT: new URL(web.proxyUrl).port,
      APIFY_PROXY_PASSWORD: 'hush',
      APIFY_PROXY_STATUS_URL: 'http://status.example',
    };
    const { run } = await runToEnd({
      websites,
      proxyConfiguration: { useApifyProxy: true, apifyProxyGroups: ['DC'] },
    });
    const login = expect.stringMatching(/^groups-DC,session-\w+:hush$/);
    expect([...logins]).toEqual([login, login]);
    expect(run.log).not.toContain('hush');
  });

  it.each([
    [{}, 'No list was given. Fill in "websites", "file" or "datasetId".'],
    [{ datasetId: 'typo' }, 'Cannot read dataset typo: there is no such dataset. Check "datasetId".'],
    [{ file: '/etc/hostname' }, '"file": upload a file, or give a link that starts with https://'],
  ])('fails %j with a status message', async (input, message) => {
    const run = platform.api.startRun(input);
    expect(await platform.api.ended(run)).toBe('FAILED');
    expect(run.messages).toEqual([message]);
  });
});

describe('a start with no arguments', () => {
  it('runs the input in the storage folder', async () => {
    const cwd = tempFolder();
    const [store, dataset] = [
      join(cwd, 'storage/key_value_stores/default'),
      join(cwd, 'storage/datasets/default'),
    ];
    mkdirSync(store, { recursive: true });
    writeFileSync(join(cwd, 'leads.csv'), `name;site\nBakery;${shop('bakery-wexcombe.com')}\nNone;\n`);
    writeFileSync(join(store, 'INPUT.json'), JSON.stringify({ file: 'leads.csv', ...platform.viaWeb }));

    const { code, stderr } = await runCli([], { cwd, env: { npm_lifecycle_event: 'start' } });
    expect({ code, stderr }).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('1 of 2 rows. See RESULTS.csv'),
    });
    const items = readdirSync(dataset).map((name) => JSON.parse(readFileSync(join(dataset, name), 'utf8')));
    expect(gists(items)).toEqual(['info@bakery-wexcombe.com', 'empty']);
    expect(readFileSync(join(store, 'RESULTS.csv'), 'utf8')).toContain(
      'Bakery;bakery-wexcombe.com;info@bakery-wexcombe.com',
    );
  });
});
