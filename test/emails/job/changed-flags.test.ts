import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runCli } from '../../support/cli.js';
import { gist, List } from '../../support/lists.js';
import { link, mailto, page, redirect, RENDERS_ADDRESS, Web } from '../../support/web.js';
import { runHere } from './run-here.js';

const PLAIN = 'info@plain-wexcombe.com';
let web: Web;

beforeEach(async () => {
  web = await Web.start();
  web.site('plain-wexcombe.com', { '/': page(mailto(PLAIN)) });
  web.site('rendered-wexcombe.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' });
});
afterEach(() => web.close());

/** Runs the list again: each row's gist, and the first word of each host that was asked. */
async function rerun(list: List, ...flags: string[]) {
  web.requests.length = 0;
  const rows = (await runHere(list, web, flags)).map(gist);
  return { rows, asked: [...new Set(web.requests.map((url) => new URL(url).hostname.split('-')[0]))].sort() };
}

test('--no-email, --no-browser and --fresh redo just what they must', async () => {
  const list = new List(['plain-wexcombe.com', 'rendered-wexcombe.com', ''], web);
  const rendered = 'info@rendered-wexcombe.com';
  expect(await rerun(list, '--no-email')).toEqual({
    rows: ['no_email_flag', 'no_email_flag', 'empty'],
    asked: [],
  });
  expect(await rerun(list, '--no-browser')).toEqual({
    rows: [PLAIN, 'browser_disabled', 'empty'],
    asked: ['plain', 'rendered'],
  });
  expect(await rerun(list)).toEqual({ rows: [PLAIN, rendered, 'empty'], asked: ['rendered'] });
  expect(await rerun(list, '--no-browser')).toEqual({
    rows: [PLAIN, 'browser_disabled', 'empty'],
    asked: [],
  });
  expect((await rerun(list, '--no-browser', '--fresh')).asked).toEqual(['plain', 'rendered']);
});

test('rows that found no working browser say so, and the next run takes them up', async () => {
  const list = new List(['plain-wexcombe.com', 'rendered-wexcombe.com'], web);
  expect((await rerun(list, '--browser-path', '/bin/false')).rows).toEqual([PLAIN, 'browser_unavailable']);
  expect((await runCli(['status'], { cwd: list.folder })).stdout).toContain('needs_browser');
  expect(await rerun(list)).toEqual({ rows: [PLAIN, 'info@rendered-wexcombe.com'], asked: ['rendered'] });
});

test('--limit tries the first rows, and a full run keeps them', async () => {
  web.site('second-wexcombe.com', { '/': page('') });
  const list = new List(['plain-wexcombe.com', 'second-wexcombe.com'], web);
  expect(await rerun(list, '--limit', '1')).toEqual({ rows: [PLAIN, 'limit'], asked: ['plain'] });
  expect(await rerun(list)).toEqual({ rows: [PLAIN, 'no_address'], asked: ['second'] });
});

test('--retry-errors redoes only the failed rows', async () => {
  web.site('mended-wexcombe.com', {
    '/': ({ attempt }) => (attempt === 1 ? 404 : page(mailto('info@mended-wexcombe.com'))),
  });
  web.site('silent-wexcombe.com', { '/': page('') });
  const list = new List(['plain-wexcombe.com', 'https://mended-wexcombe.com', 'silent-wexcombe.com'], web);
  await runHere(list, web);
  expect(await rerun(list)).toEqual({ rows: [PLAIN, 'http_404', 'no_address'], asked: [] });
  expect(await rerun(list, '--retry-errors')).toEqual({
    rows: [PLAIN, 'info@mended-wexcombe.com', 'no_address'],
    asked: ['mended'],
  });
});

test('--block applies to cells and redirects, and can be taken back', async () => {
  web.site('moved-wexcombe.com', { '/': redirect('https://plain-wexcombe.com/') });
  const list = new List(['plain-wexcombe.com', 'moved-wexcombe.com'], web);
  expect(await rerun(list, '--block', 'www.plain-wexcombe.com')).toEqual({
    rows: ['blocklisted', 'blocklisted'],
    asked: ['moved'],
  });
  expect((await rerun(list)).rows).toEqual([PLAIN, PLAIN]);
  expect(await rerun(list, '--block', 'plain-wexcombe.com')).toEqual({
    rows: ['blocklisted', 'blocklisted'],
    asked: [],
  });
});

test('--skip-cloaked redoes only the rows with a cloak, and the browser does not undo it', async () => {
  const cloak = "<script>document.write('info' + '@' + 'cloaked-wexcombe' + '.com')</script>";
  web.site('cloaked-wexcombe.com', { '/': page(cloak) });
  const list = new List(['plain-wexcombe.com', 'cloaked-wexcombe.com'], web);
  expect((await rerun(list)).rows).toEqual([PLAIN, 'info@cloaked-wexcombe.com']);
  expect(await rerun(list, '--skip-cloaked')).toEqual({ rows: [PLAIN, 'cloaked'], asked: ['cloaked'] });
  expect((await rerun(list, '--skip-cloaked')).asked).toEqual([]);
});

test('--respect-robots obeys robots.txt, page by page', async () => {
  const routes = { '/': page(link('/contact')), '/contact': page(mailto('info@wexcombe.com')) };
  web.site('closed-wexcombe.com', { ...routes, '/robots.txt': 'User-agent: *\nDisallow: /' });
  web.site('partly-wexcombe.com', { ...routes, '/robots.txt': 'User-agent: leadsieve\nDisallow: /contact' });
  const list = new List(['plain-wexcombe.com', 'closed-wexcombe.com', 'partly-wexcombe.com'], web);
  const rows = await runHere(list, web, ['--respect-robots']);
  expect(rows.map(gist)).toEqual([PLAIN, 'robots', 'robots']);
  expect(rows[1]?.email_status).toBe('skipped');
  expect(web.pathsOf('closed-wexcombe.com')).toEqual(['/robots.txt']);
  expect(web.pathsOf('partly-wexcombe.com')).toEqual(['/robots.txt', '/']);
  expect((await rerun(list)).asked).toEqual(['closed', 'partly']);
});

test('--skip-existing and --suppress leave rows out, and suppression wins, at export too', async () => {
  const list = new List([], web);
  const rows = [
    'rendered-wexcombe.com,anna@wexcombe.com',
    'banned-wexcombe.com,',
    'plain-wexcombe.com,gone@wexcombe.com',
  ];
  writeFileSync(join(list.folder, 'in.csv'), `website,email\n${rows.join('\n')}`);
  writeFileSync(join(list.folder, 'no.txt'), 'banned-wexcombe.com\ngone@wexcombe.com');
  writeFileSync(join(list.folder, 'more.txt'), PLAIN);
  expect(
    await runHere(list, web, ['--skip-existing', '--suppress', join(list.folder, 'no.txt')]),
  ).toMatchObject([
    {
      best_email: 'anna@wexcombe.com',
      email_status: 'skipped',
      email_reason: 'had_email',
      email_source: null,
    },
    { emails: [], email_status: 'skipped', email_reason: 'suppressed' },
    { emails: [PLAIN] },
  ]);
  expect([...web.hosts]).toEqual(['plain-wexcombe.com']);

  const { stdout } = await runCli(['export', '--suppress', 'more.txt', '--format', 'jsonl'], {
    cwd: list.folder,
  });
  expect(stdout).toContain('anna@');
  expect(stdout).not.toMatch(/gone@|info@plain/);
});
