import { link, mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkReportTarget, checkTarget, defaultTarget } from '../../../../src/emails/io/output/target.js';
import { scratchFolder } from './answers.js';

test('the default is beside the input, in its format', () => {
  expect(['a/leads.XLSX', 'leads.txt', 'leads', 'v1.2/leads.ndjson'].map(defaultTarget)).toEqual([
    'a/leads.emails.xlsx',
    'leads.emails.csv',
    'leads.emails.csv',
    'v1.2/leads.emails.jsonl',
  ]);
});

test('refuses the input under any name, and what cannot be written', async () => {
  const folder = await scratchFolder();
  const at = (name: string) => join(folder, name);
  const inputs = [at('in.csv')];
  await writeFile(at('in.csv'), 'a.example');
  await Promise.all([
    symlink(at('in.csv'), at('soft.csv')),
    link(at('in.csv'), at('hard.csv')),
    mkdir(at('dir.csv')),
  ]);

  for (const name of ['in.csv', 'soft.csv', 'hard.csv']) {
    await expect(checkTarget(at(name), inputs)).rejects.toThrow('would overwrite');
  }
  await expect(checkTarget(at('no/out.csv'), inputs)).rejects.toThrow('no folder');
  await expect(checkTarget(at('dir.csv'), inputs)).rejects.toThrow('is a folder');
  await expect(checkTarget(at('out.xls'), inputs)).rejects.toThrow('.xlsx');
  await expect(checkReportTarget(at('out.csv'), [])).rejects.toThrow('.html');
  await expect(checkReportTarget(at('r.html'), [at('r.html')])).rejects.toThrow('would overwrite');
  await expect(checkTarget(at('out.txt'), inputs, 'csv')).resolves.toBeUndefined();
  await expect(checkTarget('-', inputs)).resolves.toBeUndefined();
});
