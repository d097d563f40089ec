// Makes a fresh clone ready: packages, a build and Chromium, and with --tests the servers that the tests start.
// It uses nothing but Node, and does only what is missing. All its output goes to standard error.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installSystemPackages, missingTestPackages, npmCommand, run } from './system-packages.js';

const STAMPS = 'node_modules/.cache/leadsieve';
const DAY_MS = 24 * 3600 * 1000;

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function stamp(name) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, name), '');
}

function fail(message) {
  console.error(`leadsieve: ${message}`);
  process.exit(1);
}

function installPackages() {
  const isCurrent = changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
  // An image that was built without the development packages is complete as it is.
  if (isCurrent && (existsSync('node_modules/typescript') || existsSync('dist/main.js'))) return;
  console.error('Installing packages…');
  if (
    !run(
      ...npmCommand([
        'ci',
        '--include=dev',
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
      ]),
    )
  ) {
    fail('"npm ci" failed. See its message above.');
  }
}

function build() {
  if (!existsSync('node_modules/typescript')) return;
  const sources = [
    'tsconfig.json',
    'src',
    ...readdirSync('src', { recursive: true }).map((name) => join('src', name)),
  ];
  const builtAt = Math.min(changedAt(join(STAMPS, 'built')), changedAt('dist/main.js'));
  if (sources.every((path) => changedAt(path) < builtAt)) return;
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true, maxRetries: 5 });
  if (!run(process.execPath, ['node_modules/typescript/bin/tsc']))
    fail('The build failed. See the messages above.');
  stamp('built');
}

async function getChromium({ isRequired }) {
  const { findChromium, GET_CHROMIUM } = await import('../dist/shared/browser/find-chromium.js');
  if (await findChromium()) return;
  // A failed download can take minutes, and must not come before every run.
  if (isRequired || Date.now() - changedAt(join(STAMPS, 'chromium')) > DAY_MS) {
    stamp('chromium');
    console.error('Getting Chromium…');
    const { chromium } = await import('playwright');
    const downloads = run(
      process.execPath,
      ['node_modules/playwright/cli.js', 'install', 'chromium', '--no-shell'],
      300_000,
    );
    // The download brings no system libraries with it.
    if (downloads && (process.platform !== 'linux' || run(chromium.executablePath(), ['--version']))) return;
    if (installSystemPackages(['chromium']) && (await findChromium())) return;
  }
  const message = `No Chromium was found or could be installed. This gets one: ${GET_CHROMIUM}`;
  if (isRequired) fail(message);
  console.error(`${message}\nUntil then, sites are searched without a browser.`);
}

function getTestServers() {
  const missing = missingTestPackages();
  if (missing.length === 0 || installSystemPackages(missing)) return;
  const otherwise = '"npm run test:portable" needs none of them.';
  fail(
    `The tests need more programs. On Debian or Ubuntu: sudo apt-get install ${missing.join(' ')}\n${otherwise}`,
  );
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const isForTests = process.argv.includes('--tests');
installPackages();
build();
await getChromium({ isRequired: isForTests });
if (isForTests) getTestServers();
