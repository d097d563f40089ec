import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { StandingList } from '../../../src/emails/suppression/standing-list.js';
import { scratchFolder } from '../io/output/answers.js';

test('keeps one spelling of each entry, and says what changed', async () => {
  const list = new StandingList(await scratchFolder());
  expect(await list.entries()).toEqual([]);
  expect(await list.add(['Ann@Alder.com', 'https://www.birch.com/', '@birch.com'])).toEqual([
    'ann@alder.com',
    'birch.com',
  ]);
  expect(await list.add(['Ann Lee <ann@alder.com>'])).toEqual([]);
  await expect(list.add(['cedar.com', 'dogwood'])).rejects.toThrow('"dogwood" is no address');
  expect(await list.remove(['www.birch.com', 'cedar.com'])).toEqual(['birch.com']);
  expect(await list.entries()).toEqual(['ann@alder.com']);
});

test('writers at the same moment lose nothing', async () => {
  const folder = await scratchFolder();
  const entries = [...'abcdef'].map((name) => `${name}@alder.com`);
  await Promise.all(entries.map((entry) => new StandingList(folder).add([entry])));
  expect((await new StandingList(folder).entries()).sort()).toEqual(entries);
});

test.each([
  ['{"format":1,"entries":["a@alder.com"', 'Mend or restore'],
  ['{"format":1}', 'Mend or restore'],
  ['{"format":2}', 'newer leadsieve'],
])('%s is neither taken for an empty list nor overwritten', async (content, message) => {
  const list = new StandingList(await scratchFolder());
  await list.add(['birch.com']);
  writeFileSync(list.path, content);
  await expect(list.add(['cedar.com'])).rejects.toThrow(message);
  await expect(list.entries()).rejects.toThrow(message);
});
