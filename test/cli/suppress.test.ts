import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runExport } from '../../src/cli/emails/run-export.js';
import { StandingList } from '../../src/emails/suppression/standing-list.js';
import { runHere } from '../emails/job/run-here.js';
import { runCli } from '../support/cli.js';
import { gist, List, readJsonLines } from '../support/lists.js';
import { mailto, page, Web } from '../support/web.js';

const SITES = ['alder', 'birch', 'cedar'].map((name) => `${name}-wexcombe.com`);
const [ALDER, BIRCH, CEDAR] = SITES.map((site) => `info@${site}`);
let web: Web;
let list: List;
let storageDir: string;

beforeEach(async () => {
  web = await Web.start();
  for (const site of SITES) web.site(site, { '/': page(mailto(`info@${site}`)) });
  list = new List(SITES, web);
  storageDir = join(list.folder, 'storage');
});
afterEach(() => {
  vi.restoreAllMocks();
  return web.close();
});

function file(name: string, content: string) {
  writeFileSync(join(list.folder, name), content);
  return join(list.folder, name);
}
const run = async (...flags: string[]) => (await runHere(list, web, flags)).map(gist);
async function exported(...suppress: string[]) {
  await runExport(undefined, { storageDir, out: list.out, suppress }, new AbortController().signal);
  return readJsonLines(list.out).map(gist);
}

test('two processes add to the standing list at once, and runs and exports obey it until an entry is removed', async () => {
  const suppress = (...args: string[]) => runCli(['suppress', ...args], { cwd: list.folder });
  file('crm.json', JSON.stringify([{ email: BIRCH }]));
  await Promise.all([suppress('add', SITES[0]!), suppress('add', 'crm.json')]);
  expect((await suppress('list')).stdout.trim().split('\n').sort()).toEqual([SITES[0], BIRCH]);

  expect(await run()).toEqual(['suppressed', 'suppressed', CEDAR]);
  expect([...web.hosts]).not.toContain(SITES[0]);
  await suppress('remove', BIRCH!);
  await new StandingList(storageDir).add([CEDAR!]);
  expect(await exported()).toEqual(['suppressed', BIRCH, 'suppressed']);
});

test('an entry that is added during a run counts for its output', async () => {
  web.site(SITES[0]!, {
    '/': ({ response }) =>
      void new StandingList(storageDir).add([CEDAR!]).then(() => response.end(page(mailto(ALDER!)))),
  });
  expect(await run()).toEqual([ALDER, BIRCH, 'suppressed']);
});

test('every --suppress counts, and a job that is written without one says so', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const warning = () => said.mock.calls.splice(0).join();
  const [a, b, c] = [file('a.txt', ALDER!), file('b.txt', BIRCH!), file('c.txt', CEDAR!)];

  expect(await run('--suppress', a, '--suppress', b)).toEqual(['suppressed', 'suppressed', CEDAR]);
  expect(await exported(c)).toEqual(['suppressed', 'suppressed', 'suppressed']);
  expect(warning()).toBe('');
  expect(await exported()).toEqual(['suppressed', 'suppressed', CEDAR]);
  expect(warning()).toMatch(/last written with --suppress \S*c\.txt"?, and/);
  expect(await run('--suppress', a)).toEqual(['suppressed', BIRCH, CEDAR]);
  expect(warning()).toMatch(/last written with --suppress \S*b\.txt"?, and/);
});

test('a hinted command repeats the flag', async () => {
  web.site(SITES[0]!, { '/': 404 });
  file('do not contact.txt', BIRCH!);
  const { stdout } = await list.start(['--no-browser', '--suppress', 'do not contact.txt']).done;
  expect(stdout).toContain('--retry-errors --suppress "do not contact.txt"');
});
