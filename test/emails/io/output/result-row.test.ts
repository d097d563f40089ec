import { expect, test } from 'vitest';
import { RowComposer } from '../../../../src/emails/io/output/result-row.js';
import { Suppression } from '../../../../src/emails/suppression/suppression.js';
import { unvisited } from '../../../../src/emails/result/answer.js';
import { found, layoutOf, NONE } from './answers.js';

const composer = (columns: string[], suppressed: string[] = []) =>
  new RowComposer(layoutOf(columns), new Suppression(suppressed));

test("the input's addresses follow the found ones, and its column is kept", () => {
  const cell = 'Old@alder.com, INFO@alder.com; logo@2x.png (ask Ann)';
  expect(
    composer(['website', 'emails']).toJson(['alder.com', cell], found(['info@alder.com'])),
  ).toMatchObject({
    input_emails: cell,
    emails: ['info@alder.com', 'old@alder.com'],
    best_email: 'info@alder.com',
    email_source: 'contact_page',
  });
});

test('an address kept from the input has no source', () => {
  expect(composer(['website', 'emails']).toJson(['alder.com', ['old@alder.com']], NONE)).toMatchObject({
    best_email: 'old@alder.com',
    email_status: 'not_found',
    email_source: null,
    email_url: null,
  });
});

test.each([
  'user@example.com',
  '605a7baede844d278b89dc95ae0a9123@sentry-next.wixpress.com',
  'noreply@alder.com',
  'support@squarespace.com',
  'info@mysite.com',
])('the input’s %s is no address, and does not count for --skip-existing', (address) => {
  const [rows, row] = [composer(['website', 'emails']), ['alder.com', address]];
  expect(rows.hasAddress(row)).toBe(false);
  expect(rows.toJson(row, NONE)).toMatchObject({
    input_emails: address,
    best_email: null,
    email_warnings: ['input_address_rejected'],
  });
});

test("the input's address gives way to the site's word on it, and a back office comes last", () => {
  const row = ['alder.com', 'jobs@alder.com kit@pixelwren.com ann@alder.com'];
  const answer = { ...NONE, otherEmails: ['kit@pixelwren.com'] };
  expect(composer(['website', 'emails']).toJson(row, answer)).toMatchObject({
    emails: ['ann@alder.com', 'jobs@alder.com'],
    other_emails: ['kit@pixelwren.com'],
  });
});

test('an Email column counts for --skip-existing, and is merged only then', () => {
  const apollo = composer(['Website', 'Email', 'Email Status', 'Owner Email']);
  const row = ['alder.com', 'ann@alder.com', 'Verified', 'rep@seller.com'];
  expect([apollo.hasAddress(row), apollo.hasAddress(['alder.com', 'n/a', '', 'rep@seller.com'])]).toEqual([
    true,
    false,
  ]);
  expect(apollo.toJson(row, NONE)).toMatchObject({
    Email: 'ann@alder.com',
    'Email Status': 'Verified',
    emails: [],
  });
  expect(apollo.toJson(row, unvisited('skipped', 'had_email')).emails).toEqual(['ann@alder.com']);
});

test('no column is lost to another of the same name', () => {
  const columns = ['website', 'a', 'a', 'a_2', '', 'Phones', 'input_Phones', '__proto__'];
  const json = JSON.stringify(composer(columns).toJson([...'01234567'], NONE));
  expect(json).toContain(
    '"a":"1","a_3":"2","a_2":"3","column_5":"4","input_Phones_2":"5","input_Phones":"6","__proto__":"7"',
  );
});

test('a suppressed address is in no field and no cell', () => {
  const answer = {
    ...found(['ann@alder.com', 'info@alder.com'], { snippet: 'ann at alder dot com, info@alder.com' }),
    otherEmails: ['web@mail.birch.com', 'ok@cedar.com'],
    contactFormUrl: 'https://alder.com/form?to=ann%40alder.com',
  };
  const row = [
    'alder.com',
    'ANN@alder.com',
    { people: ['<ann@alder.com>'] },
    { $text: 'Mail', $link: 'mailto:ann@alder.com' },
  ];
  const rows = composer(['website', 'emails', 'data', 'link'], ['ann@alder.com', 'birch.com']);
  expect(JSON.stringify(rows.compose(row, answer))).not.toMatch(/ann\b|birch/i);
  expect(rows.toJson(row, answer)).toMatchObject({
    emails: ['info@alder.com'],
    other_emails: ['ok@cedar.com'],
  });
  expect(rows.hasAddress(row)).toBe(false);
});

test.each(['info@cedar.com', 'alder.com', 'alder.example'])(
  'a row left with nothing by %s is skipped',
  (entry) => {
    expect(composer(['website'], [entry]).toJson(['www.alder.com'], found(['info@cedar.com']))).toMatchObject(
      {
        emails: [],
        email_status: 'skipped',
        email_reason: 'suppressed',
        email_details: [],
      },
    );
  },
);

test.each([
  ['alder.com', 'https://www.alder.com/'],
  ['facebook.com/alder', 'https://www.facebook.com/Alder/'],
])('a row under the entry %s gets no address from its own cells', (entry, website) => {
  const rows = composer(['website', 'emails'], [entry]);
  expect(rows.toJson([website, 'ann.lee@gmail.com'], NONE)).toMatchObject({
    best_email: null,
    emails: [],
    email_reason: 'suppressed',
  });
  expect(rows.toJson(['https://www.facebook.com/birch', 'bob.ray@gmail.com'], NONE).best_email).toBe(
    'bob.ray@gmail.com',
  );
});
