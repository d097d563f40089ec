import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openTable } from '../../../../src/emails/io/input/open-table.js';
import { UsageError } from '../../../../src/shared/usage-error.js';
import { readList } from './read-list.js';

const HEADER = ['name', 'website', 'phone', 'cid'];
const ROWS = [
  ['Café Müller, Köln', 'https://mueller.example/', '+49 221 555010', '12345678901234567890'],
  ['The "Best" Pizza', '', '0113 496 0000', '007'],
  ['Niño; Söhne', 'nino.example', '', '1,5'],
];
const csv = (delimiter = ',', newline = '\n') =>
  Papa.unparse([HEADER, ...ROWS], { delimiter, newline }) + newline;

describe('the same list, however it was saved', () => {
  test.each<[string, string | Buffer]>([
    ['commas', csv()],
    ['semicolons', csv(';')],
    ['tabs', csv('\t')],
    ['pipes', csv('|')],
    ['CRLF', csv(',', '\r\n')],
    ['CR', csv(',', '\r')],
    ['mixed line ends', csv().replace('\n', '\r\n')],
    ['no last line end', csv().trimEnd()],
    ['a sep= line', `\ufeffsep=;\r\n${csv(';')}`],
    ['UTF-16 LE', iconv.encode(csv('\t'), 'utf-16le', { addBOM: true })],
    ['UTF-16 BE without a mark', iconv.encode(csv(), 'utf-16be')],
    ['windows-1252', iconv.encode(csv(';'), 'windows-1252')],
    ['a title', `Leads, March\nSource;https://crm.example/export\n\n${csv(';')}`],
    ['a title that says Websites', `Websites,,,\n${csv()}`],
    ['empty rows', `\n${csv().replaceAll('\n', '\n,,,\n\n')}`],
    ['trailing separators', csv().replaceAll('\n', ',,\n')],
    ['a repeated header', csv().replace('\nNiño', `\n\ufeff${HEADER.join()}\nNiño`)],
    ['a code fence', `\`\`\`csv\n${csv()}\`\`\`\n`],
    ['JSON rows', JSON.stringify([HEADER, ...ROWS])],
    ['JSON rows in a code fence', `\`\`\`\r\n${JSON.stringify([HEADER, ...ROWS])}\r\n\`\`\``],
  ])('%s', async (_, content) => {
    for (const pieceBytes of [1, 7, 65_536]) {
      expect(await readList(content, {}, pieceBytes)).toMatchObject({
        columns: HEADER,
        rows: ROWS,
        chosen: 'website',
      });
    }
  });

  test('any cells come back, wherever the stream is cut', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;\t|"\né😀'), maxLength: 8 });
    const lists = fc.array(fc.tuple(cell, fc.constant('shop.example'), cell), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        lists,
        fc.constantFrom(',', ';', '\t'),
        fc.integer({ min: 1, max: 40 }),
        async (rows, delimiter, size) => {
          const text = Papa.unparse([['a', 'website', 'b'], ...rows], { delimiter });
          expect(await readList(text, {}, size)).toMatchObject({ rows, separator: delimiter });
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('untidy sheets', () => {
  test('a plain list keeps a mistyped first line and commas in URLs, and drops comments', async () => {
    const list = await readList('# my leads\nacme\nhttps://a.example/x,y\nb.example\nN/A\n');
    expect(list).toMatchObject({
      columns: ['website'],
      sites: ['acme', 'https://a.example/x,y', 'b.example', 'N/A'],
    });
  });

  test('without a header, the first row is data even if it has no website', async () => {
    const list = await readList('Alder,,Leeds\nBirch,birch.example,York\n');
    expect(list).toMatchObject({
      columns: ['column_1', 'column_2', 'column_3'],
      sites: ['', 'birch.example'],
    });
  });

  test('without a header, rows with only a name are data, and a title needs an empty row under it', async () => {
    const rows = 'Alder,,\nAsh,,\nBirch,birch.example,York\nCedar,cedar.example,Hull\nElm,elm.example,Bath\n';
    const names = ['Alder', 'Ash', 'Birch', 'Cedar', 'Elm'];
    for (const text of [rows, `My leads,,\n,,\n${rows}`, `# Exported today\n${rows}`]) {
      expect((await readList(text)).rows.map(([name]) => name)).toEqual(names);
    }
  });

  test.each(['Source:,crm.example,2024\n', 'Leads\nFrom,crm.example,2024\n\n'])(
    'a title that holds a site is no row: %j',
    async (title) => {
      expect(await readList(title + 'Name,Website,City\nA,a.example,York\n')).toMatchObject({
        chosen: 'Website',
        sites: ['a.example'],
      });
    },
  );

  test('a cell that says "website" does not make a title of the rows above it', async () => {
    const list = await readList('Alder,alder.example,Leeds\nBirch,website,York\nCedar,cedar.example,Hull\n');
    expect(list.rows).toHaveLength(3);
  });

  test('a guessed encoding is named with the flag, and the flag decides', async () => {
    const bytes = iconv.encode('name,website\nCafé Müller,a.example\n', 'windows-1252');
    expect((await readList(bytes)).notes).toEqual([expect.stringMatching(/windows-1252.*--encoding/)]);
    expect(await readList(bytes, { encoding: 'cp1251' })).toMatchObject({
      rows: [['Cafй Mьller', 'a.example']],
      notes: [],
    });
    await expect(readList(bytes, { encoding: 'western' })).rejects.toThrow(
      '--encoding: "western" is unknown',
    );
  });

  test('a late long row adds a column, and a note says so', async () => {
    const list = await readList(`id,website\n${'1,a.example\n'.repeat(30_000)}2\n3,b.example,extra\n`);
    expect(list.columns).toEqual(['id', 'website', 'column_3']);
    expect(list.rows.slice(-2)).toEqual([['2'], ['3', 'b.example', 'extra']]);
    expect(list.notes).toEqual([expect.stringContaining('Row 30002')]);
  });

  test('a stray quote costs no row', async () => {
    const list = await readList(
      'name\twebsite\n"Joe" Diner\tjoe.example\n12" Subs\tsubs.example\n"Ann"\tann.example\n',
    );
    expect(list.rows.map(([name]) => name)).toEqual(['"Joe" Diner', '12" Subs', 'Ann']);
  });

  test('fenced JSON in a cell stays a cell', async () => {
    const note = 'See:\n```json\n[]\n```';
    expect((await readList(`website,note\na.example,"${note}"\n`)).rows).toEqual([['a.example', note]]);
  });

  test('a space before a quoted cell does not shift the columns', async () => {
    const list = await readList('id, name, website\n1, "Smith, Jones", smith.example\n');
    expect(list.rows).toEqual([['1', 'Smith, Jones', ' smith.example']]);
  });

  test.each([
    ['windows-1252', 'Joe’s Crêperie'],
    ['windows-1250', 'Piekarnia Żółć Łódź'],
    ['windows-1250', 'Řeznictví Novák Plzeň'],
    ['windows-1254', 'Şahin Fırını İstanbul'],
    ['windows-1251', 'Пекарня Иванова в Москве'],
    ['macintosh', 'Bäckerei Müller'],
    ['gbk', '北京烤鸭店'],
    ['shift_jis', '山田ベーカリーは東京のパンとケーキのお店です'],
  ])('%s that starts after a long stretch of ASCII', async (encoding, name) => {
    const text = `name,website\n${'Shop,shop.example\n'.repeat(20_000)}${name},last.example\n`;
    expect((await readList(iconv.encode(text, encoding))).rows.at(-1)).toEqual([name, 'last.example']);
  });

  test('rows come before the stream ends', async () => {
    async function* endless() {
      yield 'website\n';
      for (;;) yield 'a.example\n'.repeat(1000);
    }
    const table = await openTable({ stream: endless(), name: 'endless' });
    const first = await table.batches[Symbol.asyncIterator]().next();
    expect(first.value[0]).toEqual(['a.example']);
  });
});

describe('JSON', () => {
  const records = [
    { title: 'A "}]\\', web_site: 'a.example', emails: null },
    { web_site: 'b.example', hours: { mon: [9, 17] } },
  ];

  test.each([
    ['a list', JSON.stringify(records, null, 2)],
    ['lines', records.map((record) => JSON.stringify(record)).join('\r\n\r\n')],
    ['a wrapped list', JSON.stringify({ count: 2, tags: ['x'], results: records })],
    ['a code fence', `\`\`\`json\n${JSON.stringify(records, null, 2)}\n\`\`\`\n`],
    [
      'two code fences in a chat',
      `Here you are:\n\n${records.map((record) => `~~~jsonl\n${JSON.stringify(record)}\n~~~\n`).join('`web_site` is "new".\n')}Bye`,
    ],
  ])('%s', async (_, text) => {
    expect(await readList(text, {}, 3)).toMatchObject({
      columns: ['title', 'web_site', 'emails', 'hours'],
      rows: [
        ['A "}]\\', 'a.example', null],
        [null, 'b.example', null, { mon: [9, 17] }],
      ],
    });
  });

  test('a list of sites', async () => {
    expect((await readList('["a.example", null, "b.example"]')).sites).toEqual([
      'a.example',
      '',
      'b.example',
    ]);
  });

  test('numbers keep every digit', async () => {
    const list = await readList(
      '{"website":"a.example","cid":12345678901234567890,"lat":52.520006599999995,"n":NaN,"s":"x:12345678901234567890"}',
    );
    expect(list.rows).toEqual([
      ['a.example', '12345678901234567890', 52.520006599999995, 'NaN', 'x:12345678901234567890'],
    ]);
  });

  test("Python's words and a joined file's marks are taken, wherever the stream is cut", async () => {
    const line = '{"website":"a.example","n":[NaN,-Infinity],"s":"NaN \\"NaN Infinity"}\n';
    const row = ['a.example', ['NaN', '-Infinity'], 'NaN "NaN Infinity'];
    for (const size of [1, 2, 5, 999]) {
      const rows = (await readList(`${line.repeat(20)}\ufeff\x1e${line}`, {}, size)).rows;
      expect(rows).toEqual(Array(21).fill(row));
    }
  });

  test('GeoJSON gives a row for each feature', async () => {
    const geometry = { type: 'Point', coordinates: [1, 2] };
    const features = [{ website: 'a.example' }, null, { 'contact:website': 'b.example' }].map(
      (properties) => ({ type: 'Feature', properties, geometry }),
    );
    for (const json of [{ type: 'FeatureCollection', features, generator: 'x' }, features]) {
      expect(await readList(JSON.stringify(json))).toMatchObject({
        columns: ['website', 'geometry', 'contact:website'],
        sites: ['a.example', '', 'b.example'],
      });
    }
  });

  test('a new key in every record adds no column past the first 500, and is not lost', async () => {
    const lines = Array.from({ length: 700 }, (_, id) => `{"website":"a.example","key${id}":${id}}`);
    const list = await readList(lines.join('\n'));
    expect([list.columns.length, list.columns.at(-1), list.rows.at(-1)?.at(-1)]).toEqual([
      501,
      'other_fields',
      { key699: 699 },
    ]);
  });

  test('any value comes back', async () => {
    await fc.assert(
      fc.asyncProperty(fc.jsonValue({ maxDepth: 3 }), async (value) => {
        const text = JSON.stringify([{ website: 'a.example', value }]);
        expect((await readList(text, { column: 'website' }, 5)).rows[0][1]).toEqual(
          JSON.parse(text)[0].value,
        );
      }),
      { seed: 1 },
    );
  });
});

describe('refusals', () => {
  test.each<[string, string | Buffer]>([
    ['is empty', ''],
    ['no rows', 'name,website\n\n'],
    ['no rows', '[]'],
    ['no column of websites', 'name\nAlder\nBirch\n'],
    ['Line 3 of list has a quote', 'name,website\nA,a.example\n"B,b.example\nC,c.example\n'],
    [
      'another encoding at line 3',
      Buffer.concat([
        Buffer.from('name,website\nÄöü,a.example\n'),
        Buffer.from('Caf\xe9,b.example\n', 'latin1'),
      ]),
    ],
    ['line 2 of list is not valid JSON', '{"website":"a.example"}\n{"website":b}\n'],
    ['line 4 of list is not valid JSON', 'Here:\n```json\n{"website":"a.example"}\n{"website":b}\n```'],
    ['breaks off', '[{"website":"a.example"},'],
    ['breaks off', '{"website":"a.example"}\n{"website":"b.ex'],
    ['several lists', '{"old":["a.example"],"new":["b.example"]}'],
    ['100 levels', `{"a":${'['.repeat(5000)}`],
    ['compressed', gzipSync('website\na.example\n')],
    ['old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['not a text file', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['not a text file', 'Café\0,a.example\n'],
    ['HTML', '<!DOCTYPE html><p>Sign in'],
    ['16,384 columns', `website${',x'.repeat(20_000)}\na.example\n`],
    ['in one cell', `website,note\na.example,${'x'.repeat(9e6)}\n`],
    ['16,000,000 characters', `website,note\na.example,"${'x\n'.repeat(9e6)}`],
  ])('%s', async (message, content) => {
    const error = await readList(content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('\n');
  });

  test('a missing file, a folder, and --sheet without a workbook', async () => {
    await expect(openTable({ path: join(tmpdir(), 'leadsieve-absent.csv') })).rejects.toThrow('no such file');
    await expect(openTable({ path: tmpdir() })).rejects.toThrow('is a folder');
    await expect(readList(csv(), { sheet: '2' })).rejects.toThrow('not a workbook');
  });
});
