import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanAddress } from '../../../../../src/emails/read/fields/emails/address.js';
import { extractEmails, extractFromPage } from '../../../../../src/emails/read/fields/emails/extract.js';
import { MAX_EMAILS } from '../../../../../src/emails/read/fields/emails/ranking.js';
import { parsePage } from '../../../../../src/emails/read/html/page.js';
import { emailDetailSchema } from '../../../../../src/emails/result/email-detail.js';

const SITE = 'https://www.harrowfenbakery.com/';
const ADDRESS = 'info@harrowfenbakery.com';
const FIXTURES = new URL('fixtures/', import.meta.url);

function expectOnlyValidAddresses(html: string, url = SITE) {
  for (const detail of extractEmails(html, url)) {
    expect(cleanAddress(emailDetailSchema.parse(detail).email)).toBe(detail.email);
  }
}

describe('extractEmails', () => {
  it('gives the evidence for an address', () => {
    expect(extractEmails(`<h1>Orders</h1><p>Write to ${ADDRESS} by noon.</p>`, SITE)).toEqual([
      {
        email: ADDRESS,
        url: SITE,
        method: 'text',
        snippet: `Orders Write to ${ADDRESS} by noon.`,
        type: 'role',
        confidence: 'high',
        reasons: ['own_domain', 'general_inbox'],
      },
    ]);
  });

  it('counts the listed domain as the own after a redirect', () => {
    const confidence = (siteUrl?: string) =>
      extractEmails(ADDRESS, 'https://ledgerpine.com/', { siteUrl })[0]?.confidence;
    expect([confidence(SITE), confidence()]).toEqual(['high', 'low']);
  });

  it('takes a redirect to a domain marketplace as parked', () => {
    expect(extractFromPage(parsePage('', 'https://sedo.com/search'), { siteUrl: SITE }).parked).toBe(true);
  });

  it('does not call an address cloaked that the page also shows openly', () => {
    const page = parsePage(`<p>info [at] harrowfenbakery.com</p><p>${ADDRESS}</p>`, SITE);
    expect(extractFromPage(page, { skipCloaked: true })).toMatchObject({
      emails: [{ email: ADDRESS }],
      cloaked: [],
    });
  });

  it('bounds its results, and keeps the best', () => {
    const many = Array.from({ length: 600 }, (_, i) => `<p>kim${i}@mill${i}.com logo${i}@2x.png</p>`).join(
      '',
    );
    const { emails, dropped } = extractFromPage(parsePage(many + ADDRESS, SITE));
    expect([emails.length, emails[0]?.email, dropped.length]).toEqual([MAX_EMAILS, ADDRESS, 50]);
  });

  it.each([
    ['a long word', 'a'.repeat(1e6)],
    ['many at signs', 'a@a@'.repeat(200_000)],
    ['deep nesting', '<div><bdo dir="rtl">'.repeat(20_000) + '</div>'.repeat(20_000)],
    [
      'an endless script',
      '<script>for (s = "@"; ; ) s += s</script><script>(function f() { f("@") })()</script>',
    ],
    [
      'a pattern that backtracks',
      `<script>document.write("${'a'.repeat(50)}@".replace(/(a+)+$/, ""))</script>`,
    ],
  ])('finds an address after %s', (_, filler) => {
    expect(extractEmails(`${filler}<p>${ADDRESS}</p>`, SITE).map(({ email }) => email)).toEqual([ADDRESS]);
  });

  it('lets no script reach this process', () => {
    const code = `''.constructor.constructor('globalThis.reached = "@"')(); ({}).__proto__.reached = '@'; globalThis.reached = '@'`;
    extractEmails(`<script>${code}</script>`, SITE);
    expect('reached' in globalThis).toBe(false);
  });

  it('never throws on any text or URL', () => {
    const anyText = fc.string({ unit: 'binary' });
    fc.assert(fc.property(anyText, fc.oneof(anyText, fc.webUrl()), expectOnlyValidAddresses), {
      seed: 3,
      numRuns: 500,
    });
  });

  it('gives only valid addresses from damaged pages', () => {
    const pages = readdirSync(FIXTURES).map((name) =>
      readFileSync(new URL(`${name}/page.html`, FIXTURES), 'utf8'),
    );
    const debris = fc.constantFrom(
      '',
      '@',
      '<',
      '"',
      "'",
      '%',
      '\\',
      '&#0;',
      '\ud800',
      '\uffff',
      '(',
      '.',
      ' ',
      '__proto__',
    );
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(12), debris), { minLength: 1, maxLength: 12 });
    const survives = fc.property(fc.constantFrom(...pages), cuts, (page, damage) => {
      expectOnlyValidAddresses(
        damage.reduce(
          (html, [at, length, text]) =>
            html.slice(0, at % page.length) + text + html.slice((at % page.length) + length),
          page,
        ),
      );
    });
    fc.assert(survives, { seed: 3, numRuns: 1000 });
  });
});
