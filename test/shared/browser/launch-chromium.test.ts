import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';
import { launchChromium } from '../../../src/shared/browser/launch-chromium.js';

const ACCOUNT = `navigator.userAgentData.getHighEntropyValues(['fullVersionList'])
  .then((hints) => ({ hints, userAgent: navigator.userAgent, platform: navigator.platform }))`;
const folder = mkdtempSync(join(tmpdir(), 'launch-'));
const signalListeners = () => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.listenerCount(name));
const listenersBefore = signalListeners();
let headers: IncomingHttpHeaders;
const server = createServer((request, response) => {
  if (request.url === '/') headers = request.headers;
  response.writeHead(200, { 'content-type': 'text/html' }).end('Hello');
});
let context: BrowserContext;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const executablePath = join(folder, 'chromium');
  writeFileSync(executablePath, `#!/bin/sh\nenv > ${folder}/env\nexec "${await findChromium()}" "$@"`, {
    mode: 0o755,
  });
  vi.stubEnv('LEADSIEVE_KEY', 'secret');
  context = await launchChromium(join(folder, 'profile'), {
    executablePath,
    env: { ADDED: 'yes' },
    userAgent: 'Mozilla/5.0 (Macintosh) Chrome/107.0.0.0',
    args: ['--user-agent=Mozilla/5.0 (Macintosh) Chrome/107.0.0.0'],
  });
});

afterAll(async () => {
  await context.close();
  server.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test("the browser's environment holds none of leadsieve's variables", () => {
  const env = readFileSync(join(folder, 'env'), 'utf8');
  expect(env).toContain('ADDED=yes');
  expect(env).not.toContain('LEADSIEVE_');
});

test('no signal handler is added', () => expect(signalListeners()).toEqual(listenersBefore));

test('headers, page and worker give one account of the browser, and none says "Headless"', async () => {
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const account = await page.evaluate<{ userAgent: string; platform: string }>(ACCOUNT);
  const inWorker = await page.evaluate(
    (code) =>
      new Promise((resolve) => {
        new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
      }),
    `${ACCOUNT}.then((account) => postMessage(account))`,
  );
  const major = Number.parseInt(context.browser()!.version());

  expect(JSON.stringify([headers, account])).not.toMatch(/headless/i);
  expect(inWorker).toEqual(account);
  expect(headers['user-agent']).toBe(account.userAgent);
  expect(account.userAgent).toContain(` Chrome/${major}.0.0.0 `);
  expect(headers['sec-ch-ua']).toContain(`"Chromium";v="${major}"`);
  expect(headers['accept-language']).toMatch(/^\w\w/);
  for (const told of [account.userAgent, headers['sec-ch-ua-platform']])
    expect(told).toMatch(new RegExp(account.platform.slice(0, 3), 'i'));
});
