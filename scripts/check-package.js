// Installs the package outside the checkout, as a user would, and tries its command and its types.
// From the packed tarball, or with --git from the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npmCommand } from './system-packages.js';

const USER_CODE = `
import { type EmailResult, extractEmails, findEmails } from 'leadsieve';
const results: AsyncIterable<EmailResult> = findEmails(['N/A'], { browser: false, signal: new AbortController().signal });
for await (const { email_status } of results) console.log(email_status);
console.log(extractEmails('<p>Write to info@larchmere.com</p>', 'https://larchmere.com/')[0]?.email);
// @ts-expect-error The options are typed.
findEmails([], { concurrency: 'many' });
`;

const folder = mkdtempSync(join(tmpdir(), 'package-check-'));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const npm = (cwd, ...args) => run(cwd, ...npmCommand(args).flat());

function pack() {
  const name = npm('.', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1);
  return join(folder, name);
}

try {
  const source = process.argv.includes('--git') ? `git+${pathToFileURL('.')}` : pack();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(folder, 'install', '--no-audit', '--no-fund', '--loglevel=error', source, '@types/node@20');

  const demo = npm(folder, 'exec', '--no', '--', 'leadsieve', 'demo');
  assert.match(demo, /homepage 2, contact_page 2, browser_homepage 1, browser_contact_page 1/);

  writeFileSync(join(folder, 'user.ts'), USER_CODE);
  run(
    folder,
    process.execPath,
    resolve('node_modules/typescript/bin/tsc'),
    'user.ts',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--types',
    'node',
  );
  assert.equal(run(folder, process.execPath, 'user.js'), 'no_website\ninfo@larchmere.com\n');
  console.log(`Installed from ${source}: all three levels run, and the types resolve.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
