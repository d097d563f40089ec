import { spawnSync } from 'node:child_process';
import { readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { fileDestination, streamDestination } from '../../../../src/emails/io/output/destination.js';
import { scratchFolder } from './answers.js';

const failing = (code: string) =>
  new Writable({ write: (_, __, done) => done(Object.assign(new Error(code), { code })) });

test("removes a dead process's draft and leaves a live one's", async () => {
  const folder = await scratchFolder();
  const out = join(folder, 'out.csv');
  const live = await fileDestination(out);
  const [draft] = await readdir(folder);
  const deadPid = spawnSync(process.execPath, ['-e', '']).pid;
  await writeFile(join(folder, draft.replace(`-${process.pid}-`, `-${deadPid}-`)), 'half');

  await (await fileDestination(out)).commit();
  expect((await readdir(folder)).sort()).toEqual([draft, 'out.csv']);
  await live.discard();
});

test('writes through a link, and keeps a private file private', async () => {
  const folder = await scratchFolder();
  await writeFile(join(folder, 'real.csv'), 'old', { mode: 0o600 });
  await symlink('real.csv', join(folder, 'out.csv'));
  const file = await fileDestination(join(folder, 'out.csv'));
  await file.write('new');
  await file.commit();
  expect(await readFile(join(folder, 'real.csv'), 'utf8')).toBe('new');
  expect((await stat(join(folder, 'real.csv'))).mode & 0o777).toBe(0o600);
});

test('a full disk is named, and a closed pipe is no error', async () => {
  await expect(streamDestination(failing('ENOSPC'), 'out').write('a')).rejects.toThrow(
    'Cannot write out: the disk is full',
  );
  const pipe = streamDestination(failing('EPIPE'), 'out');
  await pipe.write('a');
  await expect(pipe.write('b')).resolves.toBeUndefined();
});
