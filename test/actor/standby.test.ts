import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Client, shopRoutes } from '../server/serving.js';
import { startCli, tempFolder } from '../support/cli.js';
import { Web } from '../support/web.js';

test("in Standby the Actor answers the readiness probe and look-ups, under its input's rules", async () => {
  const [web, cwd] = [await Web.start(), tempFolder()];
  onTestFinished(() => web.close());
  web.generate = shopRoutes;
  const store = join(cwd, 'storage/key_value_stores/default');
  mkdirSync(store, { recursive: true });
  const input = {
    browser: false,
    suppress: ['shop-quiet.com'],
    proxyConfiguration: { proxyUrls: [web.proxyUrl] },
  };
  writeFileSync(join(store, 'INPUT.json'), JSON.stringify(input));
  const env = { npm_lifecycle_event: 'start', APIFY_META_ORIGIN: 'STANDBY', ACTOR_WEB_SERVER_PORT: '0' };
  const { child, output } = startCli([], { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain('Serving look-ups');
  const api = new Client(/look-ups at (\S+)/.exec(output.stderr)![1]);

  const probe = await api.fetch('/', { headers: { 'x-apify-container-server-readiness-probe': '1' } });
  expect(probe.status).toBe(200);
  expect((await api.get('/v1/lookup?website=shop.com&token=for-the-platform')).best_email).toBe(
    'info@shop.com',
  );
  expect((await api.get('/v1/lookup?website=shop-quiet.com')).email_reason).toBe('suppressed');
  expect(web.pathsOf('shop-quiet.com')).toEqual([]);
  expect((await api.call('GET', '/v1/jobs')).status).toBe(404);
});
