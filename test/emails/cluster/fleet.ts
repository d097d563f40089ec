import { test, vi } from 'vitest';
import { runWorker } from '../../../src/cli/emails/run-worker.js';
import { startCli } from '../../support/cli.js';
import type { List } from '../../support/lists.js';
import { TestRedis } from '../../support/redis.js';
import { Web } from '../../support/web.js';
import { runHere } from '../job/run-here.js';

type Process = ReturnType<typeof startCli>;

export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 150_000, interval: 50 });

/** A Redis, an invented internet, and the processes that a test starts. */
class Fleet {
  private readonly processes: Process[] = [];
  private readonly leaves: (() => Promise<void>)[] = [];

  constructor(
    readonly redis: TestRedis,
    readonly web: Web,
  ) {}

  async close() {
    await Promise.all(this.leaves.map((leave) => leave()));
    for (const { child } of this.processes) child.kill('SIGKILL');
    await Promise.all([...this.processes.map(({ done }) => done), this.redis.kill(), this.web.close()]);
  }

  submit(list: List, flags: string[] = []) {
    return this.track(list.start(['--redis', this.redis.url, ...flags]));
  }

  /** For a submitter that is neither killed nor listened to. */
  submitHere(list: List, flags: string[]) {
    return runHere(list, this.web, ['--redis', this.redis.url, ...flags]);
  }

  /** A worker that is neither killed nor listened to. It gives the function that makes it leave. */
  workerHere(flags: Record<string, string> = {}) {
    const stop = new AbortController();
    const usual = { redis: this.redis.url, logLevel: 'off', parseThreads: '0', stallTimeout: '10' };
    const done = runWorker({ ...usual, ...flags }, stop.signal);
    const leave = () => (stop.abort(), done);
    this.leaves.push(leave);
    return leave;
  }

  async batchesAdded() {
    return Number(await this.redis.ask((client) => client.get('leadsieve:batches-v2:id')));
  }

  async workers() {
    return String(await this.redis.ask((client) => client.client('LIST'))).split(':w:').length - 1;
  }

  batchesIn(state: 'active' | 'completed') {
    const key = `leadsieve:batches-v2:${state}`;
    return this.redis.ask((client) => (state === 'completed' ? client.zcard(key) : client.llen(key)));
  }

  /** All that the processes have written. */
  get output() {
    return this.processes.map(({ output }) => output.stdout + output.stderr).join('\n---\n');
  }

  private track(process: Process) {
    this.processes.push(process);
    return process;
  }

  worker(flags: string[] = [], stallTimeout = 10) {
    const env = { LEADSIEVE_REDIS_URL: this.redis.url };
    return this.track(startCli(['worker', '--stall-timeout', String(stallTimeout), ...flags], { env }));
  }

  /** What Redis holds besides the shared queue's own counters. */
  leftovers() {
    return this.redis.ask(async (client) => [
      ...(await client.keys('*')).filter(
        (key) => !/:(meta|id|events|marker|stalled|stalled-check)$/.test(key),
      ),
      ...(await client.xrange('leadsieve:batches-v2:events', '-', '+')),
    ]);
  }
}

export const it = test.extend<{ fleet: Fleet }>({
  fleet: async ({ task }, use) => {
    const fleet = new Fleet(await TestRedis.start(), await Web.start());
    await use(fleet);
    if (task.result?.state === 'fail') console.error(fleet.output.slice(-8000));
    await fleet.close();
  },
});
