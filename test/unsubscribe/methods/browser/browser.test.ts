import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { unsubscribeInBrowser } from '../../../../src/unsubscribe/methods/browser/browser.js';
import { Network } from '../../../../src/unsubscribe/network/network.js';
import { tempFolder } from '../../../support/cli.js';
import { ADA } from '../../support/letters.js';
import { startSenders } from '../../support/senders.js';

const senders = await startSenders();
afterAll(senders.stop);

const DONE = 'You have been unsubscribed.';
const form = (fields: string) => `<form method="post">${fields}</form>`;
const box = (name: string, label: string, extra = '') =>
  `<label><input type="checkbox" name="${name}" ${extra}>${label}</label>`;
const posts = (url: string) =>
  senders.hitsOn(url).flatMap(({ method, body }) => (method === 'POST' ? [body] : []));
const site = (page: string, reply: string | number = DONE) =>
  senders.link(({ method }) => (method === 'POST' ? reply : page));

async function visit(links: string[], { network = senders.network, limitMs = 90_000 } = {}) {
  const tracePath = join(tempFolder(), 'traces', 'trace.zip');
  const outcome = await unsubscribeInBrowser(network, { links, address: ADA, tracePath, limitMs });
  return { ...outcome, hasTrace: existsSync(tracePath) };
}

describe('landing pages', () => {
  it.each([
    [
      'a filled-in address',
      form(
        '<input type="email" name="e" value="kept@mailbox.test"><input type="submit" value="Unsubscribe">',
      ),
      'e=kept%40mailbox.test',
    ],
    [
      'an empty address, a honeypot and a sign-up form',
      form('Subscribe! Unsubscribe at any time. <input type="email" name="join"><button>Submit</button>') +
        form(`Your address, to unsubscribe: <div style="position:absolute;left:-5000px"><input type="email" name="trap"></div>
          <div style="height:0;overflow:hidden"><input type="email" name="pit"></div>
          <input name="email"><button>Submit</button>`),
      'trap=&pit=&email=ada%40mailbox.test',
    ],
    [
      'a box for each type and one for all, under a cookie banner',
      `<div id="cookie-bar" style="position:fixed;inset:0;background:#fff"><button>Opt out of all</button></div>` +
        form(
          `${box('tips', 'Tips', 'checked')}${box('all', 'Unsubscribe me from all mailing lists', 'hidden')}<button>Update</button>`,
        ),
      'tips=on&all=on',
      'Your preferences have been saved.',
    ],
    [
      'topics only',
      form(`Emails: ${box('a', 'Tips', 'checked')}${box('b', 'Deals', 'checked')}<button>Save</button>`),
      '',
    ],
    [
      'topics without label elements',
      form(`Your emails. Clear them to unsubscribe.<br><input type="checkbox" name="a" checked> Tips<br>
        <input type="checkbox" name="b"> <b>Deals</b><br><button>Save</button>`),
      '',
    ],
    [
      'toggles, and a scripted button for all behind a dialog',
      `${box('a', 'Deals', 'checked')}<button>Save Preferences</button><button>No, keep me subscribed</button>
       <button onclick="confirm('Sure?') && fetch('', { method: 'POST', body: 'all' }).then(() => document.body.innerText = '${DONE}')">Opt Out of All Emails</button>`,
      'all',
    ],
  ])('leaves by %s', async (_name, page, sent, reply = DONE) => {
    const url = site(page, reply);
    expect(await visit([url])).toEqual({
      status: 'success',
      detail: `The page said: "${reply}"`,
      hasTrace: false,
    });
    expect(posts(url)).toEqual([sent]);
  });

  it('goes from a dead link to the next, and on through a second page', async () => {
    const second = senders.link(DONE);
    const first = senders.link(`<a href="${second}" target="_blank">Hier abmelden</a>`);
    expect(await visit([senders.link(404), first])).toMatchObject({ status: 'success' });
  });
});

describe('without evidence', () => {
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
    const outcome = await visit([senders.link('<script>for (;;);</script>')], { limitMs: 10_000 });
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
