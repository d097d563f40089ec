import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { bodyChunks } from '../../../src/server/guards/body-size.js';
import { LIMITS } from '../../../src/server/limits.js';
import { serveOptionsSchema } from '../../../src/server/options.js';
import { parseOptions } from '../../../src/shared/parse-options.js';
import { type Client, heldSites, TOKEN, useServer } from '../serving.js';

/** `fetch` sets `Host` and `Content-Length` itself. This sends them as given, and no body. */
async function statusOf(
  { url }: Client,
  method: string,
  path: string,
  headers: Record<string, string | number>,
) {
  const outgoing = request(new URL(path, url), { method, headers, agent: false });
  outgoing.on('error', () => undefined).flushHeaders();
  const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
  outgoing.destroy();
  return response.statusCode;
}

describe('on loopback', () => {
  const scene = useServer();
  const { api } = scene;

  test.each<[string, Record<string, string>, number]>([
    ['/v1/jobs', { host: 'localhost:1' }, 200],
    ['/v1/jobs', { host: 'rebound.example' }, 403],
    ['/', { host: '127.0.0.1.rebound.example' }, 403],
    ['/v1/jobs', { origin: 'https://other.example' }, 403],
    ['/v1/jobs', { origin: 'http://127.0.0.1:1' }, 403],
    ['/mcp', { origin: 'null' }, 403],
    ['/v1/lookup?website=shop.com', { 'sec-fetch-site': 'cross-site' }, 403],
    ['/v1/lookup?website=shop.com', { referer: 'https://other.example/' }, 403],
    ['/lists', { 'sec-fetch-site': 'cross-site' }, 200],
    ['/assets/server/server.js', {}, 404],
  ])('%s with %j gets %i', async (path, headers, status) => {
    expect(await statusOf(api, 'GET', path, headers)).toBe(status);
    expect(scene.web.requests).toEqual([]);
  });

  test('a private site or webhook is never asked', async () => {
    const { proxyUrl, requests } = scene.web;
    expect((await api.get(`/v1/lookup?website=${proxyUrl}`)).email_reason).toBe('private_address');
    const { body } = await api.call('POST', '/v1/jobs', { websites: ['shop.com'], webhook: proxyUrl });
    expect(body.error.cause).toMatch(/private network/);
    expect(requests).toEqual([]);
  });

  test('a body past its limit is refused before it is sent, or when it gets there', async () => {
    const json = { 'content-type': 'application/json', 'content-length': LIMITS.bodyBytes + 1 };
    expect(await statusOf(api, 'POST', '/v1/jobs', { 'content-length': LIMITS.fileBytes + 1 })).toBe(413);
    for (const path of ['/v1/jobs', '/mcp']) expect(await statusOf(api, 'POST', path, json)).toBe(413);
    const undeclared = new Request(api.url, { method: 'POST', body: 'eleven long' });
    await expect(bodyChunks(undeclared, 10).next()).rejects.toMatchObject({ status: 413 });
  });

  test('a look-up past the limit gets a 429, and callers who hang up free their places', async () => {
    const { hosts } = heldSites(scene.web, 'busy', LIMITS.lookUpsAtOnce + 1);
    const callers = hosts.map(() => new AbortController());
    const calls = hosts.map((host, n) =>
      api.fetch(`/v1/lookup?website=${host}`, { signal: callers[n]!.signal }),
    );
    const first = await Promise.race(calls);
    expect([first.status, first.headers.get('retry-after')]).toEqual([429, '1']);
    for (const caller of callers) caller.abort();
    await Promise.allSettled(calls);
    await expect
      .poll(() => api.get('/v1/lookup?website=shop.com'))
      .toHaveProperty('best_email', 'info@shop.com');
  });

  test('jobs wait their turn, and one past the limit gets a 429', async () => {
    const [last, ...hosts] = heldSites(
      scene.web,
      'queued',
      LIMITS.runningJobs + LIMITS.waitingJobs + 1,
    ).hosts;
    const ids = [];
    for (const host of hosts) ids.push(await api.start({ websites: [host] }));
    expect((await api.call('POST', '/v1/jobs', { websites: [last] })).status).toBe(429);
    await api.until(ids[LIMITS.runningJobs]!, { state: 'queued' });
    await api.call('DELETE', `/v1/jobs/${ids[0]}`);
    await api.until(ids[LIMITS.runningJobs]!, { state: 'running' });
    expect((await api.call('POST', `/v1/jobs/${ids.at(-1)}/pause`)).body.state).toBe('paused');
  });
});

describe('with a token', () => {
  const { api } = useServer({ token: TOKEN });

  test.each(['/', '/v1/jobs', '/openapi.json', '/mcp', '/app/jobs/abc/rows'])('%s needs it', async (path) => {
    for (const headers of [{}, { authorization: 'Bearer wrong' }, { cookie: `leadsieve_session=${TOKEN}` }])
      expect(await statusOf(api, 'GET', path, headers as never)).toBe(401);
  });

  test('it admits any name for the server, but no foreign page', async () => {
    const headers = { authorization: `Bearer ${TOKEN}`, host: 'leads.example' };
    expect(await statusOf(api, 'GET', '/v1/jobs', headers)).toBe(200);
    expect(await statusOf(api, 'GET', '/v1/jobs', { ...headers, origin: 'https://other.example' })).toBe(403);
  });

  test('no address but loopback is taken without it', () => {
    expect(() => parseOptions(serveOptionsSchema, { host: '0.0.0.0' })).toThrow(/--host: .*LEADSIEVE_TOKEN/);
    expect(() => parseOptions(serveOptionsSchema, { token: 'short' })).toThrow(/at least 16/);
  });
});
