import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAIN, tempFolder } from '../../support/cli.js';
import { runScript } from '../../support/script.js';
import { mailto, page, RENDERS_ADDRESS, Web } from '../../support/web.js';

const DIST = pathToFileURL(dirname(MAIN)).href;
let web: Web;

beforeAll(async () => {
  web = await Web.start();
  web.site('plain-thornby.com', { '/': page(mailto('info@plain-thornby.com')) });
  web.site('rendered-thornby.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' });
});
afterAll(() => web.close());

/** Crawls one site in a new process, between `before` and `after`, and gives what that prints. */
function aroundCrawl(site: string, { before = '', during = '', after = '' }, cwd = tempFolder()) {
  return runScript(
    `${before}
     const { findEmails } = await import('${DIST}/index.js');
     async function* sites() { yield '${site}'; await new Promise((resolve) => (globalThis.end = resolve)); }
     for await (const result of findEmails(sites(), { proxy: ['${web.proxyUrl}'] })) { ${during}; end(); }
     ${after}`,
    cwd,
  );
}

test('nothing ever listens beyond loopback, not even while Playwright is loaded', async () => {
  const before = `
    import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (port, host) {
      console.log(host);
      return listen.call(this, port, '127.0.0.1');
    };`;
  expect(await aroundCrawl('rendered-thornby.com', { before })).toBe('127.0.0.1');
});

test('Ctrl-C still ends a program that uses the library', async () => {
  const during =
    "process.kill(process.pid, 'SIGINT'); await new Promise((resolve) => setTimeout(resolve, 5000))";
  await expect(aroundCrawl('plain-thornby.com', { during })).rejects.toMatchObject({ signal: 'SIGINT' });
});

test('the crawlers remember no domain', async () => {
  const before = `
    const crawlers = [];
    const { HttpCrawler } = await import('${DIST}/emails/engine/crawlee/http-crawler.js');
    const { BrowserCrawler } = await import('${DIST}/emails/engine/crawlee/browser-crawler.js');
    for (const { prototype } of [HttpCrawler, BrowserCrawler]) {
      const { run } = prototype;
      prototype.run = function () { return crawlers.push(this) && run.call(this); };
    }`;
  const after = 'console.log(crawlers.map((crawler) => crawler.domainAccessedTime.size).join())';
  expect(await aroundCrawl('rendered-thornby.com', { before, after })).toBe('0,0');
});

test("Crawlee's default storage is neither purged nor written", async () => {
  const cwd = tempFolder();
  execFileSync(
    'sh',
    ['-c', 'mkdir -p storage/datasets/default && echo {} > storage/datasets/default/1.json'],
    { cwd },
  );
  await aroundCrawl('plain-thornby.com', {}, cwd);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(
    ['', '/datasets', '/datasets/default', '/datasets/default/1.json'].map((path) => `storage${path}`),
  );
});

test('a crawl that needs no browser loads no Playwright, and no mail, SQL or queue library', async () => {
  const after = `
    const loaded = Object.keys((await import('node:module')).createRequire('${DIST}/').cache);
    console.log(loaded.filter((path) => /node_modules.(playwright|pg|libsql|imapflow|bullmq|ioredis|apify)\\b/.test(path)).length)`;
  expect(await aroundCrawl('plain-thornby.com', { after })).toBe('0');
  expect(await aroundCrawl('rendered-thornby.com', { after })).not.toBe('0');
});
