import { Worker } from 'bullmq';
import { describe, expect, test } from 'vitest';
import { QUEUE } from '../../../src/emails/cluster/batch.js';
import { runCli } from '../../support/cli.js';
import { startDns } from '../../support/dns.js';
import { gist, List, readJsonLines, undated } from '../../support/lists.js';
import { REDIS_PASSWORD } from '../../support/redis.js';
import { Shops } from '../../support/shops.js';
import { mailto, page, RENDERS_ADDRESS } from '../../support/web.js';
import { runHere } from '../job/run-here.js';
import { it, until } from './fleet.js';

/** TLS handshakes would double the time of a long list. */
const overHttp = (hosts: string[]) => hosts.map((host) => `http://${host}`);

// By itself, since its load would make the shops that other tests keep waiting run out of time.
describe('a job on workers', { timeout: 300_000 }, () => {
  it('gives the one-machine output for 1,000 sites, with a worker and the submitter killed', async ({
    fleet,
  }) => {
    const shops = new Shops(fleet.web, 1000);
    const websites = [...overHttp(shops.hosts), 'www.shop7-wexcombe.com', '', 'facebook.com/shop'];
    const list = new List(websites, fleet.web);
    const doomed = fleet.worker(['--concurrency', '40']);
    fleet.workerHere({ concurrency: '40' });
    fleet.workerHere({ concurrency: '40' });
    await until(async () => (await fleet.workers()) === 3);

    shops.openFirst(300);
    const first = fleet.submit(list, ['--no-browser']);
    await until(() => shops.visits.size >= 300 && shops.waiting > 80);
    doomed.child.kill('SIGKILL');
    first.child.kill('SIGKILL');
    shops.openFirst(Infinity);
    // The run on one machine fills the wait for the dead worker's locks.
    const alone = new List(websites, fleet.web);
    const [rows] = await Promise.all([
      runHere(alone, fleet.web, ['--no-browser']),
      fleet.submitHere(list, ['--no-browser']),
    ]);

    expect(await fleet.leftovers()).toEqual([]);
    expect(rows.slice(0, 1000).map(gist)).toEqual(shops.gists);
    expect(undated(readJsonLines(list.out))).toEqual(undated(rows));
  });
});

// These mostly wait, for a lock to lapse or for a backoff.
describe.concurrent('workers and their submitter', { timeout: 300_000 }, () => {
  it('collect what was done while the submitter was dead', async ({ fleet }) => {
    const shops = new Shops(fleet.web, 120);
    const list = new List(overHttp(shops.hosts), fleet.web);
    const first = fleet.submit(list, ['--no-browser']);
    await until(() => first.output.stderr.includes('No worker is taking batches'));
    first.child.kill('SIGKILL');
    const leave = fleet.workerHere();
    await until(async () => (await fleet.batchesIn('completed')) === 2);
    await leave();

    expect((await fleet.submitHere(list, ['--no-browser'])).map(gist)).toEqual(shops.gists);
  });

  it('outlast a Redis that comes back empty and one that comes back old, and a worker that leaves', async ({
    fleet,
  }) => {
    const { redis } = fleet;
    const shops = new Shops(fleet.web, 300);
    const list = new List(overHttp(shops.hosts), fleet.web);
    shops.openFirst(50);
    const leaver = fleet.worker(['--log-level', 'debug']);
    const submitter = fleet.submit(list, ['--no-browser', '--log-level', 'debug']);
    await until(() => shops.visits.size === 50);

    await redis.kill();
    await redis.boot();
    await until(async () => (await fleet.batchesIn('active')) > 0);
    await redis.ask((client) => client.save());
    shops.openFirst(150);
    await until(() => shops.visits.size === 150);
    await redis.kill();
    await redis.boot();
    await until(() => leaver.output.stderr.split('Redis is back').length === 3);

    leaver.child.kill('SIGTERM');
    expect((await leaver.done).code).toBe(143);
    fleet.workerHere();
    shops.openFirst(Infinity);
    expect((await submitter.done).code).toBe(0);
    expect(readJsonLines(list.out).map(gist)).toEqual(shops.gists);
    expect(await fleet.leftovers()).toEqual([]);
    expect(fleet.output).toContain(`Lost Redis at 127.0.0.1:${redis.port}`);
    expect(fleet.output).not.toContain(REDIS_PASSWORD);
  });

  it("use the submitter's options, and render what an earlier run left for the browser", async ({
    fleet,
  }) => {
    const { web } = fleet;
    const app = web.site('app-wexcombe.com', { '/': page(RENDERS_ADDRESS), '/mailbox': 'hello' });
    const shy = web.site('shy-wexcombe.com', {
      '/': page(mailto('info@shy-wexcombe.com')),
      '/robots.txt': { headers: { 'content-type': 'text/plain' }, body: 'User-agent: *\nDisallow: /' },
    });
    const list = new List([app, shy], web);
    const flags = ['--respect-robots', '--redis'];
    const options = { env: { LEADSIEVE_REDIS_URL: fleet.redis.url } };
    fleet.workerHere();
    expect((await fleet.submitHere(list, ['--no-browser', '--respect-robots'])).map(gist)).toEqual([
      'browser_disabled',
      'robots',
    ]);
    expect((await list.run(flags, options)).map(gist)).toEqual(['hello@app-wexcombe.com', 'robots']);
  });

  it('end a site that kills every worker as an error row, and no other', async ({ fleet }) => {
    const shops = new Shops(fleet.web, 5);
    let worker = fleet.worker([], 3);
    const bomb = fleet.web.site('bomb-wexcombe.com', {
      '/': () => {
        worker.child.kill('SIGKILL');
        worker = fleet.worker([], 3);
      },
    });
    const list = new List([bomb, ...shops.hosts], fleet.web);
    const { code, stderr } = await fleet.submit(list, ['--no-browser']).done;
    expect({ code, stderr }).toMatchObject({ code: 0, stderr: expect.stringContaining('Splitting it') });
    expect(readJsonLines(list.out).map(gist)).toEqual(['internal_error', ...shops.gists]);
    expect(await fleet.leftovers()).toEqual([]);
  });

  it('take no site for dead on the word of a worker that reaches no host', async ({ fleet }) => {
    const host = 'shop.wexcombe.example';
    const zones = [{}, { [host]: { A: '127.0.0.1' } }];
    const [blind, sound] = await Promise.all(zones.map((zone) => startDns(zone)));
    fleet.web.site(host, { '/': page(mailto('info@wexcombe.com')) });
    const list = new List([fleet.web.proxyUrl.replace('127.0.0.1', host)]);
    // It stands for a sound worker that has no room yet.
    const busy = new Worker(QUEUE, null, {
      prefix: 'leadsieve',
      name: 'busy',
      connection: { url: fleet.redis.url },
    });
    await until(async () => (await fleet.workers()) === 1);
    fleet.workerHere({ dnsServer: blind!.address });
    const rows = runHere(list, undefined, ['--redis', fleet.redis.url, '--no-browser', '--allow-private']);
    await Promise.race([rows, until(async () => (await fleet.batchesAdded()) > 1)]);
    fleet.workerHere({ dnsServer: sound!.address });

    expect((await rows).map(gist)).toEqual(['info@wexcombe.com']);
    for (const dns of [blind, sound]) dns!.close();
    await busy.close();
  });

  it('stop, with the rows undone, when the proxy is dead', async ({ fleet }) => {
    const list = new List(new Shops(fleet.web, 30).hosts, fleet.web);
    await fleet.web.close();
    fleet.workerHere();
    const { code, stderr } = await fleet.submit(list, ['--outage-wait', '1']).done;
    expect({ code, stderr }).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/The workers cannot crawl\. The proxy takes no connection/),
    });
  });
});

describe.concurrent.each([['worker'], ['acme.example']])('leadsieve %s --redis', (command) => {
  it('says in one line what is wrong with Redis, without the password', async ({ fleet }) => {
    const { redis } = fleet;
    const attempt = (url: string) => runCli([command, '--redis', url]);
    const place = `Redis at 127.0.0.1:${redis.port}`;
    const [malformed, refused] = await Promise.all([
      attempt(redis.url.replace('redis', 'http')),
      attempt(redis.url.replace('@', 'x@')),
    ]);
    await redis.kill();
    const unreachable = await attempt(redis.url);

    expect(malformed).toMatchObject({ code: 2, stderr: expect.stringContaining('--redis: give a URL') });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`${place} refuses the login`) });
    expect(unreachable).toMatchObject({ code: 1, stderr: expect.stringContaining(`Cannot reach ${place}`) });
    for (const { stderr } of [malformed, refused, unreachable]) {
      expect(stderr).toMatch(/^leadsieve: .*\n$/);
      expect(stderr).not.toContain(REDIS_PASSWORD);
    }
  });
});

test('a run without --redis loads no queue library', async () => {
  const env = { NODE_DEBUG: 'module', LEADSIEVE_REDIS_URL: 'not a URL' };
  const { code, stderr } = await runCli(['acme.example', '--no-email'], { env });
  const packages = new Set(stderr.match(/(?<=node_modules\/)[\w-]+/g));
  expect(code).toBe(0);
  expect(['commander', 'bullmq', 'ioredis', 'apify'].filter((name) => packages.has(name))).toEqual([
    'commander',
  ]);
});
