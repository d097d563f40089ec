import { afterAll, beforeAll, expect } from 'vitest';
import { serveOptionsSchema } from '../../src/server/options.js';
import { type RunningServer, startServer } from '../../src/server/server.js';
import { createLog } from '../../src/shared/log.js';
import { tempFolder } from '../support/cli.js';
import { mailto, page, type Routes, Web } from '../support/web.js';

export const TOKEN = 'a-token-of-some-length';

/** The calls that a program would make. */
export class Client {
  constructor(
    public url = '',
    readonly headers: Record<string, string> = {},
  ) {}

  fetch(path: string, init: RequestInit = {}) {
    return fetch(new URL(path, this.url), { ...init, headers: { ...this.headers, ...init.headers } });
  }

  async call(method: string, path: string, body?: unknown) {
    const headers: Record<string, string> = body ? { 'content-type': 'application/json' } : {};
    const response = await this.fetch(path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text) };
  }

  async get(path: string) {
    return (await this.call('GET', path)).body;
  }

  async until(id: string, expected: object = { state: 'finished' }) {
    await expect
      .poll(() => this.get(`/v1/jobs/${id}`), { timeout: 60_000, interval: 30 })
      .toMatchObject(expected);
  }

  async start(list: object): Promise<string> {
    const { status, body } = await this.call('POST', '/v1/jobs', list);
    expect({ status, error: body.error }).toEqual({ status: 202, error: null });
    return body.id;
  }

  async run(list: object) {
    const id = await this.start(list);
    await this.until(id);
    return id;
  }

  results(id: string) {
    return this.get(`/v1/jobs/${id}/results?format=json`);
  }
}

/** A server in this process, which crawls only `web`. */
export function serve(web: Web, storageDir: string, flags: object = {}) {
  const options = { port: 0, proxy: [web.proxyUrl], browser: false, parseThreads: 0, storageDir, ...flags };
  return startServer(serveOptionsSchema.parse(options), createLog('off'));
}

/** One server and one invented internet for a test file. Any host that starts with `shop` shows `info@` itself. */
export function useServer(flags: object = {}) {
  const scene = { api: new Client(), storageDir: tempFolder() } as {
    api: Client;
    storageDir: string;
    web: Web;
  };
  let server: RunningServer;
  beforeAll(async () => {
    scene.web = await Web.start();
    scene.web.generate = shopRoutes;
    server = await serve(scene.web, scene.storageDir, flags);
    scene.api.url = server.url;
  });
  afterAll(() => Promise.all([server.close(), scene.web.close()]));
  return scene;
}

export const shopRoutes = (host: string): Routes | undefined =>
  host.startsWith('shop') ? { '/': page(mailto(`info@${host}`)) } : undefined;

/** Sites that keep their answer back until `release`. */
export function heldSites(web: Web, name: string, count: number) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const hosts = Array.from({ length: count }, (_, n) => `${name}-${n}.com`);
  for (const host of hosts) {
    web.site(host, {
      '/': ({ response }) =>
        void released.then(() =>
          response.writeHead(200, { 'content-type': 'text/html' }).end(page(mailto(`info@${host}`))),
        ),
    });
  }
  return { hosts, release };
}
