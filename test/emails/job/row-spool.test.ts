import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runExport } from '../../../src/cli/emails/run-export.js';
import { List, readJsonLines } from '../../support/lists.js';
import { runHere } from './run-here.js';

test.each<[string, (path: string, text: string) => void]>([
  ['cut at the end of a row', (path, text) => writeFileSync(path, text.slice(0, text.indexOf('\n') + 1))],
  ['cut inside a row', (path, text) => writeFileSync(path, text.slice(0, -4))],
  ['spoiled', (path, text) => writeFileSync(path, text.replace('[', '\0'))],
  ['gone', (path) => rmSync(path)],
])('a job whose copy of the rows is %s is not exported, and its list restores it', async (_, damage) => {
  const list = new List(['alder.example', 'birch.example', 'cedar.example']);
  await runHere(list, undefined, ['--no-email']);
  const storageDir = join(list.folder, 'storage');
  const path = join(storageDir, 'jobs', readdirSync(join(storageDir, 'jobs'))[0]!, 'rows.jsonl');
  const exportJob = () => runExport(undefined, { storageDir, out: list.out }, new AbortController().signal);

  damage(path, readFileSync(path, 'utf8'));
  await expect(exportJob()).rejects.toThrow(/damaged: \d of the list's 3 rows.*Run the list again/);
  expect(readJsonLines(list.out)).toHaveLength(3);
  await runHere(list, undefined, ['--no-email']);
  await expect(exportJob()).resolves.toBeUndefined();
});
