import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { Archive } from '../../../../src/shared/table/xlsx/archive.js';
import type { Row } from '../../../../src/shared/table/cell.js';
import { xlsxChunks } from '../../../../src/shared/table/xlsx-writer/workbook.js';
import { readList } from '../../../emails/io/input/read-list.js';

const LAYOUT = { title: 'Results', columns: ['website', 'note'] };
const write = (rows: Row[], sheetRows?: number) =>
  buffer(xlsxChunks(Readable.from([rows]), { ...LAYOUT, sheetRows }));

test('another reader sees text under a frozen, filtered header', async () => {
  const notes = ['=1+1', '007', '12345678901234567890', '+49 30 555010', ' <b>&"é😀 ', 12.5];
  const file = await write(notes.map((note) => ['a.example', note]));
  const [{ data }] = await readExcelFile(file, { trim: false });
  expect(data.map((row) => row[1])).toEqual(['note', ...notes]);

  const xml = await text((await Archive.open(Readable.from([file]), 'out')).text('xl/worksheets/sheet1.xml'));
  expect(xml).toContain('state="frozen"');
  expect(xml).toContain('<autoFilter ref="A1:B7"/>');
  expect(xml).not.toContain('<f>');
});

test('any text comes back', async () => {
  const note = fc.string({
    unit: fc.constantFrom(...'a <&"\r\n\t\0\x1b\uffff😀', '\ud800', '_x0041_', '_x0041', '_'),
    minLength: 1,
  });
  const notes = fc.sample(note, { seed: 1, numRuns: 500 });
  const list = await readList(await write(notes.map((cell) => ['a.example', cell])));
  expect(list.rows.map((row) => row[1])).toEqual(notes);
});

test('web links are kept, and other links become text', async () => {
  const site = { $text: 'Visit', $link: 'https://a.example/?a=1&b=2' };
  const list = await readList(await write([[site, { $text: 'Run', $link: 'file:///c:/run.exe' }]]));
  expect(list.rows[0].slice(0, 2)).toEqual([site, 'Run']);
});

test('rows go on to the next sheet when one is full', async () => {
  const sheets = await readExcelFile(
    await write(
      [...'abcd'].map((note) => ['a.example', note]),
      3,
    ),
  );
  expect(sheets.map(({ sheet, data }) => [sheet, ...data.map((row) => row[1])])).toEqual([
    ['Results', 'note', 'a', 'b'],
    ['Results 2', 'note', 'c', 'd'],
  ]);
});

test('a cell too long for Excel is refused, not cut', async () => {
  await expect(write([['a.example', 'x'.repeat(40_000)]])).rejects.toThrow(/B2 \("note"\).*\.csv/);
});

test('a writer that stops early releases the rows', async () => {
  let isReleased = false;
  async function* endless() {
    try {
      for (let id = 0; ; id++) yield [['a.example', String(id)]];
    } finally {
      isReleased = true;
    }
  }
  const chunks = xlsxChunks(endless(), LAYOUT);
  await chunks.next();
  await chunks.return(undefined);
  expect(isReleased).toBe(true);
});
