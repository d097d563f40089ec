import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { ZipFile } from 'yazl';
import { readList } from '../../../emails/io/input/read-list.js';

const relations = (...items: string[][]) =>
  `<Relationships>${items.map(([id, type, target]) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;
const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...cells: string[]) => `<row>${cells.join('')}</row>`;

/** A workbook from raw XML, for what the writing library cannot produce. */
function workbook(rows: string, { after = '', strings = '', links = [] as string[][] } = {}) {
  const zip = new ZipFile();
  const parts = {
    '_rels/.rels': relations(['1', 'officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': '<x:workbook><x:sheets><x:sheet name="Leads" r:id="1"/></x:sheets></x:workbook>',
    'xl/_rels/workbook.xml.rels': relations(['1', 'worksheet', '/xl/s.xml'], ['2', 'sharedStrings', 't.xml']),
    'xl/t.xml': `<sst>${strings}</sst>`,
    'xl/s.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    'xl/_rels/s.xml.rels': relations(...links),
  };
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), path);
  zip.end();
  return buffer(zip.outputStream);
}

test('numbers and dates come back as the sheet means them', async () => {
  const cells = [
    { value: 1067, format: '00000' },
    { value: 4922155501, format: '+0' },
    { value: 123456789012345 },
    { value: 0.1 + 0.2 },
    { value: 4.567, format: '0.0' },
    { value: new Date(Date.UTC(2024, 1, 29)), format: 'mm/dd/yy' },
    { value: -50.25, format: '#,##0.00;[Red]#,##0.00' },
    { value: true },
    { value: ' 007 ' },
  ];
  const file = await writeExcelFile([
    ['Leads'],
    [],
    ['website', ...'abcdefghi'],
    ['a.example', ...cells],
  ]).toBuffer();
  expect((await readList(file)).rows).toEqual([
    [
      'a.example',
      '01067',
      '+4922155501',
      '123456789012345',
      '0.3',
      '4.567',
      '2024-02-29',
      '-50.25',
      'TRUE',
      ' 007 ',
    ],
  ]);
});

test('a cover sheet is passed over, and --sheet chooses by name or number', async () => {
  const file = await writeExcelFile([
    { sheet: 'Cover', data: [['Made with'], ['https://crm.example']] },
    {
      sheet: 'North',
      data: [
        ['name', 'site'],
        ['A', 'a.example'],
      ],
    },
    {
      sheet: 'South',
      data: [
        ['name', 'site'],
        ['B', 'b.example'],
      ],
    },
  ]).toBuffer();
  expect(await readList(file)).toMatchObject({
    sites: ['a.example'],
    notes: [expect.stringContaining('"South"')],
  });
  expect((await readList(file, { sheet: 'south' })).sites).toEqual(['b.example']);
  expect((await readList(file, { sheet: '3' })).sites).toEqual(['b.example']);
  await expect(readList(file, { sheet: 'East' })).rejects.toThrow('"Cover", "North", "South"');
});

test('a link gives the site, unless the cell spells out another', async () => {
  const formula =
    '<c t="str"><f>HYPERLINK(&quot;https://c.example&quot;,&quot;Open&quot;)</f><v>Open</v></c>';
  const file = await workbook(
    row(text('website')) + row(text('Visit')) + row(text('new.example')) + row(formula),
    {
      after: '<hyperlinks><hyperlink ref="A2:A3" r:id="L"/></hyperlinks>',
      links: [['L', 'hyperlink', 'https://a.example/?x=1&amp;y=2']],
    },
  );
  const list = await readList(file);
  expect(list.sites).toEqual(['https://a.example/?x=1&y=2', 'new.example', 'https://c.example']);
  expect(list.rows[0]).toEqual([{ $text: 'Visit', $link: 'https://a.example/?x=1&y=2' }]);
});

test('a link that a formula builds from its row is followed, also where the formula was filled down', async () => {
  const link = (formula: string) => `<c t="str">${formula}<v>Open</v></c>`;
  const rows = [
    [text('website'), text('note')],
    [text('a.example')],
    [link('<f>HYPERLINK($B3,"Open")</f>'), text('b.example')],
    [link('<f t="shared" si="0">IF(B4="","",HYPERLINK("https://"&amp;B4,"Open"))</f>'), text('c.example')],
    [link('<f t="shared" si="0"/>'), text('d.example')],
    [link('<f>HYPERLINK(CONCATENATE("www.",B6))</f>'), text('e.example')],
    [link('<f>HYPERLINK(B3,"Open")</f>'), text('f.example')],
  ];
  const list = await readList(await workbook(rows.map((cells) => row(...cells)).join('')));
  expect(list.sites).toEqual([
    'a.example',
    'b.example',
    'https://c.example',
    'https://d.example',
    'www.e.example',
    'Open',
  ]);
});

test('a merged website counts for each of its rows, and other merged cells stay as saved', async () => {
  const rows = [
    ['branch', 'website', 'region'],
    ['1', 'a.example', 'North'],
    ['2'],
    ['3'],
    ['4'],
    ['5', 'b.example'],
    ['6'],
  ];
  const after = `<mergeCells count="3">${['B6:B7', 'C2:C7', 'B2:B4'].map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`;
  const list = await readList(
    await workbook(rows.map((cells) => row(...cells.map(text))).join(''), { after }),
  );
  expect(list.sites).toEqual(['a.example', 'a.example', 'a.example', '', 'b.example', 'b.example']);
  expect(list.rows[1]).toEqual(['2', 'a.example']);
});

test("character references are XML's, not HTML's", async () => {
  const cell = text('&#145;&#x80;&#233;&amp;lt;<![CDATA[&amp;]]>');
  const list = await readList(await workbook(row(text('website')) + row(text('a.example'), cell)));
  expect(list.rows[0][1]).toBe('\u0091\u0080é&lt;&amp;');
});

test('rich text is joined, without phonetic aids', async () => {
  const strings = '<si><r><t>A_x000D_</t></r><r><t>B</t></r><rPh><t>ei</t></rPh></si>';
  const file = await workbook(row(text('website')) + row(text('a.example'), '<c r="C2" t="s"><v>0</v></c>'), {
    strings,
  });
  expect((await readList(file)).rows).toEqual([['a.example', '', 'A\rB']]);
});

test.each([
  ['a part that packs too well', () => workbook(' '.repeat(40e6))],
  [
    'one long string used everywhere',
    () =>
      workbook(row('<c t="s"><v>0</v></c>').repeat(500), { strings: `<si><t>${'x'.repeat(1e6)}</t></si>` }),
  ],
  [
    'a cell far to the right in every row',
    () => workbook(row(text('a.example'), '<c r="XFD1"><v>1</v></c>').repeat(5000)),
  ],
  [
    'a link over the whole sheet',
    () =>
      workbook('', {
        after: '<hyperlinks><hyperlink ref="A1:XFD1048576" r:id="L"/></hyperlinks>',
        links: [['L', 'hyperlink', 'https://a.example']],
      }),
  ],
])('refuses %s', async (_, make) => {
  await expect(readList(await make())).rejects.toThrow('unpacks to far more');
});

test('refuses a cut file, and a part that is larger than it claims', async () => {
  const file = await workbook(row(text('a.example')).repeat(5000));
  await expect(readList(file.subarray(0, 300))).rejects.toThrow('damaged');
  const SIZE_BEFORE_NAME = 22;
  file.writeUInt32LE(100, file.lastIndexOf('xl/s.xml') - SIZE_BEFORE_NAME);
  await expect(readList(file)).rejects.toThrow('damaged');
});
