import { expect, test as base } from 'vitest';
import { Engine, lookUp, OutageError } from '../../../../src/emails/index.js';
import { crawlOptionsSchema } from '../../../../src/emails/options.js';
import { startDns, type Zone } from '../../../support/dns.js';
import { link, mailto, page, Web } from '../../../support/web.js';

const test = base.concurrent;
const hosts = (length: number) => Array.from({ length }, (_, index) => `shop-${index}-tillbrook.com`);
const addressesOf = (names: string[]) => names.map((host) => `info@${host}`);

/** True for the first `most` calls in each window. */
function allowance(most: number, windowMs: number) {
  let [endMs, used] = [0, 0];
  return () => {
    if (Date.now() > endMs) [endMs, used] = [Date.now() + windowMs, 0];
    return ++used <= most;
  };
}

interface Scene {
  zone?: Zone;
  interfere?: Parameters<typeof startDns>[1];
  admits?: () => boolean;
  viaProxy?: boolean;
  options?: object;
}

/** Looks the sites up at once. They are all on one server. */
async function searchAll(
  names: string[],
  { zone, interfere, admits = () => true, viaProxy, options }: Scene,
) {
  const [web, dns] = [
    await Web.start(),
    await startDns(zone ?? { '*': { A: '127.0.0.1', ttl: 300 } }, interfere),
  ];
  web.generate = (host) => ({
    '/': () => (admits() ? page(link('/contact')) : 429),
    '/contact': page(mailto(`info@${host}`)),
  });
  const notices: string[] = [];
  const given = { browser: false, allowPrivate: true, parseThreads: 0, dnsServer: dns.address, ...options };
  const engine = await Engine.open(
    crawlOptionsSchema.parse({ ...given, proxy: viaProxy ? [web.proxyUrl] : [] }),
    {
      onNotice: (notice) => notices.push(notice),
    },
  );
  const urlOf = (host: string) => (viaProxy ? `https://${host}` : web.proxyUrl.replace('127.0.0.1', host));
  try {
    const rows = await Promise.all(names.map((host) => lookUp(urlOf(host), { engine })));
    return {
      rows,
      gists: rows.map((row) => row.best_email ?? row.email_reason),
      notices,
      queries: dns.queries,
    };
  } finally {
    await Promise.all([engine.close(), web.close(), dns.close()]);
  }
}

test('a name is asked for once while its answer holds', async () => {
  const [web, dns] = [
    await Web.start(),
    await startDns({ 'kept.com': { A: '127.0.0.1', ttl: 300 }, '*': { A: '127.0.0.1' } }),
  ];
  web.generate = () => ({ '/': page('') });
  const engine = await Engine.open(crawlOptionsSchema.parse({ allowPrivate: true, dnsServer: dns.address }));
  for (const host of ['kept.com', 'fleeting.com', 'kept.com', 'fleeting.com'])
    await lookUp(web.proxyUrl.replace('127.0.0.1', host), { engine });
  await Promise.all([engine.close(), web.close(), dns.close()]);
  expect(dns.queries).toEqual(['A kept.com', 'A fleeting.com', 'A fleeting.com']);
});

test.for([
  ['drops', 'silent', 20, 1000],
  ['refuses', 'refused', 40, 5000],
] as const)('a DNS server that %s what passes its limit costs no row', async ([, fate, most, windowMs]) => {
  const allows = allowance(most, windowMs);
  const { gists, notices } = await searchAll(hosts(70), { interfere: () => (allows() ? undefined : fate) });
  expect(gists).toEqual(addressesOf(hosts(70)));
  expect(notices.filter((notice) => notice.includes('limits how fast'))).toEqual([
    expect.stringContaining('--dns-server'),
  ]);
});

test('a DNS server that fails every name stops the search', async () => {
  const scene = { zone: { '*': 'servfail' as const }, options: { outageWait: 1 } };
  await expect(searchAll(hosts(2), scene)).rejects.toThrow(OutageError);
});

test("a VPN's made-up addresses settle nothing, and are named once", async () => {
  const scene = { zone: { '*': { A: '198.18.0.7' } }, options: { allowPrivate: false } };
  const { rows, notices } = await searchAll(hosts(3), scene);
  expect(rows.map((row) => row.email_warnings)).toEqual(Array(3).fill(['in_doubt']));
  expect(notices).toEqual([expect.stringContaining('VPN')]);
});

test.for([false, true])(
  'a shared server that admits 4 a second costs no row (through a proxy: %s)',
  async (viaProxy) => {
    const { gists, notices } = await searchAll(hosts(20), { admits: allowance(4, 1000), viaProxy });
    expect(gists).toEqual(addressesOf(hosts(20)));
    expect(notices).toEqual([expect.stringContaining('A server that many of these sites share')]);
  },
);

test('a lone site that always says 429 is left in doubt', async () => {
  const { rows, notices } = await searchAll(hosts(1), { admits: () => false });
  expect(rows).toMatchObject([{ email_reason: 'http_429', email_warnings: ['in_doubt'] }]);
  expect(notices).toEqual([]);
});
