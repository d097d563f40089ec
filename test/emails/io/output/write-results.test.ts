import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Suppression } from '../../../../src/emails/suppression/suppression.js';
import { OUTPUT_FORMATS, writeResults } from '../../../../src/emails/io/output/write-results.js';
import { readList } from '../input/read-list.js';
import { batchesOf, found, layoutOf, NONE, scratchFolder } from './answers.js';

const options = {
  layout: layoutOf(['website', 'name', 'phone'], ';'),
  suppression: new Suppression([]),
  title: 'leads',
};
const first = {
  row: ['alder.example', '=Café; "A"', '+49 30 555010'],
  answer: found(['a@alder.com', 'b@alder.com']),
};
const second = { row: ['birch.example'], answer: NONE };

test("CSV has a byte-order mark, CRLF, the input's separator and no formula", async () => {
  const out = join(await scratchFolder(), 'out.csv');
  const summary = await writeResults(batchesOf([first], [], [second]), { ...options, out });
  expect((await readFile(out, 'utf8')).split('\r\n')).toEqual([
    '\ufeffwebsite;name;phone;emails;best_email;email_status;email_source;email_url;email_reason;email_confidence;' +
      'pages_visited;other_emails;phones;socials;contact_form_url;email_warnings;checked_at',
    `alder.example;"'=Café; ""A""";+49 30 555010;"a@alder.com, b@alder.com";a@alder.com;found;contact_page;` +
      'https://alder.example/contact;;high;2;;;;;;',
    'birch.example;;;;;not_found;;;no_address;;0;;;;;;',
    '',
  ]);
  expect(summary).toMatchObject({
    rows: 2,
    byStatus: { found: 1, not_found: 1, skipped: 0 },
    bySource: { contact_page: 1, homepage: 0 },
    byReason: { no_address: 1 },
  });
});

test('JSON holds cells exactly, and is a list even with no rows', async () => {
  const out = join(await scratchFolder(), 'out.json');
  await writeResults(batchesOf([first], [second]), { ...options, out });
  expect(JSON.parse(await readFile(out, 'utf8'))).toMatchObject([
    { name: '=Café; "A"', emails: ['a@alder.com', 'b@alder.com'], email_details: [{ method: 'text' }, {}] },
    { name: null, emails: [], best_email: null },
  ]);
  await writeResults(batchesOf(), { ...options, out });
  expect(JSON.parse(await readFile(out, 'utf8'))).toEqual([]);
});

test.each(OUTPUT_FORMATS)('%s output is a valid input', async (format) => {
  const out = join(await scratchFolder(), `out.${format}`);
  await writeResults(batchesOf([first], [second]), { ...options, out });
  expect((await readList(await readFile(out))).sites).toEqual(['alder.example', 'birch.example']);
});

test.each(OUTPUT_FORMATS)('an abort leaves the old %s file and nothing else', async (format) => {
  const folder = await scratchFolder();
  const out = join(folder, `out.${format}`);
  await writeFile(out, 'old');
  const stop = new AbortController();
  async function* interrupted() {
    yield [first];
    stop.abort(new Error('stopped'));
    yield [second];
  }
  const writing = writeResults(interrupted(), {
    ...options,
    out,
    report: join(folder, 'r.html'),
    signal: stop.signal,
  });
  await expect(writing).rejects.toThrow('stopped');
  expect(await readdir(folder)).toEqual([`out.${format}`]);
  expect(await readFile(out, 'utf8')).toBe('old');
});

test('a suppressed address is not in the report', async () => {
  const folder = await scratchFolder();
  const [out, report] = [join(folder, 'out.jsonl'), join(folder, 'r.html')];
  const row = ['a@alder.com', 'Ann a@alder.com'];
  await writeResults(batchesOf([{ ...first, row }]), {
    ...options,
    out,
    report,
    suppression: new Suppression(['a@alder.com']),
  });
  for (const text of [await readFile(out, 'utf8'), await readFile(report, 'utf8')]) {
    expect(text).toContain('b@alder.com');
    expect(text).not.toContain('a@alder.com');
  }
});
