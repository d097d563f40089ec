import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { runWorker } from '../../../src/cli/emails/run-worker.js';
import { connect } from '../../../src/emails/cluster/connection.js';
import { createLog } from '../../../src/shared/log.js';
import { gist, List } from '../../support/lists.js';
import { freePort, TestRedis } from '../../support/redis.js';
import { mailto, page, Web } from '../../support/web.js';
import { runHere } from '../job/run-here.js';
import { until } from './fleet.js';

const SLOTS = 16_384;

/** The queue's keys land on the last node. */
async function startCluster(size: number) {
  const nodes: { redis: TestRedis; busPort: number }[] = [];
  for (let index = 0; index < size; index++) {
    const busPort = await freePort();
    const redis = await TestRedis.start(['--cluster-enabled', 'yes', '--cluster-port', String(busPort)]);
    onTestFinished(() => redis.kill());
    nodes.push({ redis, busPort });
  }
  const [first, last] = [nodes[0]!, nodes.at(-1)!];
  await last.redis.ask((client) => client.call('CLUSTER', 'ADDSLOTSRANGE', 0, SLOTS - 1));
  await first.redis.ask((client) =>
    client.call('CLUSTER', 'MEET', '127.0.0.1', last.redis.port, last.busPort),
  );
  for (const { redis } of nodes)
    await until(async () =>
      (await redis.ask((client) => client.cluster('INFO'))).includes('cluster_state:ok'),
    );
  return first.redis.url;
}

test.each([1, 2])('a job runs through a Redis cluster of %i', async (size) => {
  const [redis, web] = await Promise.all([startCluster(size), Web.start()]);
  web.site('wexcombe.com', { '/': page(mailto('info@wexcombe.com')) });
  const stop = new AbortController();
  const worker = runWorker({ redis, logLevel: 'off', parseThreads: '0' }, stop.signal);
  try {
    const rows = await runHere(new List(['wexcombe.com']), web, ['--redis', redis, '--no-browser']);
    expect(rows.map(gist)).toEqual(['info@wexcombe.com']);
  } finally {
    stop.abort();
    await Promise.all([worker, web.close()]);
  }
});

test('rediss:// names its host in the handshake', async () => {
  const names: string[] = [];
  const server = createServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error('no certificate'));
    },
  });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  const url = `rediss://localhost:${(server.address() as AddressInfo).port}`;
  await expect(connect(url, createLog('off'))).rejects.toThrow('Cannot reach Redis');
  expect(names).toEqual(['localhost']);
});
