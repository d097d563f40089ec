import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** What a test cannot have on Windows or macOS. */
const LINUX_ONLY = [
  /support\/(?:dovecot|postgres|redis|processes)\.js/,
  /['"]SIG(?!KILL)[A-Z]+['"]/,
  /\b(?:ulimit|chmod|symlink|mkfifo)/,
  /['"`]\/(?:dev|proc|bin|usr)\/|#!\//,
  // macOS has one loopback address.
  /127\.0\.(?:0\.(?:[2-9]|\$)|[1-9$])/,
];
const IMPORT = /from '(\.[^']+)\.js'/g;

function needsLinux(path, seen = new Set()) {
  if (seen.has(path) || !path.startsWith('test/') || !existsSync(path)) return false;
  seen.add(path);
  const code = readFileSync(path, 'utf8').replace(/\/\*[^]*?\*\//g, '');
  const imports = [...code.matchAll(IMPORT)].map(([, name]) => posix.join(posix.dirname(path), `${name}.ts`));
  return LINUX_ONLY.some((sign) => sign.test(code)) || imports.some((other) => needsLinux(other, seen));
}

/** The test files that start no Linux server and use nothing else of Linux's, nor do their helpers. */
export function portableTests() {
  return readdirSync('test', { recursive: true })
    .map((name) => `test/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.ts') && !needsLinux(path));
}
