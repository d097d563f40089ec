import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openFinder } from '../../src/index.js';
import { MAIN } from '../support/cli.js';
import { runScript } from '../support/script.js';
import { mailto, page, RENDERS_ADDRESS, Web } from '../support/web.js';

let web: Web;
beforeAll(async () => {
  web = await Web.start();
  web.generate = (host) => ({
    '/': () =>
      host.startsWith('stuck')
        ? undefined
        : page(host.startsWith('app') ? RENDERS_ADDRESS : mailto(`info@${host}`)),
    '/mailbox': 'info',
  });
});
afterAll(() => web.close());

const open = () => openFinder({ proxy: [web.proxyUrl], parseThreads: 0 });
const untilAsked = (host: string) => vi.waitFor(() => expect(web.hosts).toContain(host), { timeout: 30_000 });

test('a signal ends its own search and no other, and closing ends the rest', async () => {
  const finder = await open();
  const controller = new AbortController();
  const aborted = finder.find('stuck-1-pellingby.com', { signal: controller.signal });
  const closed = finder.find('stuck-2-pellingby.com').catch((error: Error) => error.message);
  await untilAsked('stuck-1-pellingby.com');
  controller.abort(new Error('enough'));
  await expect(aborted).rejects.toThrow('enough');
  expect(await finder.find('pellingby.com')).toMatchObject({
    website: 'pellingby.com',
    best_email: 'info@pellingby.com',
  });
  expect(await finder.find(null)).toMatchObject({ email_status: 'no_website', checked_at: null });
  await finder.close();
  expect(await closed).toBe('The finder is closed.');
  await expect(finder.find('pellingby.com')).rejects.toThrow('The finder is closed.');
});

test("one Chromium serves every call, the host's signal handlers are left alone, and the process ends", async () => {
  const output = await runScript(`
    import childProcess from 'node:child_process';
    const { spawn } = childProcess;
    let browsers = 0;
    childProcess.spawn = (...args) => ((browsers += String(args[1]).includes('--user-data-dir')), spawn(...args));
    const { openFinder } = await import('${pathToFileURL(dirname(MAIN)).href}/index.js');
    const finder = await openFinder({ proxy: ['${web.proxyUrl}'] });
    for (const site of ['app-1-pellingby.com', 'app-2-pellingby.com']) console.log((await finder.find(site)).best_email);
    console.log(browsers, process.eventNames().filter((name) => String(name).startsWith('SIG')));
    await finder.close();`);
  expect(output).toBe('info@app-1-pellingby.com\ninfo@app-2-pellingby.com\n1 []');
});
