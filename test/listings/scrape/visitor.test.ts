import type { Log } from '@apify/log';
import { beforeEach, expect, it, vi } from 'vitest';
import { optionsSchema } from '../../../src/listings/options.js';
import type { Visit } from '../../../src/listings/scrape/browser.js';
import { timeLeft } from '../../../src/listings/scrape/extract.js';
import { Pacing, scroll } from '../../../src/listings/scrape/pacing.js';
import { Blocked, Visitor } from '../../../src/listings/scrape/visitor.js';

const waits = vi.hoisted((): number[] => []);
vi.mock('node:timers/promises', () => ({
  setTimeout: async (ms: number) => void (ms > 0 && waits.push(ms / 1000)),
}));
beforeEach(() => void waits.splice(0));

const SITE = 'https://market.example';
const CHALLENGE = -1;

/** Each path answers with its statuses in turn, and then keeps to the last. */
function fetchListing(answers: Record<string, number[]>) {
  const open = async (url: string): Promise<Visit> => {
    const statuses = answers[new URL(url).pathname] ?? [200];
    const status = statuses.length > 1 ? statuses.shift()! : statuses[0]!;
    return status === CHALLENGE
      ? { url, status: 200, reading: { kind: 'bot_challenge', listing_urls: [] } }
      : { url, status };
  };
  const log = { info() {}, warning() {} } as unknown as Log;
  const visitor = new Visitor(
    open,
    optionsSchema.parse({ detailDelay: '0', longPause: '0' }),
    log,
    new AbortController().signal,
  );
  return visitor.fetch({
    kind: 'detail',
    url: `${SITE}/a`,
    witnesses: () => [`${SITE}/b`, `${SITE}/c`],
    accept: ({ status }) => (status === 200 ? 'read' : undefined),
  });
}

it.each([403, 500, 503])('passes over a lone %d after three retries with linear backoff', async (status) => {
  expect(await fetchListing({ '/a': [status], '/b': [status] })).toEqual({ error: `HTTP ${status}` });
  expect(waits).toEqual([5, 10, 15]);
});

it.each([
  ['a challenge page', { '/a': [CHALLENGE] }],
  ['a 429', { '/a': [429] }],
  ['a 500 that the homepage shares', { '/a': [500], '/': [500] }],
  ['a 403 that other listings share', { '/a': [403], '/b': [403], '/c': [CHALLENGE] }],
])('waits a minute after %s, and stops when it lasts', async (_, answers) => {
  await expect(fetchListing(answers)).rejects.toThrow(Blocked);
  expect(waits).toEqual([60, 60, 60]);
});

it('goes on when a block lifts', async () => {
  expect(await fetchListing({ '/a': [CHALLENGE, 200] })).toEqual({ result: 'read' });
});

it('stops, and blames no listing, when the site cannot be reached', async () => {
  await expect(fetchListing({ '/a': [0], '/': [200, 200, 0] })).rejects.toThrow(/cannot be reached/);
});

it('pauses 2 to 5 s for a listing, 3 to 7 s for a search page, and longer after every tenth page', () => {
  for (const [kind, least, most] of [
    ['detail', 2, 5],
    ['search', 3, 7],
  ] as const) {
    const pacing = new Pacing(optionsSchema.parse({}));
    const pauses = Array.from({ length: 31 }, () => pacing.next(kind));
    expect(pauses.flatMap((pause, index) => (pause >= least && pause <= most ? [] : [index]))).toEqual([
      10, 20, 30,
    ]);
  }
  expect(optionsSchema.parse({})).toMatchObject({ batchSize: 5, closeTimeout: 15, stallTimeout: 1800 });
});

it('scrolls 2 to 5 times, by 200 to 600 px', async () => {
  const pages = Array.from({ length: 500 }, (): number[] => []);
  for (const steps of pages)
    await scroll({ mouse: { wheel: (_: number, y: number) => steps.push(y) } } as never, {
      least: 0,
      most: 0,
    });
  expect(new Set(pages.map(({ length }) => length))).toEqual(new Set([2, 3, 4, 5]));
  expect(pages.flat().filter((y) => y < 200 || y > 600)).toEqual([]);
});

it.each([
  [1, 300, ''],
  [10, 11, ''],
  [10, 310, ' (40 min left)'],
  [10, 2260, ' (5.0 h left)'],
])('at 8 s a listing, says after %d of %d: %j', (done, total, words) =>
  expect(timeLeft(8000 * done, done, total)).toBe(words),
);
