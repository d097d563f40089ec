import { readFileSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeFileAtomically } from '../../src/shared/atomic-file.js';
import { tempFolder } from '../support/cli.js';
import { pretendPlatform } from '../support/platform.js';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, rename: vi.fn(real.rename) };
});
const refuseOnce = (code: string) =>
  vi.mocked(rename).mockRejectedValueOnce(Object.assign(new Error(code), { code }));

test('on Windows, a file that a scanner holds for a moment is replaced once it is free', async () => {
  pretendPlatform('win32');
  const path = join(tempFolder(), 'state.json');
  writeFileSync(path, 'old');
  refuseOnce('ENOSPC');
  await expect(writeFileAtomically(path, 'new')).rejects.toThrow('ENOSPC');
  expect(readFileSync(path, 'utf8')).toBe('old');

  for (const code of ['EPERM', 'EBUSY', 'EACCES']) refuseOnce(code);
  await writeFileAtomically(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});
