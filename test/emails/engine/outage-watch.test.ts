import { expect, test as base } from 'vitest';
import { isSilence } from '../../../src/emails/engine/outage-watch.js';
import { failure } from '../../../src/emails/search/visit.js';
import { startDns } from '../../support/dns.js';
import { gist, List } from '../../support/lists.js';
import { mailto, page, Web } from '../../support/web.js';

const hosts = (name: string, length: number) =>
  Array.from({ length }, (_, index) => `${name}-${index}-sedgemoor.com`);

/** Each test waits through real retries, so each has its own web and they wait side by side. */
const test = base.extend<{ web: Web }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  web: async ({}, use) => {
    const web = await Web.start();
    web.generate = (host) => (host.startsWith('live') ? { '/': page(mailto(`info@${host}`)) } : undefined);
    await use(web);
    await web.close();
  },
}).concurrent;

test('a lost network stops the run, and leaves its rows undone', async ({ web }) => {
  const list = new List(['live-first.com', 'live-last.com', ...hosts('live', 40)], web);
  await list.run(['--limit', '2']);
  web.isCutOff = true;
  const { code, stderr } = await list.start().done;
  expect(code).toBe(1);
  expect(stderr).toMatch(/leadsieve: The network or the proxy seems to be down/);

  web.isCutOff = false;
  expect((await list.run()).map((row) => row.email_status)).toEqual(Array(42).fill('found'));
});

test('a dead proxy stops even a short list', async ({ web }) => {
  const list = new List(hosts('live', 2), web);
  await web.close();
  const { code, stderr } = await list.start().done;
  expect(code).toBe(1);
  expect(stderr).toMatch(/The proxy takes no connection/);

  await web.listen();
  expect((await list.run()).map((row) => row.email_status)).toEqual(['found', 'found']);
});

test('a DNS server that fails every name stops the run', async () => {
  const names = hosts('live', 25).map((host) => `shop.${host}`);
  const dns = await startDns(Object.fromEntries(names.map((name) => [name, 'servfail' as const])));
  const { code, stderr } = await new List(names).start(['--dns-server', dns.address]).done;
  dns.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(/DNS does not answer/);
});

test('a list of truly dead sites finishes, and so does its retry', async ({ web }) => {
  const list = new List([...hosts('live', 1), ...hosts('dead', 45)], web);
  for (const flags of [[], ['--retry-errors']]) {
    expect((await list.run(flags)).slice(1).map(gist)).toEqual(Array(45).fill('connection_failed'));
  }
});

test("a host's error shows that the network works, and a refused address does not", () => {
  expect(isSilence(failure('http_500'))).toBe(false);
  expect(isSilence(failure('private_address'))).toBe(true);
});
