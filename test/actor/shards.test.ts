import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { until } from '../support/apify-api.js';
import { Shops } from '../support/shops.js';
import { gists, usePlatform } from './platform.js';

const platform = usePlatform();

describe('a run with shards', { timeout: 300_000 }, () => {
  it('starts three children once, and merges their rows through a kill, a failed child and an abort', async () => {
    const { api, web, viaWeb } = platform;
    const shops = new Shops(web, 90);
    let starts = 0;
    api.fault = ({ method, path }) =>
      method === 'POST' && path[2] === 'runs' && starts++ === 1 ? 'lose_answer' : undefined;
    const reach = async (rows: number) => {
      shops.openFirst(rows);
      await until(() => api.items(parent).length >= rows);
    };
    const websites = [...shops.hosts, 'www.shop0-wexcombe.com', 'n/a'];
    const parent = api.startRun({ ...viaWeb, websites, shards: 3 }, 2048);

    await reach(30);
    api.abort(parent, true);
    expect(await Promise.all(api.runs.map((run) => api.ended(run)))).toEqual(Array(4).fill('ABORTED'));
    api.boot(parent);
    await reach(60);

    const children = api.runs.slice(1);
    for (const run of [parent, children[0]!]) run.container!.kill('SIGKILL');
    await Promise.all([api.ended(parent), api.ended(children[0]!)]);
    // The server must see the dead child's connections close, or it counts them as visits.
    await sleep(200);
    api.boot(parent);
    await reach(90);

    expect(await api.ended(parent)).toBe('SUCCEEDED');
    expect(gists(api.items(parent))).toEqual([...shops.gists, 'info@shop0-wexcombe.com', 'empty']);
    expect(children.map((child) => child.starts)).toEqual([3, 2, 2]);
    // A blank page under a bad certificate is read again over http.
    expect(shops.hosts.map((host) => shops.visits.get(host))).toEqual(
      shops.gists.map((gist) => (gist === 'no_address' ? 2 : 1)),
    );
    expect(api.runs.map(({ status, memoryMbytes }) => [status, memoryMbytes])).toEqual(
      Array(4).fill(['SUCCEEDED', 2048]),
    );
  });

  it('gives one domain to one child, which stops when its parent is aborted without notice', async () => {
    const { api, web, viaWeb } = platform;
    const websites = ['a', 'b', 'c', 'd'].map((name) =>
      web.site(`${name}.chain-wexcombe.com`, { '/': () => undefined }),
    );
    const parent = api.startRun({ ...viaWeb, websites, shards: 3 });
    await until(() => web.requests.length >= 4);
    api.abort(parent, false);
    expect(api.runs).toHaveLength(2);
    expect(await api.ended(api.runs[1]!)).toBe('ABORTED');
  });
});
