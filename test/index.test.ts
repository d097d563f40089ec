import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { type EmailResult, findEmails, UsageError } from '../src/index.js';
import { MAIN } from './support/cli.js';
import { runScript } from './support/script.js';
import { mailto, page, Web } from './support/web.js';

let web: Web;
// Worker threads load the built files, which a test of the source does not have.
const through = (proxy: Web) => ({ proxy: [proxy.proxyUrl], parseThreads: 0 });

beforeAll(async () => {
  web = await Web.start();
  web.generate = (host) => ({
    '/': () => (host.startsWith('stuck') ? undefined : page(mailto(`info@${host}`))),
  });
});
afterAll(() => web.close());

async function collect(results: AsyncIterable<EmailResult>) {
  const all: EmailResult[] = [];
  for await (const result of results) all.push(result);
  return all.sort((a, b) => a.index - b.index);
}

test('every entry gets one result', async () => {
  expect(
    await collect(findEmails(['harbottle.com', null, 'www.harbottle.com', 'x.com/harbottle'], through(web))),
  ).toMatchObject([
    { index: 0, website: 'harbottle.com', best_email: 'info@harbottle.com', email_source: 'homepage' },
    { index: 1, website: '', email_status: 'no_website' },
    { index: 2, best_email: 'info@harbottle.com' },
    { index: 3, email_status: 'blocked_domain' },
  ]);
  expect(web.pathsOf('harbottle.com')).toEqual(['/']);
});

test('two calls at once do not interfere, also when one is aborted', async () => {
  const other = await Web.start();
  other.site('harbottle.com', { '/': { body: page(mailto('other@harbottle.com')), delayMs: 500 } });
  const controller = new AbortController();
  const aborted = collect(
    findEmails(['stuck-harbottle.com'], { ...through(web), signal: controller.signal }),
  );
  const kept = collect(findEmails(['harbottle.com'], through(other)));
  await vi.waitFor(() => expect(web.hosts).toContain('stuck-harbottle.com'), { timeout: 30_000 });
  controller.abort(new Error('enough'));
  await expect(aborted).rejects.toThrow('enough');
  expect(await kept).toMatchObject([{ best_email: 'other@harbottle.com' }]);
  await other.close();
});

test("a dead site's result comes while the list is still open", async () => {
  const dead = await Web.start();
  async function* sites() {
    yield 'gone-harbottle.com';
    await new Promise(() => undefined);
  }
  const results = findEmails(sites(), through(dead));
  expect((await results.next()).value).toMatchObject({ email_reason: 'connection_failed' });
  await results.return();
  await dead.close();
});

test('a bad option is named', async () => {
  await expect(collect(findEmails([], { concurrency: 0 }))).rejects.toEqual(
    new UsageError('options.concurrency: give a whole number from 1 to 10000'),
  );
});

test('importing opens no port, and leaving the loop on an endless list lets the process end', async () => {
  const output = await runScript(`
    const library = await import('${pathToFileURL(dirname(MAIN)).href}/index.js');
    console.log(Object.keys(library).join(), process.getActiveResourcesInfo().filter((kind) => /TCP|UDP/.test(kind)));
    function* endless() { for (let n = 0; ; n++) yield (n % 2 ? 'stuck-' : 'site-') + n + '.com'; }
    for await (const { email_status } of library.findEmails(endless(), { proxy: ['${web.proxyUrl}'] })) {
      console.log(email_status);
      break;
    }`);
  expect(output).toBe('OutageError,UsageError,extractEmails,findEmails,openFinder []\nfound');
});
