import { utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readClaims } from '../../src/shared/lock-claims.js';
import { startTimeOf } from '../../src/shared/process-identity.js';
import { tempFolder } from '../support/cli.js';
import { pretendPlatform } from '../support/platform.js';

test("the system gives a process's start time", async () => {
  expect(Math.abs((await startTimeOf(process.pid))! - performance.timeOrigin)).toBeLessThan(10_000);
});

test('without /proc, a silent claim is dead only if its process started after the last beat', async () => {
  if (process.platform === 'linux') pretendPlatform('darwin');
  const started = (await startTimeOf(process.ppid))!;
  const folder = tempFolder();
  const claim = join(folder, `${process.ppid}_1.ab@${encodeURIComponent(hostname())}`);
  writeFileSync(claim, '');

  utimesSync(claim, new Date(), new Date(started - 60_000));
  expect(await readClaims(folder, { isThorough: true })).toEqual({ live: [], dead: [claim] });
  utimesSync(claim, new Date(), new Date(started + 1000));
  expect(await readClaims(folder)).toMatchObject({ live: [{ pid: process.ppid }], dead: [] });
});
