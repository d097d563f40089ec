import { expect, test } from 'vitest';
import { capacityFor } from '../../../src/emails/engine/capacity.js';

const small = { cores: 2, memoryMb: 8192, openFiles: 65_536 };
const browser = true;

test('one core parses on the main thread, and each two get a thread', () => {
  expect(capacityFor({ browser }, { ...small, cores: 1 }).parseThreads).toBe(0);
  expect(capacityFor({ browser }, small).parseThreads).toBe(1);
  expect(capacityFor({ browser }, { ...small, cores: 16 }).parseThreads).toBe(4);
});

test('a small container gets less of everything', () => {
  expect(capacityFor({ browser }, { ...small, cores: 0.25, memoryMb: 512 })).toMatchObject({
    requests: 16,
    tabs: 1,
  });
});

test('a given concurrency is a hard cap, slow requests included', () => {
  expect(capacityFor({ browser, concurrency: 7 }, small)).toMatchObject({ requests: 7, sockets: 7 });
});

test('a low limit on open files wins over any wish', () => {
  const { sockets, tabs } = capacityFor(
    { browser, concurrency: 500, browserConcurrency: 50 },
    { ...small, openFiles: 128 },
  );
  expect({ sockets, tabs }).toEqual({ sockets: 16, tabs: 2 });
});
