import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { batchOptionsSchema } from '../../../src/emails/cluster/batch.js';
import { WorkerEngines } from '../../../src/emails/cluster/worker-engines.js';
import { createLog } from '../../../src/shared/log.js';
import { Shops } from '../../support/shops.js';
import { Web } from '../../support/web.js';

let web: Web;
let stop: AbortController;
let engines: WorkerEngines;
beforeEach(async () => {
  [web, stop] = [await Web.start(), new AbortController()];
  engines = new WorkerEngines({ concurrency: 1, parseThreads: 0 }, createLog('off'), stop.signal);
});
afterEach(async () => {
  stop.abort();
  await Promise.all([engines.finish(), web.close()]);
});

const search = (host: string) =>
  engines.search({
    options: batchOptionsSchema.parse({ browser: false, proxy: [web.proxyUrl] }),
    tasks: [{ site: { key: host, url: `http://${host}/` } }],
    isSuspect: false,
  });

async function searchSlowShop() {
  const shops = new Shops(web, 2);
  shops.openFirst(0);
  const outcome = search(shops.hosts[0]!);
  await vi.waitUntil(() => shops.waiting === 1, { timeout: 60_000 });
  return { shops, outcome };
}

describe("a worker's engines", () => {
  it('keep to the concurrency when a batch comes', async () => {
    const { shops, outcome } = await searchSlowShop();
    await engines.room();
    const later = search(shops.hosts[1]!);
    await sleep(500);
    expect(shops.waiting).toBe(1);

    shops.openFirst(2);
    const outcomes = await Promise.all([outcome, later]);
    expect(outcomes.map(({ records }) => records[0]!.http.emails[0]!.email)).toEqual(shops.gists);
  });

  it('finish only when the open batches are done', async () => {
    const { shops } = await searchSlowShop();
    const visitsWhenFinished = engines.finish().then(() => shops.visits.size);
    await new Promise(setImmediate);
    shops.openFirst(2);
    expect(await visitsWhenFinished).toBe(1);
  });
});
