import { once } from 'node:events';
import { constants, createSecureServer, type Http2ServerRequest } from 'node:http2';
import { createServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Finder, openFinder } from '../../../../src/index.js';
import { selfSigned } from '../../../support/certificate.js';
import { link, mailto, page } from '../../../support/web.js';

const ADDRESS = 'info@ferrowby.com';
let finder: Finder;
beforeAll(async () => {
  finder = await openFinder({ allowPrivate: true, browser: false, parseThreads: 0 });
});
afterAll(() => finder.close());

async function search(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const result = await finder.find(`https://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  server.close();
  return result.best_email;
}

const namesIn = ({ rawHeaders }: Pick<Http2ServerRequest, 'rawHeaders'>) =>
  rawHeaders.filter((_, at) => at % 2 === 0);

test("HTTP/2 is spoken where it is offered, on one connection and in Chrome's order", async () => {
  const requests: Http2ServerRequest[] = [];
  let sessions = 0;
  const server = createSecureServer({ ...selfSigned(), allowHTTP1: true }, (request, response) => {
    requests.push(request);
    response.writeHead(200, {
      'content-type': 'text/html',
      'content-encoding': 'gzip',
      'set-cookie': 'seen=1',
    });
    response.end(gzipSync(page(request.url === '/' ? link('/contact') : mailto(ADDRESS))));
  }).on('session', () => sessions++);
  expect(await search(server)).toBe(ADDRESS);
  expect([sessions, ...requests.map(({ httpVersion }) => httpVersion)]).toEqual([1, '2.0', '2.0']);
  const names = namesIn(requests[1]!);
  expect(names.slice(0, 5)).toEqual([':method', ':authority', ':scheme', ':path', 'sec-ch-ua']);
  expect(names.slice(-3)).toEqual(['accept-language', 'cookie', 'priority']);
});

test("HTTP/1.1 has Chrome's order and case", async () => {
  let names: string[] = [];
  const server = createServer(selfSigned(), (request, response) => {
    names = namesIn(request);
    response.end(page(mailto(ADDRESS)));
  });
  expect(await search(server)).toBe(ADDRESS);
  expect(names.join(' ')).toBe(
    'Host Connection sec-ch-ua sec-ch-ua-mobile sec-ch-ua-platform Upgrade-Insecure-Requests User-Agent Accept ' +
      'Sec-Fetch-Site Sec-Fetch-Mode Sec-Fetch-User Sec-Fetch-Dest Accept-Encoding Accept-Language',
  );
});

test('a server that offers HTTP/2 and cannot speak it is read over HTTP/1.1', async () => {
  const server = createSecureServer({ ...selfSigned(), allowHTTP1: true }, (request, response) => {
    if (request.httpVersion === '2.0')
      request.stream.on('error', () => undefined).close(constants.NGHTTP2_HTTP_1_1_REQUIRED);
    else response.end(page(mailto(ADDRESS)));
  });
  expect(await search(server)).toBe(ADDRESS);
});

test('an HTTP/2 answer that breaks off is tried again, and one that is cut short by closing ends', async () => {
  let requests = 0;
  const other = await openFinder({ allowPrivate: true, browser: false, parseThreads: 0 });
  const server = createSecureServer({ ...selfSigned(), allowHTTP1: true }, (request, response) => {
    if (request.url === '/stuck') void other.close();
    else if (requests++ > 0) response.end(page(mailto(ADDRESS)));
    else response.write('<html><p>Wel', () => request.stream.session!.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  expect(await finder.find(origin)).toMatchObject({ best_email: ADDRESS });
  await expect(other.find(`${origin}/stuck`)).rejects.toThrow('closed');
  await other.close();
  server.close();
});
