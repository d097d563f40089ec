import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { forget, Forgetting, JobFolders } from '../../../src/emails/index.js';
import { openFinder } from '../../../src/index.js';
import { runCli, tempFolder } from '../../support/cli.js';
import { gist, List } from '../../support/lists.js';
import { mailto, page, redirect, RENDERS_ADDRESS, Web } from '../../support/web.js';
import { runHere } from '../job/run-here.js';

const DAY_MS = 86_400_000;
let web: Web;
let folder: string;
let storage: string;
let lists = 0;

beforeEach(async () => {
  [web, folder] = [await Web.start(), tempFolder()];
  storage = join(folder, 'storage');
  web.generate = (host) => {
    if (host.startsWith('gone')) return { '/': 404 };
    if (host.startsWith('moved')) return { '/': redirect('http://ash-ottermere.com/') };
    if (host.startsWith('app')) return { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' };
    return { '/': page(host.startsWith('bare') ? 'Open daily' : mailto(`info@${host}`)) };
  };
});
afterEach(async () => {
  vi.useRealTimers();
  await web.close();
});

const listOf = (names: string) =>
  new List(
    names.split(' ').map((name) => name && `http://${name}-ottermere.com`),
    web,
    folder,
    `${lists++}.csv`,
  );

/** Runs a list, and gives the first word of each host that was asked. */
async function askedBy(list: List, ...flags: string[]) {
  web.requests.length = 0;
  await runHere(list, web, flags);
  return [...new Set(web.requests.map((url) => new URL(url).hostname.split('-')[0]))].sort().join(' ');
}

const storedFiles = (under = '') =>
  readdirSync(join(storage, under), { recursive: true, encoding: 'utf8' })
    .map((name) => join(storage, under, name))
    .filter((path) => statSync(path).isFile());
const inDays = (days: number) => vi.setSystemTime(Date.now() + days * DAY_MS);

test('a second list requests only its new sites and its failures, and keeps the dates', async () => {
  const [first] = await runHere(listOf('ash bare gone'), web);
  const second = listOf('bare gone ash birch ');
  expect(await askedBy(second)).toBe('birch gone');
  const rows = await runHere(second, web);
  expect(rows[2]).toEqual({ ...first, id: '2' });
  expect(rows.map((row) => typeof row.checked_at)).toEqual([
    'string',
    'string',
    'string',
    'string',
    'object',
  ]);
});

test('the summary says how many sites were remembered', async () => {
  await runHere(listOf('ash birch'), web);
  const { stdout, stderr } = await listOf('birch ash ash').start().done;
  expect(stderr).toContain('2 sites to search, 2 remembered');
  expect(stdout).toContain('2 sites remembered from earlier lists');
});

test("the term is 30 days or --max-age, and a job's own records never expire", async () => {
  const first = listOf('ash');
  await runHere(first, web);
  inDays(29);
  expect(await askedBy(listOf('ash '))).toBe('');
  inDays(2);
  expect(await askedBy(first, '--max-age', '0')).toBe('');
  expect(await askedBy(listOf('ash  '), '--max-age', '6w')).toBe('');
  expect(await askedBy(listOf(' ash'))).toBe('ash');
  expect(await askedBy(listOf('  ash'), '--max-age', '0')).toBe('ash');
  await expect(askedBy(first, '--max-age', '7')).rejects.toThrow('--max-age: give a time such as');
});

test('--fresh ignores the memory, also in the run that finishes it', async () => {
  await runHere(listOf('ash birch'), web);
  const list = listOf('birch ash');
  expect(await askedBy(list, '--fresh', '--limit', '1')).toBe('birch');
  expect(await askedBy(list)).toBe('ash');
});

test('other rules, another extractor and a spoiled entry each cost a search', async () => {
  await runHere(listOf('ash'), web);
  expect(await askedBy(listOf('ash '), '--respect-robots')).toBe('ash');
  const [entry] = storedFiles('memory') as [string];
  writeFileSync(entry, readFileSync(entry, 'utf8').replace(/"extractor":\d+/, '"extractor":0'));
  expect(await askedBy(listOf(' ash'))).toBe('ash');
  writeFileSync(entry, '\0\0');
  expect(await askedBy(listOf('  ash'))).toBe('ash');
});

test('a site that was read without a browser goes straight to it in the next list', async () => {
  await runHere(listOf('app'), web, ['--no-browser']);
  expect(await askedBy(listOf('app '), '--no-browser')).toBe('');
  expect((await runHere(listOf(' app'), web)).map(gist)).toEqual(['empty', 'info@app-ottermere.com']);
  expect(web.pathsOf('app-ottermere.com').filter((path) => path === '/')).toHaveLength(1);
});

test('two processes fill one memory at once, and a finder reads it', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `elm${index}`);
  await Promise.all([listOf(names.join(' ')).run(), listOf(names.toReversed().join(' ')).run()]);
  web.requests.length = 0;
  const finder = await openFinder({ storageDir: storage, proxy: [web.proxyUrl] });
  const results = await Promise.all(names.map((name) => finder.find(`${name}-ottermere.com`)));
  await finder.close();
  expect(results.map((result) => result.best_email)).toEqual(
    names.map((name) => `info@${name}-ottermere.com`),
  );
  expect(web.requests).toEqual([]);
});

test('forget erases a domain everywhere but in the rows of the user, with the sites that led to it', async () => {
  const list = listOf('ash birch moved');
  await runHere(list, web);
  const { stdout } = await runCli(['forget', 'www.ash-ottermere.com'], { cwd: folder });
  expect(stdout).toContain('Forgot 2 sites, in the memory and in 1 job.');
  const holders = storedFiles().filter((path) => readFileSync(path, 'utf8').includes('ash-ottermere'));
  expect(holders).toEqual([expect.stringMatching(/rows\.jsonl$/)]);
  expect(await new JobFolders(storage).list()).toMatchObject([{ progress: { sites: 3, done: 1 } }]);
  expect(await askedBy(list)).toBe('ash moved');
});

test('forget takes an address or an age, and refuses to guess', async () => {
  await runHere(listOf('ash birch'), web);
  inDays(10);
  await runHere(listOf('cedar'), web);
  expect(await forget(storage, new Forgetting(['Info@birch-ottermere.com']))).toEqual({ sites: 1, jobs: 1 });
  expect(await forget(storage, new Forgetting([], 5 * DAY_MS))).toEqual({ sites: 1, jobs: 1 });
  expect(await askedBy(listOf('cedar birch ash'))).toBe('ash birch');
  expect(() => new Forgetting([])).toThrow('Name what to forget');
  expect(() => new Forgetting(['ash'])).toThrow('"ash" is not a domain');
});

test('forget refuses a job that is running', async () => {
  await runHere(listOf('ash'), web);
  const folders = new JobFolders(storage);
  const [{ id }] = await folders.list();
  await folders.locking(id, () =>
    expect(forget(storage, new Forgetting([], 0))).rejects.toThrow('is already running'),
  );
});
