import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SharedServers } from '../../../../src/emails/engine/network/shared-servers.js';
import { rankOf } from '../../../../src/emails/engine/rank.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const { signal } = new AbortController();

/** Puts requests in line at a server. The list grows as they get their turns. */
function queue(servers: SharedServers, address: string, ranks: number[], served: number[] = []) {
  for (const rank of ranks)
    void servers
      .at(address)
      .pace.turn({ rank, signal })
      .then(() => served.push(rank));
  return served;
}
const numbers = (length: number) => Array.from({ length }, (_, index) => index);

test('sites on one address share 20 requests a second, and another address does not wait for them', async () => {
  const servers = new SharedServers();
  const [crowded, other] = [queue(servers, '192.0.2.1', numbers(300)), queue(servers, '192.0.2.2', [300])];
  await vi.advanceTimersByTimeAsync(5000);
  expect([crowded.length, other.length]).toEqual([105, 1]);
});

test('an urgent request goes ahead of those that wait', async () => {
  const servers = new SharedServers();
  const served = queue(servers, '192.0.2.1', numbers(50));
  queue(servers, '192.0.2.1', [rankOf(50, 'high')], served);
  await vi.advanceTimersByTimeAsync(50);
  expect(served.at(-1)).toBe(rankOf(50, 'high'));
});

test("one site's 429 slows no other, and a second site's does", () => {
  const server = new SharedServers().at('192.0.2.1');
  const verdicts = ['a.example', 'a.example', 'b.example'].map((host) => server.noteRefused(host, 0));
  expect(verdicts).toEqual([false, false, true]);
});
