import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { type AddressInfo, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { selfSigned } from '../../support/certificate.js';
import { startDns } from '../../support/dns.js';
import { gist, List } from '../../support/lists.js';
import { startSocks } from '../../support/socks.js';
import { mailto, page, RENDERS_ADDRESS, Web } from '../../support/web.js';

let web: Web;
let dns: Awaited<ReturnType<typeof startDns>>;
let port: string;

beforeAll(async () => {
  web = await Web.start();
  port = new URL(web.proxyUrl).port;
  dns = await startDns({
    'inside-marlpit.com': { A: '127.0.0.1' },
    'rendered-marlpit.com': { A: '127.0.0.1' },
    'broken-marlpit.com': 'servfail',
    'www.broken-marlpit.com': 'servfail',
  });
  web.site('inside-marlpit.com', { '/': page(mailto('info@inside-marlpit.com')) });
  web.site('rendered-marlpit.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' });
  web.site('127.0.0.1', { '/': page(mailto('info@marlpit.com')) });
});
afterAll(async () => {
  dns.close();
  await web.close();
});

test('no cell and no name leads to a private address, until --allow-private', async () => {
  const hosts = ['inside-marlpit.com', 'rendered-marlpit.com', '127.0.0.1', '0x7f.1'];
  const list = new List(hosts.map((host) => `http://${host}:${port}/`));
  expect((await list.run(['--dns-server', dns.address])).map(gist)).toEqual(Array(4).fill('private_address'));
  expect(web.requests).toEqual([]);

  expect((await list.run(['--dns-server', dns.address, '--allow-private'])).map(gist)).toEqual([
    'info@inside-marlpit.com',
    'info@rendered-marlpit.com',
    'info@marlpit.com',
    'info@marlpit.com',
  ]);
});

test('with a proxy, neither crawler looks a name up', async () => {
  dns.queries.length = 0;
  const rows = await new List(['inside-marlpit.com', 'rendered-marlpit.com'], web).run([
    '--dns-server',
    dns.address,
  ]);
  expect(rows.map(gist)).toEqual(['info@inside-marlpit.com', 'info@rendered-marlpit.com']);
  expect(dns.queries).toEqual([]);
});

test('proxies get their login, and a dead one among them costs no row', async () => {
  const dead = await Web.start();
  await dead.close();
  const logins = new Set<string | undefined>();
  web.generate = (host) => ({
    '/': ({ request }) => (logins.add(request.headers['proxy-authorization']), page(mailto(`info@${host}`))),
  });
  const list = new List(Array.from({ length: 6 }, (_, index) => `http://rota-${index}.com`));
  const rows = await list.run([
    '--proxy',
    dead.proxyUrl,
    '--proxy',
    web.proxyUrl.replace('//', '//ann:p%40ss@'),
  ]);
  expect(rows.map((row) => row.email_status)).toEqual(Array(6).fill('found'));
  expect([...logins]).toEqual([`Basic ${btoa('ann:p@ss')}`]);
});

test('one host gets two requests at a time, and rows with one site share a crawl', async () => {
  const host = web.site('busy-marlpit.com', {
    '*': { body: page(mailto('info@busy-marlpit.com')), delayMs: 100 },
  });
  const branches = Array.from({ length: 12 }, (_, index) => `https://${host}/branch/${index}`);
  const rows = await new List([...branches, `${host}/branch/0/?utm_source=maps`], web).run();
  expect(rows.map(gist)).toEqual(Array(13).fill('info@busy-marlpit.com'));
  expect(web.mostAtOnce.get(host)).toBe(2);
  expect(web.pathsOf(host)).toHaveLength(12);
});

test('a wait for a retry holds no slot', async () => {
  web.site('flaky-marlpit.com', { '/': ({ attempt }) => (attempt < 3 ? 503 : page('')) });
  await new List(['https://flaky-marlpit.com', 'rota-9.com'], web).run(['--concurrency', '1']);
  expect(web.requests.at(-1)).toBe('https://flaky-marlpit.com/');
});

test.concurrent('a missing name, a failing name and a closed port each have their reason', async () => {
  const closed = await Web.start();
  await closed.close();
  const list = new List(['missing-marlpit.com', 'broken-marlpit.com', closed.proxyUrl]);
  const rows = await list.run(['--dns-server', dns.address, '--allow-private']);
  expect(rows.map(gist)).toEqual(['dns_not_found', 'dns_error', 'connection_failed']);
});

test.concurrent('a SOCKS proxy serves both crawlers, and a dead one is named', async () => {
  const socks = await startSocks(web);
  web.site('old-marlpit.com', { '/': page(mailto('info@old-marlpit.com')) }, { without: 'https' });
  const list = new List(['old-marlpit.com', 'rendered-marlpit.com']);
  const flags = ['--proxy', socks.url, '--dns-server', dns.address];
  expect((await list.run(flags)).map(gist)).toEqual(['info@old-marlpit.com', 'info@rendered-marlpit.com']);
  socks.close();
  expect((await list.start([...flags, '--fresh', '--outage-wait', '1']).done).stderr).toContain(
    'The proxy takes no connection',
  );
});

test.concurrent('a site whose https is certified for another is read over http', async () => {
  const secure = createServer(selfSigned(), (_, response) =>
    response.end(page(mailto('someone.else@gmail.com'))),
  );
  // One port for both schemes: a TLS handshake starts with the byte 22.
  const server = createTcpServer((socket) =>
    socket.once('readable', () => {
      const first = socket.read(1);
      socket.unshift(first);
      if (first[0] === 22) secure.emit('connection', socket);
      else socket.resume().end(`HTTP/1.1 200 OK\r\n\r\n${page(mailto('info@inside-marlpit.com'))}`);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const list = new List([`https://inside-marlpit.com:${(server.address() as AddressInfo).port}`]);
  const env = { NODE_EXTRA_CA_CERTS: join(list.folder, 'ca.pem') };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, selfSigned().cert);
  const [row] = await list.run(['--allow-private', '--dns-server', dns.address], { env });
  server.close();
  expect(row?.emails).toEqual(['info@inside-marlpit.com']);
});

test.concurrent(
  'a trusted certificate gives no warning, and a port without TLS falls back to http',
  async () => {
    const server = createServer(selfSigned(), (_, response) =>
      response.end(page(mailto('info@marlpit.com'))),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const list = new List([`127.0.0.1:${(server.address() as AddressInfo).port}`, `127.0.0.1:${port}`]);
    const env = { NODE_EXTRA_CA_CERTS: join(list.folder, 'ca.pem') };
    writeFileSync(env.NODE_EXTRA_CA_CERTS, selfSigned().cert);
    expect(await list.run(['--allow-private'], { env })).toMatchObject([
      { email_url: expect.stringMatching(/^https:/), email_warnings: [] },
      { email_url: expect.stringMatching(/^http:/) },
    ]);
    server.close();
  },
);
