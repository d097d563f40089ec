import { describe, expect, it } from 'vitest';
import { until } from '../support/apify-api.js';
import { Shops } from '../support/shops.js';
import { gists, usePlatform } from './platform.js';

const platform = usePlatform();

describe('a run that loses its disk', { timeout: 300_000 }, () => {
  it('goes through a migration, a kill, an abort, a 429 and a lost answer with every row once', async () => {
    const { api, web, viaWeb } = platform;
    const shops = new Shops(web, 200);
    api.datasets.set(
      'leads',
      shops.hosts.map((website) => ({ website })),
    );
    const faults = ['rate_limit', 'lose_answer', undefined, 'lose_answer'] as const;
    let pushes = 0;
    api.fault = ({ method, path }) =>
      method === 'POST' && path[0] === 'datasets' ? faults[pushes++] : undefined;
    const reach = async (rows: number) => {
      shops.openFirst(rows);
      await until(() => api.items(run).length >= rows);
    };
    const run = api.startRun({ ...viaWeb, datasetId: 'leads' });

    await reach(50);
    // The run has its own copy of the list by now.
    api.datasets.delete('leads');
    api.migrate(run);
    await until(() => run.starts === 2);
    await reach(100);

    run.container!.kill('SIGKILL');
    expect(await api.ended(run)).toBe('FAILED');
    api.boot(run);
    await reach(150);

    api.abort(run, true);
    expect(await api.ended(run)).toBe('ABORTED');
    expect(run.messages.at(-1)).toBe('Aborted. Resurrect the run to go on.');
    expect(JSON.parse(api.text(run.id, 'SUMMARY')!).by_reason.pending).toBe(50);
    api.boot(run);
    await reach(200);

    expect(await api.ended(run)).toBe('SUCCEEDED');
    expect(gists(api.items(run))).toEqual(shops.gists);
    // A blank page under a bad certificate is read again over http.
    expect(shops.hosts.map((host) => shops.visits.get(host))).toEqual(
      shops.gists.map((gist) => (gist === 'no_address' ? 2 : 1)),
    );
    expect(JSON.parse(api.text(run.id, 'SUMMARY')!).by_status.found).toBe(180);
    for (const times of api.requestTimes.values())
      expect(times.filter((time, index) => time - (times[index - 60] ?? -Infinity) < 1000)).toEqual([]);
  });

  it('repeats a refused push in full, though the listing of the dataset lags', async () => {
    const { api, web, viaWeb } = platform;
    const shops = new Shops(web, 20);
    shops.openFirst(10);
    const run = api.startRun({ ...viaWeb, websites: shops.hosts });
    await until(() => api.items(run).length === 10);
    api.unlistedItems = 1;
    let pushes = 0;
    api.fault = ({ method, path }) =>
      method === 'POST' && path[0] === 'datasets' && pushes++ === 0 ? 'rate_limit' : undefined;

    shops.openFirst(20);
    expect(await api.ended(run)).toBe('SUCCEEDED');
    expect(gists(api.items(run))).toEqual(shops.gists);
  });

  it('keeps through a migration the results that wait behind a slow row', async () => {
    const { api, web, viaWeb } = platform;
    const shops = new Shops(web, 20);
    shops.openFirst(19);
    const run = api.startRun({ ...viaWeb, websites: shops.hosts.toReversed() });
    await until(() => api.stores.get(run.id)!.has('state-v1-records-000000'));
    api.migrate(run);
    await until(() => run.starts === 2 && run.messages.length > 1);
    expect(api.items(run)).toEqual([]);

    shops.openFirst(20);
    expect(await api.ended(run)).toBe('SUCCEEDED');
    expect(run.messages.findLast((message) => message.includes('sites done'))).toMatch(/^[1-9]\d? of 20/);
    expect(gists(api.items(run))).toEqual(shops.gists.toReversed());

    api.setInput(run, { ...viaWeb, websites: shops.hosts });
    api.boot(run);
    expect(await api.ended(run)).toBe('FAILED');
    expect(run.messages.at(-1)).toMatch(/have changed since this run began/);
  });
});
