import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { LineFile } from '../../../../src/emails/job/storage/line-file.js';
import { tempFolder } from '../../../support/cli.js';

vi.mock('node:fs', async (original) => ({
  ...(await original<typeof import('node:fs')>()),
  ftruncateSync() {
    throw new Error('EPERM: Windows does not truncate a file that is open for appending');
  },
}));

test('a writer drops a torn line by the rules of Windows, and a reader leaves it', () => {
  const path = join(tempFolder(), 'records.jsonl');
  writeFileSync(path, 'one\ntw');
  new LineFile(path, 'read').close();
  expect(readFileSync(path, 'utf8')).toBe('one\ntw');

  const file = new LineFile(path, 'write');
  file.append(['two']);
  expect(file.read(0, 9)).toEqual(['one', 'two']);
  file.close();
  expect(readFileSync(path, 'utf8')).toBe('one\ntwo\n');
});
