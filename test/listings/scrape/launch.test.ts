import { Server } from 'proxy-chain';
import { expect, it, onTestFinished } from 'vitest';
import { idsIn, setUp } from './scene.js';

async function startProxy() {
  const asked: string[] = [];
  const server = new Server({
    host: '127.0.0.1',
    port: 0,
    prepareRequestFunction({ password, hostname, request }) {
      if (password === 'p@ss') asked.push(request.url ?? '');
      return { requestAuthentication: password !== 'p@ss' || hostname !== '127.0.0.1' };
    },
  });
  await server.listen();
  onTestFinished(() => server.close(true));
  return { asked, url: (password: string) => `http://me:${password}@127.0.0.1:${server.port}` };
}

it('sends every page through --proxy, as a browser that agrees with itself', async () => {
  const [scene, proxy] = [await setUp(1), await startProxy()];
  const identities = new Set<string>();
  scene.fault = (path, _, { headers }) => {
    if (path !== '/favicon.ico')
      identities.add(`${headers['user-agent']} ${headers['sec-ch-ua']} ${headers['sec-ch-ua-platform']}`);
  };
  const { stdout } = await scene.run('--proxy', proxy.url('p%40ss'));
  expect(idsIn(stdout)).toEqual(['7001']);
  expect(proxy.asked.filter((url) => !url.endsWith('.ico'))).toHaveLength(scene.requests.length);
  expect([...identities]).toEqual([
    expect.stringMatching(/^(?!.*Headless).*\bChrome\/(\d+)\..*"Chromium";v="\1"/),
  ]);
});

it('names a proxy that refuses, but not its password, and does not go around it', async () => {
  const [scene, proxy] = [await setUp(1), await startProxy()];
  const { code, stderr } = await scene.run('--proxy', proxy.url('secret'), '--retries', '0');
  expect([code, scene.requests]).toEqual([1, []]);
  expect(stderr).toMatch(/check the connection and --proxy/);
  expect(stderr).not.toContain('secret');
});
