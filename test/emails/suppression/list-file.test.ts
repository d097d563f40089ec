import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readSuppressionList } from '../../../src/emails/suppression/list-file.js';

const read = (content: string | Buffer) =>
  readSuppressionList({ stream: Readable.from([content]), name: 'list' });

test('reads a list as people write it', async () => {
  const text =
    '\ufeffEmail;Date\r\n# asked in May, see elm.com\r\n"Ann Lee" <Ann@Alder.com>;2024-05-01\r\n\r\n@birch.com\r\n*.cedar.com\r\nhttps://www.dogwood.com/ # rival of elm.com\r\n';
  const list = { entries: ['ann@alder.com', 'birch.com', 'cedar.com', 'dogwood.com'], notes: [] };
  expect(await read(text)).toEqual(list);
  expect(await read(Buffer.from(text, 'utf16le'))).toEqual(list);
  expect(await read('')).toEqual({ entries: [], notes: [] });
});

const PEOPLE = [
  { name: '#1 Bakery', street: 'Suite #4', email: 'ann@gmail.com', domain: 'gmail.com' },
  { name: 'Bob Ray', street: 'Elm Road', email: '', domain: '' },
  { name: 'Cedar', street: '', email: '', domain: 'cedar.com' },
  { name: 'Dogwood', street: '', email: '', domain: 'https://www.facebook.com/dogwood' },
  { name: 'Fir', street: '', email: '', domain: 'facebook.com' },
];
const ROWS = [Object.keys(PEOPLE[0]!), ...PEOPLE.map((person) => Object.values(person))];

test.each<[string, () => string | Promise<Buffer>]>([
  ['CSV', () => ROWS.map((row) => row.join()).join('\n')],
  ['JSON', () => JSON.stringify(PEOPLE, null, 2)],
  ['JSON Lines', () => PEOPLE.map((person) => JSON.stringify(person)).join('\n')],
  [
    'every sheet of a workbook',
    () =>
      writeExcelFile([
        { sheet: 'Cover', data: [['Objections']] },
        { sheet: 'May', data: ROWS.slice(0, 3) },
        { sheet: 'June', data: [ROWS[0]!, ...ROWS.slice(3)] },
      ]).toBuffer(),
  ],
])("a CRM's export as %s suppresses its contacts, and not their providers", async (_, make) => {
  const { entries, notes } = await read(await make());
  expect(entries).toEqual(['ann@gmail.com', 'cedar.com', 'facebook.com/dogwood']);
  expect(notes.join()).toMatch(/write @gmail\.com.* is the first of 1 without an address/);
});

test.each([
  ['gmail.com\n', ['gmail.com']],
  ['name,domain\nAnyone,@gmail.com\n', ['gmail.com']],
  [
    'Company Domain Name\ngmail.com\nwixsite.com\nalder.wixsite.com\norange.studio\n',
    ['alder.wixsite.com', 'orange.studio'],
  ],
])('a shared domain counts only where it is plainly meant: %j', async (text, entries) => {
  expect((await read(text)).entries).toEqual(entries);
});

test.each([
  ['ann@alder.com\nbirch\n', 'Line 2'],
  ['ann@alder\nbirch.com\n', 'Line 1'],
  ['birch\ncedar.com\n', 'Line 1'],
  ['name,email\nAnn,ann@alder.com\nBob,bob@birch\n', 'Line 3'],
  ['name,city\nAnn,Leeds\n', 'Line 2'],
  ['["ann@alder.com", "birch"]', 'Record 2'],
])('refuses %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
