import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { LandingPage } from '../../../../src/unsubscribe/methods/browser/landing-page.js';
import { launchChromium } from '../../support/chromium.js';

// Each page in shapes/ says in comments what must be posted, if anything. It may say what its server replies,
// which of its own sentences is the evidence, and that it leaves more than one list.
const FOLDER = new URL('shapes/', import.meta.url);

function read(file: string) {
  const html = readFileSync(new URL(file, FOLDER), 'utf8');
  const note = (name: string) => new RegExp(`<!-- ${name}:(.*)-->`).exec(html)?.[1].trim();
  const reply = note('replies') ?? 'You have been unsubscribed.';
  return {
    html,
    posts: note('posts'),
    reply,
    evidence: note('says') ?? reply,
    leavesMore: note('leaves') === 'more',
  };
}

const files = readdirSync(FOLDER);
const posted = new Map(files.map((file) => [file, [] as string[]]));
const server = createServer(async (request, response) => {
  const file = request.url!.slice(1);
  if (!files.includes(file)) return void response.writeHead(404).end();
  if (request.method === 'POST') posted.get(file)!.push(await text(request));
  response.setHeader('content-type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><body>${read(file)[request.method === 'POST' ? 'reply' : 'html']}`);
});
const [browser] = await Promise.all([launchChromium(), once(server.listen(0, '127.0.0.1'), 'listening')]);
afterAll(() => (server.close(), browser.close()));

it.concurrent.each(files)('leaves by %s', async (file) => {
  const { posts, evidence, leavesMore } = read(file);
  const page = await browser.newPage();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${file}`;
  const outcome = await new LandingPage(page, 'ada@mailbox.test')
    .unsubscribe(url)
    .finally(() => page.close());
  const extent = leavesMore ? ' It offered no way to leave this list alone, so more was left.' : '';
  expect(outcome).toEqual({ status: 'success', detail: `The page said: "${evidence}"${extent}` });
  expect(posted.get(file)).toEqual(posts === undefined ? [] : [posts]);
});
