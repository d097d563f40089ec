import { existsSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HeldFiles } from '../../src/server/held-files.js';

test('a held file leaves the disk after half an hour', async () => {
  const files = await HeldFiles.open();
  onTestFinished(() => files.close());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const id = await files.add('leads.csv', async (_, id) => id);
  vi.advanceTimersByTime(29 * 60_000);
  const { folder } = files.find(id);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(() => files.find(id)).toThrow('no longer has this file');
  await expect.poll(() => existsSync(folder), { timeout: 20_000 }).toBe(false);
});
