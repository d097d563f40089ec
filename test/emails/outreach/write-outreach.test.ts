import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { RowComposer } from '../../../src/emails/io/output/result-row.js';
import { OutreachHistory } from '../../../src/emails/outreach/history.js';
import { type OutreachOptions, writeOutreach } from '../../../src/emails/outreach/write-outreach.js';
import { type Answer, unvisited } from '../../../src/emails/result/answer.js';
import { Suppression } from '../../../src/emails/suppression/suppression.js';
import { tempFolder } from '../../support/cli.js';
import { readList } from '../io/input/read-list.js';
import { batchesOf, found, layoutOf, NONE } from '../io/output/answers.js';

type Entry = [cells: string[], answer: Answer];
type Options = Partial<OutreachOptions> & { headers?: string[]; suppressed?: string[] };

const readCsv = (path: string) =>
  Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

async function outreach(
  entries: Entry[],
  { headers = ['site', 'name', 'status'], suppressed = [], ...options }: Options = {},
) {
  const folder = tempFolder();
  const layout = layoutOf(headers);
  const composer = new RowComposer(layout, new Suppression(suppressed), { profile: true });
  const paths = { out: join(folder, 'send.csv'), rejects: join(folder, 'rejects.csv'), storageDir: folder };
  const rows = batchesOf(...entries.map(([cells, answer]) => [composer.compose(cells, answer)]));
  const summary = await writeOutreach(rows, { columns: composer.columns, layout, ...paths, ...options });
  const sent = existsSync(paths.out) ? readCsv(paths.out) : [];
  return {
    summary,
    sent,
    addresses: sent.map(({ email }) => email),
    ...paths,
    rejects: readCsv(paths.rejects),
  };
}

const at = (host: string, ...more: string[]): Entry => [[host], found([`info@${host}`, ...more])];
const person = (first: string, last: string, role: string, rank: number) => ({
  ...{ name: `${first} ${last}`, first, last, role, rank },
  ...{ email: null, phone: null, url: 'https://alder.example/team', snippet: '' },
});
const WITH_PEOPLE: Entry = [
  ['alder.example'],
  {
    ...found(['info@alder.example', 'tim@alder.example', 'ann.roth@alder.example']),
    siteName: { name: 'Alder Bakery', support: 9 },
    phones: ['+441134960123'],
    people: [person('Ann', 'Roth', 'Founder', 0), person('Tim', 'Vale', 'Intern', 4)],
  },
];

const DOUBTFUL: Record<string, Entry> = {
  low_grade: [
    ['b.example'],
    found(['x@elsewhere.example'], { confidence: 'low', reasons: ['other_domain'] }),
  ],
  back_office: [
    ['c.example'],
    found(['jobs@c.example'], { confidence: 'low', reasons: ['own_domain', 'back_office'] }),
  ],
  redirected: [['d.example'], { ...found(['info@new.example']), warnings: ['redirected_elsewhere'] }],
  no_solicitation: [['e.example'], { ...found(['info@e.example']), refusesSalesMail: true }],
  closed: [['f.example', 'Fir', 'CLOSED_PERMANENTLY'], found(['info@f.example'])],
};

test('each row is in one of the two files, a left-out one with its reason', async () => {
  const entries: Entry[] = [
    at('a.example'),
    ...Object.values(DOUBTFUL),
    [['www.a.example/shop'], found(['info@a.example', 'shop@a.example'])],
    at('g.example'),
    [['h.example'], unvisited('not_found', 'no_mail_server')],
    [['i.example'], unvisited('skipped', 'pending')],
    [['j.example'], unvisited('website_error', 'timeout')],
    [['k.example', 'Kiln', 'Closed · Opens 9 AM'], found(['info@k.example'])],
  ];
  const { addresses, rejects, summary, ...paths } = await outreach(entries, {
    suppressed: ['info@g.example'],
  });
  expect(addresses).toEqual(['info@a.example', 'info@k.example']);
  expect(rejects.map(({ reason }) => reason)).toEqual([
    ...Object.keys(DOUBTFUL),
    ...['duplicate', 'suppressed', 'no_mail_server', 'pending', 'no_address'],
  ]);
  expect(rejects[5]).toMatchObject({
    row: '7',
    explanation: 'Row 1 has this address',
    site: 'www.a.example/shop',
  });
  expect(rejects.at(-1)!.explanation).toBe('The site did not answer in time');
  expect(summary).toMatchObject({ rows: 12, written: 2, leftOut: { duplicate: 1, closed: 1 } });
  expect(JSON.stringify([paths.sent, rejects])).not.toContain('info@g.example');
});

test.each(Object.keys(DOUBTFUL))('allowing %s lets in that row and no other', async (rule) => {
  const { addresses } = await outreach(Object.values(DOUBTFUL), { allow: [rule as 'closed'] });
  expect(addresses).toEqual([DOUBTFUL[rule]![1].emails[0]!.email]);
});

test('a name goes only with its own address', async () => {
  expect((await outreach([WITH_PEOPLE])).sent[0]).toMatchObject({
    ...{ email: 'info@alder.example', first_name: '', last_name: '', contact_name: 'Ann Roth' },
    ...{ company: 'Alder Bakery', website: 'https://alder.example/', phone: '+441134960123' },
    source_url: 'https://alder.example/contact',
  });
  expect((await outreach([WITH_PEOPLE], { preferPerson: true })).sent).toMatchObject([
    { email: 'ann.roth@alder.example', first_name: 'Ann', last_name: 'Roth', role: 'Founder' },
  ]);
  const all = await outreach([WITH_PEOPLE, WITH_PEOPLE], { allAddresses: true });
  expect(all.sent.map(({ first_name }) => first_name)).toEqual(['', 'Tim', 'Ann']);
});

test("the list's own columns follow, and make way where a name clashes", async () => {
  const headers = ['site', 'Company', 'First Name', 'emails', 'note', 'note'];
  const { sent } = await outreach(
    [
      [['a.example', 'Alder Ltd', 'Bea', '', '=1+1', 'b'], found(['info@a.example'])],
      [['b.example', 'Birch', 'Cem', 'cem@birch-bikes.de'], NONE],
    ],
    { headers },
  );
  expect(sent).toMatchObject([
    { company: 'Alder Ltd', first_name: '', 'input_First Name': 'Bea', note: "'=1+1", note_2: 'b' },
    { email: 'cem@birch-bikes.de', first_name: 'Cem', source_url: '' },
  ]);
});

test.each([
  ['instantly', 'email,first_name,last_name,company_name,website,phone,', 'https://alder.example/'],
  ['smartlead', 'email,first_name,last_name,company_name,website,phone_number,', 'https://alder.example/'],
  ['lemlist', 'email,firstName,lastName,companyName,companyDomain,phone,', 'alder.example'],
  ['hubspot', 'Email,First Name,Last Name,Company Name,Website URL,Phone Number,', 'https://alder.example/'],
] as const)('the headers for %s', async (tool, start, website) => {
  const { out, sent } = await outreach([WITH_PEOPLE], { for: tool });
  expect(readFileSync(out, 'utf8').slice(0, start.length)).toBe(start);
  expect(Object.values(sent[0]!)[4]).toBe(website);
});

test.each(['xlsx', 'tsv', 'json', 'jsonl'])('a list in %s reads back', async (format) => {
  const out = join(tempFolder(), `send.${format}`);
  await outreach([at('alder.com'), at('birch.com')], { out });
  expect((await readList(readFileSync(out))).rows.map(([email]) => email)).toEqual([
    'info@alder.com',
    'info@birch.com',
  ]);
});

test('--only-new leaves out what any earlier file held, until its entry is deleted', async () => {
  const { storageDir } = await outreach([at('a.example'), at('b.example')]);
  const folder = join(storageDir, 'outreach');
  const first = join(folder, readdirSync(folder)[0]!);
  expect(readFileSync(first, 'utf8')).not.toContain('example');

  const week = [at('b.example', 'shop@b.example'), at('c.example')];
  const trial = await outreach(week, { storageDir, onlyNew: true, history: false });
  expect([trial.addresses, trial.rejects[0]!.reason]).toEqual([['info@c.example'], 'already_sent']);
  expect((await outreach(week, { storageDir, onlyNew: true })).addresses).toEqual(['info@c.example']);
  expect((await outreach(week, { storageDir, onlyNew: true })).addresses).toEqual([]);
  rmSync(first);
  expect((await outreach(week, { storageDir, onlyNew: true })).addresses).toEqual(['info@b.example']);

  writeFileSync(first, '{"format": 2}');
  await expect(outreach(week, { storageDir, onlyNew: true })).rejects.toThrow('from a newer leadsieve');
});

test('a run that fails writes no file and counts nothing as sent', async () => {
  const storageDir = tempFolder();
  const options = {
    storageDir,
    out: join(storageDir, 'send.csv'),
    rejects: join(storageDir, 'missing/rejects.csv'),
  };
  await expect(outreach([at('a.example')], options)).rejects.toThrow();
  expect(readdirSync(storageDir)).toEqual([]);
});

test.each([true, false])('a business is not new at its other address (person first: %s)', async (first) => {
  const { storageDir, addresses } = await outreach([WITH_PEOPLE], { preferPerson: first });
  const { rejects } = await outreach([WITH_PEOPLE], { storageDir, onlyNew: true, preferPerson: !first });
  expect(rejects).toMatchObject([{ reason: 'already_sent', email: addresses[0] }]);
});

test('of two runs at once only one takes an address, and a trial waits for neither', async () => {
  const options = { storageDir: tempFolder(), onlyNew: true };
  const runs = await Promise.all([
    outreach([at('a.example')], options),
    outreach([at('a.example')], options),
  ]);
  expect(runs.flatMap(({ addresses }) => addresses)).toEqual(['info@a.example']);

  const lock = await new OutreachHistory(options.storageDir).lock();
  onTestFinished(() => lock.release());
  expect((await outreach([at('b.example')], { ...options, history: false })).summary.written).toBe(1);
});

test.each(['out', 'rejects'])(
  'when the file for %s fails half way, the other is given up too',
  async (name) => {
    const storageDir = tempFolder();
    const paths = { out: join(storageDir, 'send.csv'), rejects: join(storageDir, 'rejects.csv') };
    const rows = [...'abcdefgh'].flatMap((letter) => [at(`${letter}.example`), at(`${letter}.example`)]);
    for (const [cells] of rows.slice(4)) cells.push('x'.repeat(40_000));
    const options = { storageDir, ...paths, [name]: join(storageDir, 'narrow.xlsx') };
    await expect(outreach(rows, options)).rejects.toThrow('32,767');
    expect(readdirSync(storageDir)).toEqual([]);
  },
);

test('any list is split whole between the two files, with no address twice and no formula', async () => {
  const host = fc.constantFrom('a.example', 'b.example', 'c.example', 'd.example');
  const text = fc.string({ unit: fc.constantFrom(...'a=+@,;"\n é'), maxLength: 6 });
  const row = fc.tuple(host, text, fc.constantFrom('', 'open', 'Permanently closed'), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 12 }), async (list) => {
      const { sent, rejects, addresses } = await outreach(
        list.map(([site, name, status, isFound], id) => [
          [site, name, status, String(id)],
          isFound ? found([`info@${site}`]) : NONE,
        ]),
        { headers: ['site', 'name', 'status', 'id'], history: false },
      );
      const lines = [...sent, ...rejects];
      expect(lines.map(({ id }) => Number(id)).sort((a, b) => a - b)).toEqual([...list.keys()]);
      expect(addresses).toEqual([...new Set(addresses)]);
      expect(sent.filter(({ status }) => status === 'Permanently closed')).toEqual([]);
      for (const { id, name } of lines) expect(name!.replace(/^'/, '')).toBe(list[Number(id)]![1]);
      expect(lines.flatMap(Object.values).filter((cell) => /^\s*[=+@]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
