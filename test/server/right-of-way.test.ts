import { expect, test } from 'vitest';
import { RightOfWay } from '../../src/server/right-of-way.js';

/** The sites a second that a list settles at beside steady look-ups, where each site takes `siteMs` of the thread. */
function settledPace(siteMs: number) {
  let [now, gapMs] = [0, Infinity];
  const way = new RightOfWay(
    () => siteMs / gapMs,
    () => now,
  );
  let sites = 0;
  while (now < 120_000) {
    way.claim();
    now += gapMs = way.takeTurn();
    if (now > 60_000) sites++;
  }
  return sites / 60;
}

test.each([5, 20, 50])('beside look-ups, sites of %i ms take about half the thread', (siteMs) => {
  const share = (settledPace(siteMs) * siteMs) / 1000;
  expect([share > 0.35, share < 0.55]).toEqual([true, true]);
});

test('a list goes on however busy the thread is', () => {
  expect(Math.round(settledPace(10_000))).toBe(4);
});

test('lists get the thread back ten seconds after the last look-up', () => {
  let now = 0;
  const way = new RightOfWay(undefined, () => now);
  const claimedAt = (time: number) => ((now = time), way.isClaimed);
  expect(way.isClaimed).toBe(false);
  way.claim();
  expect([claimedAt(9999), claimedAt(10_000)]).toEqual([true, false]);
});
