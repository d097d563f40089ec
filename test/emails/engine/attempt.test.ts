import { expect, test as base } from 'vitest';
import { findEmails, openFinder, OutageError } from '../../../src/index.js';
import { gist, List } from '../../support/lists.js';
import { link, mailto, page, RENDERS_ADDRESS, Web } from '../../support/web.js';
import { runHere } from '../job/run-here.js';

const hosts = (name: string, length: number) =>
  Array.from({ length }, (_, index) => `${name}-${index}-sedgemoor.com`);
const addressesOf = (names: string[]) => names.map((host) => `info@${host}`);
const ONE_BY_ONE = ['--concurrency', '2', '--no-browser'];

function routesOf(host: string) {
  if (host.startsWith('live'))
    return { '/': page(link('/contact')), '/contact': page(mailto(`info@${host}`)) };
  return host.startsWith('app') ? { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' } : undefined;
}

/** Each test waits through real retries, so each has its own web and they wait side by side. */
const test = base.extend<{ web: Web }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  web: async ({}, use) => {
    const web = await Web.start();
    web.generate = routesOf;
    await use(web);
    await web.close();
  },
}).concurrent;

/** Has the proxy fail once, when `isDue` first holds, and for `lastsMs`. */
function failWhen(web: Web, isDue: (host: string) => boolean, status: number, lastsMs?: number) {
  web.generate = (host) => {
    if (!isDue(host)) return routesOf(host);
    web.generate = routesOf;
    web.failsWith = status;
    setImmediate(() => web.hangUp());
    if (lastsMs) setTimeout(() => (web.failsWith = undefined), lastsMs);
    return undefined;
  };
}

test.for([
  ['https', 503],
  ['https', 403],
  ['https', 593],
  ['http', 429],
  ['http', 503],
] as const)(
  'over %s, a proxy that answers %i for longer than the retries costs no row',
  async ([scheme, status], { web }) => {
    const names = hosts('live', 8);
    failWhen(web, (host) => host === names[5], status, 5000);
    const rows = await runHere(new List(names.map((host) => `${scheme}://${host}/`)), web, ONE_BY_ONE);
    expect(rows.map((row) => row.email_url)).toEqual(names.map((host) => `${scheme}://${host}/contact`));
  },
);

test('a long outage stops the run, and leaves its rows undone', async ({ web }) => {
  const names = hosts('live', 8);
  const list = new List(names);
  failWhen(web, (host) => host === names[5], 503);
  await expect(runHere(list, web, [...ONE_BY_ONE, '--outage-wait', '1'])).rejects.toThrow(OutageError);
  web.failsWith = undefined;
  expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(names));
});

test('a dead proxy stops even a short list, and says so', async ({ web }) => {
  const list = new List(hosts('live', 2), web);
  await web.close();
  const { code, stderr } = await list.start(['--outage-wait', '1']).done;
  expect(code).toBe(1);
  expect(stderr).toMatch(/WARN +The proxy .* Waiting for it\.[^]*leadsieve: The proxy takes no connection/);
  await web.listen();
  expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(hosts('live', 2)));
});

test('a proxy that fails from the start is waited for', async ({ web }) => {
  failWhen(web, () => true, 502, 6000);
  expect((await runHere(new List(hosts('live', 6)), web)).map(gist)).toEqual(addressesOf(hosts('live', 6)));
});

test('when no site ever answers, the rows are in doubt, and the same command redoes them', async ({
  web,
}) => {
  const list = new List(hosts('live', 6), web);
  web.failsWith = 502;
  const { code, stdout } = await list.start(['--outage-wait', '1']).done;
  expect({ code, stdout }).toMatchObject({ code: 0, stdout: expect.stringContaining('6 rows in doubt') });
  web.failsWith = undefined;
  expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(hosts('live', 6)));
});

test.for([
  [502, 'connection_failed', 8],
  [503, 'connection_failed', 8],
  [593, 'dns_not_found', 2],
] as const)('behind a sound proxy, %i settles a dead domain', async ([status, reason, requests], { web }) => {
  web.unknownHostStatus = status;
  const list = new List([...hosts('live', 1), ...hosts('dead', 6)]);
  const rows = (await runHere(list, web, ['--concurrency', '1'])).slice(1);
  expect(rows.map((row) => [gist(row), row.email_warnings])).toEqual(Array(6).fill([reason, []]));
  await runHere(list, web);
  expect(web.misses).toBe(6 * requests);
});

test('a list of only dead sites is settled by the sites that answered in an earlier run', async ({ web }) => {
  web.unknownHostStatus = 593;
  const list = new List([...hosts('live', 1), ...hosts('dead', 6)]);
  await runHere(list, web, ['--limit', '1']);
  const rows = (await runHere(list, web)).slice(1);
  expect(rows.map((row) => [gist(row), row.email_warnings])).toEqual(Array(6).fill(['dns_not_found', []]));
});

test("a target that the proxy forbids is not the site's answer", async ({ web }) => {
  web.unknownHostStatus = 403;
  const [, row] = await runHere(new List([...hosts('live', 1), ...hosts('dead', 1)]), web);
  expect(row).toMatchObject({ email_reason: 'proxy_error', email_warnings: ['in_doubt'] });
});

test('a proxy that reaches no site is passed over, by the browser too', async ({ web }) => {
  const broken = await Web.start();
  const names = [...hosts('live', 4), ...hosts('app', 4)];
  const rows = await runHere(new List(names), web, ['--proxy', broken.proxyUrl]).finally(() =>
    broken.close(),
  );
  expect(rows.map(gist)).toEqual(addressesOf(names));
});

test('an outage in the middle of a render is waited out', async ({ web }) => {
  const names = [...hosts('live', 2), ...hosts('app', 1)];
  failWhen(web, () => web.pathsOf(names[2]!).length === 2, 502, 3000);
  expect((await runHere(new List(names), web)).map(gist)).toEqual(addressesOf(names));
  expect(web.misses).toBeGreaterThan(0);
});

test('a finder is of use again after an outage', async ({ web }) => {
  const finder = await openFinder({ proxy: [web.proxyUrl], outageWait: 1, parseThreads: 0 });
  await web.close();
  await expect(finder.find('live-sedgemoor.com')).rejects.toThrow(OutageError);
  await web.listen();
  expect(await finder.find('live-sedgemoor.com')).toMatchObject({ best_email: 'info@live-sedgemoor.com' });
  await finder.close();
});

test('an open stream gets its answers when no browser can start', async ({ web }) => {
  async function* sites() {
    yield 'app-sedgemoor.com';
    await new Promise(() => undefined);
  }
  const results = findEmails(sites(), {
    proxy: [web.proxyUrl],
    browserPath: process.execPath,
    parseThreads: 0,
  });
  expect((await results.next()).value).toMatchObject({ email_reason: 'browser_unavailable' });
  await results.return();
});
