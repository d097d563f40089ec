import { exec, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { REDIS_VARIABLE } from '../../src/emails/redis-url.js';
import { tempFolder } from '../support/cli.js';
import { page, RENDERS_ADDRESS } from '../support/web.js';
import { gists, usePlatform } from './platform.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const steps = [...read('Dockerfile').matchAll(/^([A-Z]+) (.*)$/gm)].map(([, verb, rest]) => ({
  verb,
  rest: rest!,
}));
const last = (verb: string) => steps.findLast((step) => step.verb === verb)!.rest;
const platform = usePlatform();

/** The files that .dockerignore lets through. */
function buildContext() {
  const context = tempFolder();
  const [all, ...exceptions] = read('.dockerignore').trim().split('\n');
  expect(all).toBe('*');
  for (const name of exceptions.map((line) => line.slice(1)))
    cpSync(join(ROOT, name), join(context, name), { recursive: true });
  return context;
}

/** With each tarball's address in the lock file, npm installs the same files without reading 700 version lists. */
async function addTarballUrls(context: string) {
  const { stdout } = await promisify(exec)('npm config get registry');
  const registry = stdout.trim().replace(/\/$/, '');
  const lock = JSON.parse(read('package-lock.json'));
  for (const [path, entry] of Object.entries<Record<string, string>>(lock.packages)) {
    const name = entry.name ?? path.split('node_modules/').at(-1)!;
    if (path) entry.resolved = `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  writeFileSync(join(context, 'package-lock.json'), JSON.stringify(lock));
  return context;
}

/** Does what `docker build` would, with a folder for each stage and this machine's Node as the base image. */
async function replayBuild() {
  const stages = new Map([['context', await addTarballUrls(buildContext())]]);
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  let [root, workdir] = ['', '/'];
  for (const { verb, rest } of steps) {
    const words = rest.split(' ');
    if (verb === 'FROM') stages.set(words.at(-1)!, (root = tempFolder()));
    else if (verb === 'WORKDIR') mkdirSync(join(root, (workdir = rest)), { recursive: true });
    else if (verb === 'RUN') await promisify(exec)(rest, { cwd: join(root, workdir), env });
    else if (verb === 'COPY') {
      const from = stages.get(/--from=(\S+)/.exec(rest)?.[1] ?? 'context')!;
      const paths = words.filter((word) => !word.startsWith('--'));
      const target = join(root, posix.resolve(workdir, paths.pop()!));
      for (const source of paths.map((path) => join(from, path))) {
        mkdirSync(dirname(target), { recursive: true });
        if (statSync(source).isFile()) cpSync(source, join(target, basename(source)));
        // No folder is taken twice, and a move spares copying every file of node_modules.
        else renameSync(source, target);
      }
    } else expect(['USER', 'ENTRYPOINT', 'CMD']).toContain(verb);
  }
  return join(root, workdir);
}

describe('the image', () => {
  it("has the package's Playwright, and does not run as root", () => {
    const { playwright } = JSON.parse(read('package.json')).dependencies;
    expect(last('FROM')).toBe(`apify/actor-node-playwright-chrome:24-${playwright}`);
    expect(last('USER')).toBe('myuser');
  });

  it('is built from a clean folder, and its command runs the Actor', { timeout: 480_000 }, async () => {
    const { api, web, viaWeb } = platform;
    const cwd = await replayBuild();
    expect(existsSync(join(cwd, 'node_modules/typescript'))).toBe(false);
    const [program, ...args] = [...JSON.parse(last('ENTRYPOINT')), ...JSON.parse(last('CMD'))];
    api.startContainer = (env) => spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });

    const app = web.site('app-wexcombe.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'hello' });
    const run = api.startRun({ ...viaWeb, websites: [app], browser: true });
    expect(await api.ended(run)).toBe('SUCCEEDED');
    expect(gists(api.items(run))).toEqual(['hello@app-wexcombe.com']);
  });
});

describe('the compose file', () => {
  it('points its workers at its Redis, which needs a password and listens on loopback', () => {
    const { redis, worker } = parse(read('compose.yaml')).services;
    expect(worker).toMatchObject({
      build: '.',
      command: ['worker'],
      environment: { [REDIS_VARIABLE]: 'redis://:${REDIS_PASSWORD}@redis:6379' },
    });
    expect(redis.command.join(' ')).toContain('--requirepass ${REDIS_PASSWORD:?');
    expect(redis.ports).toEqual(['${REDIS_BIND:-127.0.0.1}:6379:6379']);
  });
});
