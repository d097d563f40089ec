import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  emailsCommand,
  exportCommand,
  inspectCommand,
  statusCommand,
} from '../../src/cli/emails/commands.js';
import { ProgressMeter } from '../../src/cli/emails/progress.js';
import { inspectOptionsSchema } from '../../src/cli/emails/run-inspect.js';
import { statusOptionsSchema } from '../../src/cli/emails/run-status.js';
import { exportOptionsSchema, jobOptionsSchema } from '../../src/emails/job/job-options.js';
import { EMAIL_SOURCES, EMAIL_STATUSES } from '../../src/emails/result/answer.js';
import { REASONS } from '../../src/emails/result/reasons.js';
import { MAIN, runCli, tempFolder } from '../support/cli.js';
import { link, mailto, page, Web } from '../support/web.js';

const SITE = 'ottercombe.com';
const HOMEPAGE = page(
  `${link('/contact')}<p>noreply@${SITE}</p><footer>Website designed by Inkwhistle: hi@inkwhistle-studio.com</footer>`,
);
let web: Web;
let cwd: string;

beforeAll(async () => {
  web = await Web.start();
  web.site(SITE, { '/': HOMEPAGE, '/contact': page(mailto(`info@${SITE}`)) });
  cwd = tempFolder();
  writeFileSync(join(cwd, 'leads.csv'), `name,website\nOttercombe,${SITE}\n`);
  writeFileSync(join(cwd, 'empty.csv'), '');
  writeFileSync(join(cwd, 'saved.html'), HOMEPAGE);
});
afterAll(() => web.close());

const run = (args: string[], stdin?: string) => runCli([...args, '--proxy', web.proxyUrl], { cwd, stdin });

describe('bad usage is one line and exit 2, before any request', () => {
  test.each([
    [['missing.csv'], /missing\.csv/],
    [['empty.csv'], /empty\.csv is empty/],
    [['.'], /folder/],
    [['stauts'], /not a file, a website or a command/],
    [['leads.csv', 'found.csv'], /use --out/],
    [['leads.csv', '--concurrency', 'many'], /--concurrency: give a whole number/],
    [['leads.csv', '--no-browsr'], /unknown option '--no-browsr'/],
    [['leads.csv', '--log-level', 'loud'], /--log-level: give one of/],
    [['leads.csv', '--browser-path', '/no/such'], /--browser-path: no program/],
    [['leads.csv', '--proxy', 'gopher://ann:secret@host'], /^(?!.*secret).*--proxy: give a URL/],
    [['leads.csv', '--out', 'no/such/found.csv'], /Cannot write/],
    [['leads.csv', '--out', 'leads.csv'], /overwrite/],
    [['leads.csv', '--storage-dir', 'leads.csv'], /--storage-dir/],
  ])('%j', async (args, message) => {
    const { code, stderr } = await run(args);
    expect(stderr).toMatch(/^leadsieve: [^\n]+\n$/);
    expect(stderr).toMatch(message);
    expect(code).toBe(2);
    expect(web.requests).toEqual([]);
  });
});

test('with no --out, the file is written beside the input, and the summary names it', async () => {
  const { stdout, stderr } = await run(['leads.csv']);
  expect(stdout).toMatch(/found +1 +contact_page 1\n(.*\n)*Written to leads\.emails\.csv/);
  expect(stderr).toContain('The websites are in column 2, "website".');
  expect(stderr).toContain(`INFO  ${SITE}: no address on the homepage`);
  expect(readFileSync(join(cwd, 'leads.emails.csv'), 'utf8')).toContain(`info@${SITE}`);
});

test('sites as arguments or on standard input go to standard output, which holds nothing else', async () => {
  for (const { stdout } of [
    await run([SITE, '--format', 'json', '--log-level', 'debug']),
    await run(['--format', 'json'], `${SITE}\n`),
  ]) {
    expect(JSON.parse(stdout)).toMatchObject([{ website: SITE, best_email: `info@${SITE}` }]);
  }
});

test('a list comes through a pipe, also where the packages are symbolic links, as under pnpm', async () => {
  const folder = tempFolder();
  cpSync(dirname(MAIN), join(folder, 'dist'), { recursive: true });
  for (const name of ['node_modules', 'package.json']) symlinkSync(resolve(name), join(folder, name));
  const command = `"${process.execPath}" dist/main.js --proxy ${web.proxyUrl}`;
  const script = `echo ${SITE} | ${command} && ${command} <(echo ${SITE})`;
  const { stdout } = await promisify(execFile)('bash', ['-c', script], { cwd: folder });
  expect(stdout.match(/,found,/g)).toHaveLength(2);
});

test('text from a list cannot steer the terminal', async () => {
  const { stderr } = await run(['--no-email'], `"web\u001b[2Jsite",name\nhttps://${SITE},A\n`);
  expect(stderr).toContain('site');
  expect(stderr).not.toContain('\u001b');
});

test('inspect shows each page and why each candidate was kept or dropped', async () => {
  const { pages, result } = JSON.parse((await run(['inspect', SITE, '--json'])).stdout);
  expect(pages.map(({ level }: { level: string }) => level)).toEqual(['homepage', 'contact_page']);
  expect(pages[0].candidates).toMatchObject([
    { text: 'hi@inkwhistle-studio.com', verdict: 'other' },
    { text: `noreply@${SITE}`, verdict: 'dropped' },
  ]);
  expect(result.best_email).toBe(`info@${SITE}`);

  const { stdout } = await run(['inspect', 'saved.html', '--url', `https://${SITE}/`]);
  expect(stdout).toMatch(
    /dropped +noreply@(.*\n)+ {2}link {2}https:\/\/ottercombe\.com\/contact\n\nnot_found: third_party_only/,
  );
});

test('the demo shows every source and every status, and is what a bare npm start runs', async () => {
  const folder = tempFolder();
  const { code, stdout } = await runCli([], { cwd: folder, env: { npm_lifecycle_event: 'start' } });
  for (const word of [...EMAIL_SOURCES, ...EMAIL_STATUSES]) expect(stdout).toContain(`  ${word}`);
  expect(stdout).not.toContain('--retry-errors');
  expect(stdout).toContain('npm start -- leads.csv --out found.csv');
  expect(existsSync(join(folder, 'storage/demo/report.html'))).toBe(true);
  expect(code).toBe(0);
});

test('the top-level help has the commands and the flags of the main job', async () => {
  const { code, stdout } = await runCli(['--help']);
  for (const word of ['status', 'listings', 'unsubscribe', '--out', '--no-browser'])
    expect(stdout).toContain(word);
  expect(code).toBe(0);
});

test('progress gives the rate and the time left', () => {
  const meter = new ProgressMeter();
  meter.describe({ sites: 10_000, done: 400, found: 0 }, 0);
  expect(meter.describe({ sites: 10_000, done: 1000, found: 700 }, 20_000)).toBe(
    '1,000 of 10,000 sites done, 700 found, 30.0 sites/s, 5 min left',
  );
});

test.each([
  [emailsCommand(), jobOptionsSchema],
  [exportCommand(), exportOptionsSchema],
  [inspectCommand(), inspectOptionsSchema],
  [statusCommand(), statusOptionsSchema],
])('the flags of command %# are the keys of its schema', (command, schema) => {
  expect(command.options.map((option) => option.attributeName()).sort()).toEqual(
    Object.keys(schema.shape).sort(),
  );
});

test('the manual has every flag and every reason', () => {
  const manual = ['emails', 'results', 'deployment']
    .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
    .join();
  const words = [...emailsCommand().options.map(({ long }) => long), ...Object.keys(REASONS)];
  expect(words.filter((word) => !manual.includes(`\`${word}`))).toEqual([]);
});
