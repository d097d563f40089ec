import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHere } from '../emails/job/run-here.js';
import { gist, List } from '../support/lists.js';
import { mailto, page, RENDERS_ADDRESS, Web } from '../support/web.js';

// Release 0.2.0 was stopped with three sites done, `app` in the browser, `stuck` in flight and `later` not begun.
const STORED = new URL('fixtures/0.2.0/half-done', import.meta.url);
const NAMES = ['plain', 'bare', 'gone', 'app', 'stuck', 'later'];

test('a job that 0.2.0 left half done resumes, and no finished site is fetched again', async () => {
  const web = await Web.start();
  web.generate = (host) => ({
    '/': page(host.startsWith('app') ? RENDERS_ADDRESS : mailto(`info@${host}`)),
    '/mailbox': 'info',
  });
  const list = new List(NAMES.map((name) => `http://${name}-dunmarrow.com`));
  cpSync(STORED, join(list.folder, 'storage'), { recursive: true });
  const rows = await runHere(list, web).finally(() => web.close());

  expect(rows.map(gist)).toEqual([
    'info@plain-dunmarrow.com',
    'no_address',
    'http_404',
    ...NAMES.slice(3).map((name) => `info@${name}-dunmarrow.com`),
  ]);
  expect(rows[0]?.checked_at).toBe('2026-12-26T21:18:42.257Z');
  expect(web.requests.filter((url) => url.endsWith('/')).sort()).toEqual(
    ['app', 'later', 'stuck'].map((name) => `http://${name}-dunmarrow.com/`),
  );
});
