import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebhookCaller } from '../../../src/server/jobs/webhook.js';
import { createLog } from '../../../src/shared/log.js';
import { startCli, tempFolder } from '../../support/cli.js';
import { startDns } from '../../support/dns.js';
import { Web } from '../../support/web.js';
import { Client, heldSites, serve, shopRoutes } from '../serving.js';

/** Answers with each of `statuses` in turn, and then with 200. */
async function startReceiver(...statuses: number[]) {
  const calls: { signature: string; body: string }[] = [];
  const server = createServer(async (request, response) => {
    calls.push({ signature: String(request.headers['leadsieve-signature']), body: await text(request) });
    response.writeHead(statuses.shift() ?? 200, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { calls, port: (server.address() as AddressInfo).port };
}

test('after SIGKILL every job goes on with no row lost or doubled, and its webhook is called', async () => {
  const [web, receiver, storageDir] = [await Web.start(), await startReceiver(302), tempFolder()];
  onTestFinished(() => web.close());
  web.generate = shopRoutes;
  const flags = [
    '--port',
    '0',
    '--no-browser',
    '--allow-private',
    '--proxy',
    web.proxyUrl,
    '--storage-dir',
    storageDir,
  ];
  const first = startCli(['serve', ...flags]);
  onTestFinished(() => void first.child.kill('SIGKILL'));
  await expect.poll(() => first.output.stdout, { timeout: 60_000 }).toContain('http://');
  const api = new Client(/http:\S+/.exec(first.output.stdout)![0]);

  const { hosts, release } = heldSites(web, 'held', 4);
  const websites = [hosts[0]!, 'shop-a.com', 'shop-b.com', hosts[1]!, 'shop-a.com'];
  const webhook = `http://127.0.0.1:${receiver.port}/done`;
  const { id, webhook_secret } = (await api.call('POST', '/v1/jobs', { websites, webhook })).body;
  const [other, paused] = [
    await api.start({ websites: [hosts[2]] }),
    await api.start({ websites: [hosts[3]] }),
  ];
  await api.call('POST', `/v1/jobs/${paused}/pause`);
  await api.until(id, { done: 2 });
  first.child.kill('SIGKILL');
  await first.done;
  release();

  const second = await serve(web, storageDir, { allowPrivate: true });
  api.url = second.url;
  await Promise.all([api.until(id), api.until(other), api.until(paused, { state: 'paused' })]);
  const rows: { best_email: string }[] = await api.results(id);
  expect(rows.map((row) => row.best_email)).toEqual(websites.map((host) => `info@${host}`));
  expect(web.pathsOf('shop-a.com')).toEqual(['/']);

  await expect.poll(() => receiver.calls.length, { timeout: 20_000 }).toBe(2);
  const { signature, body } = receiver.calls[1]!;
  const [, time, digest] = /^t=(\d+),v1=(.+)$/.exec(signature)!;
  expect(digest).toBe(createHmac('sha256', webhook_secret).update(`${time}.${body}`).digest('hex'));
  expect(JSON.parse(body)).toMatchObject({ event: 'job.finished', id, found: 4 });
  await second.close();

  const stricter = await serve(web, storageDir);
  onTestFinished(() => stricter.close());
  const refusal = await new Client(stricter.url).call('POST', `/v1/jobs/${paused}/resume`);
  expect(refusal.body.error.cause).toMatch(/--allow-private/);
});

test('a webhook whose name leads to a private address is not called', async () => {
  const [dns, receiver] = [await startDns({ 'hooks.example': { A: '127.0.0.1' } }), await startReceiver()];
  onTestFinished(() => void dns.close());
  const [log, stopper, warnings] = [createLog('off'), new AbortController(), [] as string[]];
  log.warning = (line) => void (warnings.push(line), stopper.abort());
  const caller = new WebhookCaller({ allowPrivate: false, dnsServer: dns.address }, log);
  const call = caller.call(
    { url: `http://hooks.example:${receiver.port}/`, secret: 's' },
    {},
    stopper.signal,
  );
  await expect(call).rejects.toThrow(/aborted/);
  expect([warnings, receiver.calls]).toEqual([[expect.stringContaining('has a private address')], []]);
});

test("a job's end is shown and called in, even when it cannot be written down", async () => {
  const [web, receiver, storageDir] = [await Web.start(), await startReceiver(), tempFolder()];
  const server = await serve(web, storageDir, { allowPrivate: true });
  onTestFinished(() => Promise.all([server.close(), web.close()]).then());
  const [api, { hosts, release }] = [new Client(server.url), heldSites(web, 'held', 1)];
  const id = await api.start({ websites: hosts, webhook: `http://127.0.0.1:${receiver.port}/` });
  mkdirSync(join(storageDir, 'jobs', id, 'order.json.draft', 'in the way'), { recursive: true });
  release();
  await expect.poll(() => receiver.calls.length, { timeout: 20_000 }).toBe(1);
  await api.until(id);
});
