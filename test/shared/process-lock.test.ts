import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProcessLock } from '../../src/shared/process-lock.js';
import { tempFolder } from '../support/cli.js';

const acquire = (folder: string) =>
  ProcessLock.acquire(folder, ({ pid, host }) => new Error(`held by ${pid} on ${host}`));

test('two contenders never both hold it, and a release frees it', async () => {
  const folder = tempFolder();
  const outcomes = await Promise.allSettled([acquire(folder), acquire(folder)]);
  const locks = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
  expect(locks).toHaveLength(1);
  await locks[0]!.release();
  expect(await ProcessLock.holderOf(folder)).toBeUndefined();
});

test("a dead process's claim is not in the way, even when its id is in use again", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, `${process.pid}_1.ab@${hostname()}`), '');
  await (await acquire(folder)).release();
  expect(readdirSync(folder)).toEqual([]);
});

test("another machine's claim holds while its heart beats", async () => {
  const folder = tempFolder();
  const claim = join(folder, '7_1.ab@elsewhere');
  writeFileSync(claim, '');
  const heart = setInterval(() => utimesSync(claim, new Date(), new Date()), 100);
  await expect(acquire(folder)).rejects.toThrow('held by 7 on elsewhere');
  clearInterval(heart);
  utimesSync(claim, 0, 0);
  await (await acquire(folder)).release();
});
