import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { Archive } from '../../../../../src/emails/io/input/xlsx/archive.js';
import type { Row } from '../../../../../src/emails/io/input/table.js';
import { resultFields, sheetFields } from '../../../../../src/emails/io/output/result-fields.js';
import { xlsxChunks } from '../../../../../src/emails/io/output/xlsx/workbook.js';
import { readList } from '../../input/read-list.js';
import { batchesOf, NONE } from '../answers.js';

const SHEET = { columns: ['website', 'note'], sheetFields: sheetFields() };

function write(rows: Row[], sheetRows?: number) {
  const batch = rows.map((cells) => ({ cells, fields: resultFields(NONE) }));
  return buffer(xlsxChunks(batchesOf(batch), SHEET, sheetRows));
}

test('another reader sees text under a frozen, filtered header', async () => {
  const notes = ['=1+1', '007', '12345678901234567890', '+49 30 555010', ' <b>&"é😀 '];
  const file = await write(notes.map((note) => ['a.example', note]));
  const [{ data }] = await readExcelFile(file, { trim: false });
  expect(data.map((row) => row[1])).toEqual(['note', ...notes]);

  const xml = await text((await Archive.open(Readable.from([file]), 'out')).text('xl/worksheets/sheet1.xml'));
  expect(xml).toContain('state="frozen"');
  expect(xml).toContain('<autoFilter ref="A1:O6"/>');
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
      for (let id = 0; ; id++) yield [{ cells: ['a.example', String(id)], fields: resultFields(NONE) }];
    } finally {
      isReleased = true;
    }
  }
  const chunks = xlsxChunks(endless(), SHEET);
  await chunks.next();
  await chunks.return(undefined);
  expect(isReleased).toBe(true);
});
