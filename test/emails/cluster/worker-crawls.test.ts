import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { batchOptionsSchema } from '../../../src/emails/cluster/batch.js';
import { WorkerCrawls } from '../../../src/emails/cluster/worker-crawls.js';
import { createLog } from '../../../src/shared/log.js';
import { Shops } from '../../support/shops.js';
import { Web } from '../../support/web.js';

let web: Web;
let stop: AbortController;
let crawls: WorkerCrawls;
beforeEach(async () => {
  [web, stop] = [await Web.start(), new AbortController()];
  crawls = new WorkerCrawls({ concurrency: 1, parseThreads: 0 }, createLog('off'), stop.signal);
});
afterEach(async () => {
  stop.abort();
  await Promise.all([crawls.finish(), web.close()]);
});

const search = (host: string) =>
  crawls.search({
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

describe("a worker's crawls", () => {
  it('keep to the concurrency when a batch comes after a long silence', async () => {
    const { shops, outcome } = await searchSlowShop();
    await sleep(3500);
    await crawls.room();
    const later = search(shops.hosts[1]!);
    await sleep(500);
    expect(shops.waiting).toBe(1);

    shops.openFirst(2);
    const outcomes = await Promise.all([outcome, later]);
    expect(outcomes.map(({ records }) => records[0]!.http.emails[0]!.email)).toEqual(shops.gists);
  });

  it('have no room until a crawl that takes no more has ended', async () => {
    const { shops } = await searchSlowShop();
    void crawls.finish();
    const visitsWhenRoom = crawls.room().then(() => shops.visits.size);
    await new Promise(setImmediate);
    shops.openFirst(2);
    expect(await visitsWhenRoom).toBe(1);
  });
});
