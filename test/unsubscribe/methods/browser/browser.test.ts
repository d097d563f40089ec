import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { unsubscribeInBrowser } from '../../../../src/unsubscribe/methods/browser/browser.js';
import { Network } from '../../../../src/unsubscribe/network/network.js';
import { tempFolder } from '../../../support/cli.js';
import { ADA } from '../../support/letters.js';
import { startSenders } from '../../support/senders.js';

const senders = await startSenders();
afterAll(senders.stop);

const DONE = 'You have been unsubscribed.';
const form = (fields: string) => `<form method="post">${fields}</form>`;
const posts = (url: string) =>
  senders.hitsOn(url).flatMap(({ method, body }) => (method === 'POST' ? [body] : []));
const site = (page: string, reply: string | number = DONE) =>
  senders.link(({ method }) => (method === 'POST' ? reply : page));

async function visit(links: string[], { network = senders.network, limitMs = 90_000 } = {}) {
  const tracePath = join(tempFolder(), 'traces', 'trace.zip');
  const outcome = await unsubscribeInBrowser(network, { links, address: ADA, tracePath, limitMs });
  return { ...outcome, hasTrace: existsSync(tracePath) };
}

it('goes from a dead link to the next and through a second page, and leaves no trace or temporary file', async () => {
  const second = site(form('<input type="email" name="e"><button>Unsubscribe</button>'));
  const first = senders.link(`<a href="${second}" target="_blank">Hier abmelden</a>`);
  const temporary = tempFolder();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await visit([senders.link(404), first])).toEqual({
    status: 'success',
    detail: `The page said: "${DONE}"`,
    hasTrace: false,
  });
  expect(posts(second)).toEqual(['e=ada%40mailbox.test']);
  expect(readdirSync(temporary).filter((name) => name.startsWith('playwright'))).toEqual([]);
});

it('gives Chromium at most 30 seconds, and none of the secrets in the environment', async () => {
  const launch = vi.spyOn(chromium, 'launchPersistentContext').mockRejectedValue(new Error('Not now'));
  vi.stubEnv('LEADSIEVE_SECRET_KEY', 'the key');
  onTestFinished(() => (launch.mockRestore(), void vi.unstubAllEnvs()));
  await unsubscribeInBrowser(senders.network, { links: [senders.link()], address: ADA, tracePath: '' });
  const { timeout, env } = launch.mock.calls[0][1]!;
  expect(timeout).toBeLessThanOrEqual(30_000);
  expect(Object.keys(env!)).toContain('PATH');
  expect(Object.values(env!)).not.toContain('the key');
});

// These mostly wait for a page to say more, so they do it side by side.
describe.concurrent('without evidence', () => {
  it('does not take a plain 200 for success, and keeps a trace', async () => {
    const outcome = await visit([senders.link('Welcome to our shop.')]);
    expect(outcome.status).toBe('failed');
    expect(readFileSync(outcome.tracePath!, 'latin1')).toMatch(/^PK.*trace\.trace/s);
  });

  it('does not take "You are not unsubscribed" for success', async () => {
    const url = site(form('<button>Unsubscribe</button>'), 'You are not unsubscribed.');
    expect(await visit([url])).toMatchObject({ status: 'unconfirmed', hasTrace: true });
  });

  it('does not believe a page whose server refused', async () => {
    const url = site(
      `<button onclick="fetch('', { method: 'POST' }); document.body.innerText = '${DONE}'">Unsubscribe</button>`,
      500,
    );
    expect(await visit([url])).toMatchObject({ status: 'failed', detail: 'The page answered HTTP 500.' });
  });

  it('touches no password or payment form', async () => {
    const fields = ['<input type="password">', '<input autocomplete="cc-number">'];
    const url = site(
      fields.map((field) => form(`<input type="email">${field}<button>Unsubscribe</button>`)).join(''),
    );
    expect(await visit([url])).toMatchObject({ status: 'failed', detail: expect.stringMatching(/password/) });
    expect(posts(url)).toEqual([]);
  });

  it('gives up on a page that never yields', async () => {
    const outcome = await visit([senders.link('<script>for (;;);</script>')], { limitMs: 6500 });
    expect(outcome).toMatchObject({ status: 'failed', detail: 'The page did not finish in time.' });
  });
});

describe('the guard', () => {
  const port = senders.internalPort;
  const redirectTo = (location: string) =>
    senders.link((_hit, response) => void response.writeHead(302, { location }).end());

  it('stops a private link, a redirect to one, and a name that leads inward', async () => {
    const links = [
      `http://127.0.0.1:${port}/`,
      redirectTo(`https://127.0.0.1:${port}/`),
      redirectTo(`http://inward.test:${port}/`),
    ];
    expect(await visit(links)).toMatchObject({
      status: 'failed',
      detail: 'The link leads to a private address.',
    });
    expect(senders.hitsOn(links[2])).toHaveLength(1);
    expect(senders.state.internalConnections).toBe(0);
  });

  it("stops a page's own requests, frames and sockets", async () => {
    const url = senders.link(`<iframe src="https://localhost:${port}/"></iframe><script>
      Promise.allSettled([
        fetch('https://links.test:${port}/'), fetch('https://inward.test:${port}/'),
        new Promise((resolve) => (new WebSocket('wss://127.0.0.1:${port}/').onerror = resolve)),
      ]).then(() => document.body.append('You have been ' + 'unsubscribed.'))</script>`);
    expect(await visit([url])).toMatchObject({ status: 'success' });
    expect(senders.state.internalConnections).toBe(0);
  });

  it('checks the name in a certificate from the extra CA', async () => {
    const network = new Network({ ...senders.options, allowHosts: [`other.test:${senders.webPort}`] });
    const url = senders.link(DONE).replace('links', 'other');
    expect(await visit([url], { network })).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/CERT/),
    });
  });
});
