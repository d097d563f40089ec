import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian's package for each program that the tests start, and how to tell that it is there. */
const TEST_PACKAGES = {
  openssl: () => hasProgram('openssl'),
  procps: () => hasProgram('ps'),
  'redis-server': () => hasProgram('redis-server'),
  postgresql: () => hasProgram('initdb') || existsSync('/usr/lib/postgresql'),
  'dovecot-imapd': () => hasProgram('dovecot'),
};

function hasProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin'];
  return folders.some((folder) => existsSync(join(folder, name)));
}

/** On Windows npm is a batch file, which only a shell can start. Under `npm start`, its script is known. */
export function npmCommand(args) {
  const script = process.env.npm_execpath ?? '';
  if (/npm-cli\.js$/.test(script)) return [process.execPath, [script, ...args]];
  return process.platform === 'win32' ? ['cmd.exe', ['/d', '/c', 'npm', ...args]] : ['npm', args];
}

/** True if the command succeeded. */
export function run(command, args, timeout) {
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], timeout }).status === 0;
}

export function missingTestPackages() {
  return Object.keys(TEST_PACKAGES).filter((name) => !TEST_PACKAGES[name]());
}

/** Installs with apt where that needs no password. True if it did. */
export function installSystemPackages(names) {
  const isRoot = process.getuid?.() === 0;
  if (!hasProgram('apt-get') || !(isRoot || spawnSync('sudo', ['-n', 'true']).status === 0)) return false;
  console.error(`Installing ${names.join(', ')} with apt…`);
  const apt = (...args) => {
    const [program, ...rest] = [
      ...(isRoot ? [] : ['sudo', '-n']),
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    return run(program, rest);
  };
  apt('update');
  return apt('install', '-y', '--no-install-recommends', ...names);
}
