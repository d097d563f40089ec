import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runCli, tempFolder } from '../../support/cli.js';
import { gist, List } from '../../support/lists.js';
import { processesUsing } from '../../support/processes.js';
import { link, mailto, page, RENDERS_ADDRESS, Web } from '../../support/web.js';
import { runHere } from './run-here.js';

const PATIENTLY = { timeout: 60_000, interval: 20 };
const hosts = (kind: string, length: number) =>
  Array.from({ length }, (_, index) => `${kind}-${index}-aldermoor.com`);
const addressesOf = (names: string[]) => names.map((host) => `info@${host}`);
/** For long lists, where the TLS handshakes would take most of the time. */
const overHttp = (names: string[]) => names.map((host) => `http://${host}`);
let web: Web;
/** While true, the sites named `stuck` do not answer, and those named `stalled` do not answer their script. */
let isStuck: boolean;

beforeEach(async () => {
  isStuck = true;
  web = await Web.start();
  web.generate = (host) => {
    const contact = { body: page(mailto(`info@${host}`)), delayMs: 20 };
    if (host.startsWith('stuck')) return { '/': () => (isStuck ? undefined : contact) };
    if (host.startsWith('stalled'))
      return {
        // With this much text it is no app's shell, so only the browser asks for its script.
        '/': page('Fresh bread daily. '.repeat(20) + '<script src="/a.js"></script>' + RENDERS_ADDRESS),
        '/a.js': () => (isStuck ? undefined : ''),
        '/mailbox': 'info',
      };
    if (host.startsWith('rendered')) return { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' };
    return { '/': page(link('/contact')), '/contact': contact };
  };
});
afterEach(() => web.close());

const untilAsked = (host: string, path = '/') =>
  vi.waitFor(() => expect(web.pathsOf(host)).toContain(path), PATIENTLY);

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', null],
] as const)(
  'after %s the same command goes on, and fetches no finished site again',
  async (signal, exitCode) => {
    const names = [...hosts('plain', 10), ...hosts('stuck', 1), ...hosts('later', 3)];
    const list = new List(names, web);
    const run = list.start(['--concurrency', '1']);
    await untilAsked(names[10]!);
    run.child.kill(signal);
    expect((await run.done).code).toBe(exitCode);
    expect(existsSync(list.out)).toBe(false);

    isStuck = false;
    web.requests.length = 0;
    expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(names));
    expect(web.requests.filter((url) => url.includes('plain'))).toEqual([]);
  },
);

test('kills at any moment lose and double no row, and leave no Chromium or profile', async () => {
  const names = hosts('plain', 120).map((host, index) => (index % 20 === 19 ? `rendered-${host}` : host));
  const [list, env] = [new List(overHttp(names), web), { TMPDIR: tempFolder() }];
  const moments = [
    () => web.requests.length > 0,
    () => web.requests.length > 30,
    () => processesUsing(env.TMPDIR).length > 0,
    () => web.requests.some((url) => url.endsWith('/mailbox')),
  ];
  for (const isMoment of moments) {
    const run = list.start(['--concurrency', '4', '--browser-concurrency', '2'], { env });
    await vi.waitUntil(isMoment, PATIENTLY);
    run.child.kill('SIGKILL');
    await run.done;
  }
  await vi.waitFor(() => expect(processesUsing(env.TMPDIR)).toEqual([]), PATIENTLY);
  expect((await list.run([], { env })).map(gist)).toEqual(addressesOf(names));
  expect(processesUsing(env.TMPDIR)).toEqual([]);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test('Ctrl-C in the middle of a render leaves no Chromium, and the next run renders without fetching first', async () => {
  const [host] = hosts('stalled', 1) as [string];
  const [list, env] = [new List([`https://${host}`], web), { TMPDIR: tempFolder() }];
  const run = list.start([], { env });
  await untilAsked(host, '/a.js');
  run.child.kill('SIGINT');
  expect((await run.done).code).toBe(130);
  expect(processesUsing(env.TMPDIR)).toEqual([]);
  expect(readdirSync(env.TMPDIR)).toEqual([]);

  isStuck = false;
  expect((await runHere(list, web)).map(gist)).toEqual([`info@${host}`]);
  expect(web.pathsOf(host).filter((path) => path === '/')).toHaveLength(3);
});

test('a Chromium that is killed mid-page is replaced, and no row suffers', async () => {
  const names = hosts('stalled', 3);
  const [list, env] = [new List(names, web), { TMPDIR: tempFolder() }];
  const rows = list.run([], { env });
  await untilAsked(names[0]!, '/a.js');
  isStuck = false;
  const browsers = processesUsing(env.TMPDIR).filter(({ commandLine }) => !commandLine.includes('--type='));
  expect(browsers).not.toEqual([]);
  for (const { pid } of browsers) process.kill(pid, 'SIGKILL');
  expect((await rows).map(gist)).toEqual(addressesOf(names));
});

test('a running job refuses a second process, and shows in status and export', async () => {
  const names = [...hosts('plain', 2), ...hosts('stuck', 1)];
  const list = new List(names, web);
  const first = list.start(['--concurrency', '1']);
  await untilAsked(names[2]!);
  first.child.kill('SIGSTOP');
  const [second, status, exported] = await Promise.all([
    list.start().done,
    runCli(['status', '--json'], { cwd: list.folder }),
    runCli(['export', '--format', 'json'], { cwd: list.folder }),
  ]);
  first.child.kill('SIGKILL');

  expect(second.code).toBe(2);
  expect(second.stderr).toContain(`is already running, as process ${first.child.pid}`);
  expect(JSON.parse(status.stdout)).toMatchObject([{ input: 'in.csv', state: 'running', rows: 3, sites: 3 }]);
  expect(JSON.parse(exported.stdout).map(gist)).toEqual([...addressesOf(names.slice(0, 2)), 'pending']);
});

test('two inputs in one storage folder never mix', async () => {
  const first = new List(hosts('one', 2), web);
  const second = new List(hosts('two', 1), web, first.folder, 'other.csv');
  await runHere(first, web);
  expect((await runHere(second, web)).map(gist)).toEqual(addressesOf(hosts('two', 1)));

  const run = (...args: string[]) => runCli(args, { cwd: first.folder });
  const [ambiguous, named, overOutput, overInput, status] = await Promise.all([
    run('export'),
    run('export', 'other.csv'),
    run('export', 'other.csv', '--out', 'in.csv.out.jsonl'),
    run('export', 'other.csv', '--out', 'other.csv'),
    run('status'),
  ]);
  expect(ambiguous).toMatchObject({ code: 2, stderr: expect.stringContaining('several jobs') });
  expect(named.stdout).toContain('info@two-0');
  expect([overOutput.code, overInput.code]).toEqual([0, 2]);
  expect(status.stdout).toMatch(/other\.csv +finished +1 +1 of 1 +1/);
});

test('a spoiled line and a torn one cost no other record', async () => {
  const list = new List(hosts('plain', 3), web);
  await runHere(list, web, ['--limit', '2']);
  const jobs = join(list.folder, 'storage/jobs');
  appendFileSync(join(jobs, readdirSync(jobs)[0]!, 'records.jsonl'), '\0\0\0\n{"site":{"key":"plain-2');
  web.requests.length = 0;
  expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(hosts('plain', 3)));
  expect(web.requests).toHaveLength(2);
});

test('a full disk is a clear stop, and the job then finishes', async () => {
  const list = new List(overHttp(hosts('plain', 60)), web);
  const { code, stderr } = await list.start(['--fresh'], { before: "trap '' XFSZ; ulimit -f 16" }).done;
  expect(code).toBe(1);
  expect(stderr).toContain('leadsieve: The disk is full.');
  expect(stderr).toContain('leave out --fresh');
  expect((await runHere(list, web)).map(gist)).toEqual(addressesOf(hosts('plain', 60)));
});

test('a low limit on open files slows the job, and fails no row', async () => {
  const names = [...hosts('plain', 300), ...hosts('rendered', 2)];
  expect((await new List(overHttp(names), web).run([], { before: 'ulimit -n 128' })).map(gist)).toEqual(
    addressesOf(names),
  );
});
