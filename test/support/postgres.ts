import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export const POSTGRES_PASSWORD = 'correct-horse-battery';
const DEBIAN_HOME = '/usr/lib/postgresql';

export interface TestPostgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  stop(): Promise<void>;
}

function program(name: string): string {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort((a, b) => +b - +a) : [];
  const folders = [
    ...versions.map((v) => join(DEBIAN_HOME, v, 'bin')),
    ...process.env.PATH!.split(delimiter),
  ];
  const folder = folders.find((candidate) => existsSync(join(candidate, 'initdb')));
  if (!folder) throw new Error('These tests need a PostgreSQL server: apt-get install postgresql');
  return join(folder, name);
}

/** PostgreSQL refuses to run as root. */
function serverAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs one statement on a connection of its own. */
export async function queryPostgres(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** Starts a throwaway PostgreSQL server on loopback, with password authentication. */
export async function startPostgres(): Promise<TestPostgres> {
  const folder = mkdtempSync(join(tmpdir(), 'leadsieve-postgres-'));
  const account = serverAccount();
  if (account) chownSync(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder };
  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD, { mode: 0o644 });
  const setup = '-D data -U leadsieve -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync';
  execFileSync(program('initdb'), setup.split(' '), { ...options, stdio: 'pipe' });

  const port = await freePort();
  const settings = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off`;
  const server = spawn(program('postgres'), settings.split(' '), { ...options, stdio: 'pipe' });
  const exited = once(server, 'exit');
  let output = '';
  server.stderr.on('data', (chunk) => (output += chunk));
  while (!output.includes('ready to accept connections')) {
    if (server.exitCode !== null) throw new Error(`PostgreSQL did not start: ${output}`);
    await sleep(25);
  }

  const urlOf = (name: string) => `postgres://leadsieve:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    async createDatabase() {
      const name = `test_${++databases}`;
      await queryPostgres(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      server.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
