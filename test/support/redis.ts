import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { tempFolder } from './cli.js';

export const REDIS_PASSWORD = 'open-sesame-4711';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A throwaway Redis server on loopback, with a password. */
export class TestRedis {
  private server?: ChildProcess;
  private readonly folder = tempFolder();

  private constructor(
    readonly port: number,
    private readonly flags: string[],
  ) {}

  static async start(flags: string[] = []) {
    const redis = new TestRedis(await freePort(), flags);
    await redis.boot();
    return redis;
  }

  get url() {
    return `redis://:${REDIS_PASSWORD}@127.0.0.1:${this.port}`;
  }

  /** It comes up empty, or with what the last SAVE wrote. */
  async boot() {
    const settings = `--bind 127.0.0.1 --port ${this.port} --requirepass ${REDIS_PASSWORD} --save`;
    const server = spawn('redis-server', [...settings.split(' '), '', ...this.flags], { cwd: this.folder });
    this.server = server;
    let output = '';
    server.stdout.on('data', (chunk) => (output += chunk));
    while (!output.includes('Ready to accept connections')) {
      if (server.exitCode !== null) throw new Error(`Redis did not start: ${output}`);
      await sleep(25);
    }
  }

  async kill() {
    const { server } = this;
    this.server = undefined;
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  }

  async ask<T>(question: (client: Redis) => Promise<T>) {
    const client = new Redis(this.url);
    try {
      return await question(client);
    } finally {
      client.disconnect();
    }
  }
}
