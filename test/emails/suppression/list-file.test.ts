import { Readable } from 'node:stream';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { entryOf } from '../../../src/emails/suppression/entry.js';
import { readSuppressionList } from '../../../src/emails/suppression/list-file.js';
import { Suppression } from '../../../src/emails/suppression/suppression.js';
import { UsageError } from '../../../src/shared/usage-error.js';

const read = (content: string | Buffer) =>
  readSuppressionList({ stream: Readable.from([content]), name: 'list' });

test('reads a list as people write it', async () => {
  const text =
    '\ufeffEmail;Date\r\n# asked in May, see elm.com\r\n"Ann Lee" <Ann@Alder.com>;2024-05-01\r\n\r\n@birch.com\r\n*.cedar.com\r\nhttps://www.dogwood.com/ # rival of elm.com\r\n';
  const list = { entries: ['ann@alder.com', 'birch.com', 'cedar.com', 'dogwood.com'], notes: [] };
  expect(await read(text)).toEqual(list);
  expect(await read(Buffer.from(text, 'utf16le'))).toEqual(list);
});

test.each(['', 'name,email\n', '[]'])('says that %j suppresses nobody', async (text) => {
  expect(await read(text)).toEqual({ entries: [], notes: [expect.stringContaining('suppresses nobody')] });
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
  ['ann@alder.com\nhttps://birch.comm/\n', 'Line 2'],
  ['birch\ncedar.com\n', 'Line 1'],
  ['name,email\nAnn,ann@alder.com\nBob,bob@birch\n', 'Line 3'],
  ['name,city\nAnn,Leeds\n', 'Line 2'],
  ['["ann@alder.com", "birch"]', 'Record 2'],
])('refuses %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

const anyAddress = fc
  .tuple(
    fc.stringMatching(/^[a-zé\d](?:[._'-]?[a-z\d]){0,8}$/),
    fc.stringMatching(/^[a-z](?:-?[a-z\d]){2,8}$/),
  )
  .chain(([local, name]) => fc.constantFrom('com', 'co.uk', 'de').map((end) => `${local}@${name}.${end}`));
const DRESSINGS = [
  '%',
  ' % ',
  'Ann Lee <%>',
  '"Lee, Ann" <%>',
  'mailto:%',
  'mailto:%?subject=Stop',
  "'%'",
  '(%)',
  '%.',
  '%;',
  '\u200b%\u00a0',
];

test('any address is covered and scrubbed, however its list writes it', async () => {
  const entry = fc.tuple(anyAddress, fc.constantFrom(...DRESSINGS), fc.boolean());
  const layout = fc.constantFrom<(cells: string[]) => string>(
    (cells) => cells.join('\r\n'),
    (cells) => JSON.stringify(cells.map((email) => ({ note: '#2', contact: { email } }))),
    ...[',', ';', '\t'].map(
      (delimiter) => (cells: string[]) =>
        Papa.unparse([['name', 'email'], ...cells.map((cell) => ['Unit #4', cell])], { delimiter }),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { minLength: 1, maxLength: 5 }), layout, async (list, write) => {
      const cells = list.map(([address, dress, isUpper]) =>
        dress.replace('%', isUpper ? address.toUpperCase() : address),
      );
      const suppression = new Suppression((await read(write(cells))).entries);
      for (const [index, [address]] of list.entries()) {
        expect([suppression.coversAddress(address), suppression.coversAddress(`other+${address}`)]).toEqual([
          true,
          false,
        ]);
        expect(suppression.scrub(cells[index]!).toLowerCase()).not.toContain(address);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any text gives entries that a list can hold, or a refusal for the user', async () => {
  const piece = fc.constantFrom(
    ...'@.,;/\\"\'#*?:%<[{ \t\n',
    'ann',
    'a.com',
    'facebook.com',
    'https://',
    'xn--',
    'é',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 14 }), async (text) => {
      const list = await read(text).catch((error) => void expect(error).toBeInstanceOf(UsageError));
      const entries = list?.entries ?? [];
      expect(new Suppression(entries).isEmpty).toBe(entries.length === 0);
      // The standing list reads each entry once more.
      expect(entries.map(entryOf)).toEqual(entries);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
