import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBundle } from '../../../src/emails/read/bundle.js';
import { socialProfile } from '../../../src/emails/read/fields/socials/socials.js';
import { readCard } from '../../../src/emails/read/vcard.js';
import { jsonLd, profileOf } from './fields/profile-of.js';

const SEEDED = { seed: 30, numRuns: 150 };
const HOME = 'https://alder.com/';
const mixOf = (...pieces: string[]) =>
  fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...pieces) },
        fc.string({ unit: 'binary', maxLength: 4 }),
      ),
      {
        maxLength: 30,
        size: 'max',
      },
    )
    .map((parts) => parts.join(''));

test('whatever a page says, no name, number or address is made up', () => {
  const page = mixOf(
    ...[
      'Ann Roth',
      'Ulf Brenk',
      'Inhaber: ',
      ', Founder',
      'founded by ',
      ' ann@alder.com ',
      ' info@alder.com ',
    ],
    ...[
      'Tel. +44 113 496 0123 ',
      'Fax: +44 113 496 0177 ',
      'Lindenweg 4, ',
      '24103 Kiel',
      '<p>',
      '<h3>',
      '<br>',
      ' ',
    ],
  );
  fc.assert(
    fc.property(page, (html) => {
      const { people, phones, site_postcode } = profileOf(html, '/impressum');
      for (const { last_name, email } of people!) {
        expect(html.toLowerCase()).toContain((last_name ?? '').split(' ')[0]!.toLowerCase());
        expect(email).not.toBe('info@alder.com');
        expect(html).toContain(email ?? '');
      }
      for (const phone of phones)
        expect(html.replace(/\D/g, '')).toContain(phone.replace(/\D/g, '').slice(-7));
      expect(html).toContain(site_postcode ?? '');
    }),
    SEEDED,
  );
});

test('structured data of any shape gives text or nothing', () => {
  const key = fc.constantFrom(
    '@type',
    '@id',
    '@graph',
    'name',
    'founder',
    'creator',
    'address',
    'postalCode',
    'sameAs',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 7, true, '', 'Bakery', 'Person', 'Ann Roth', '#creator'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  fc.assert(
    fc.property(fc.dictionary(key, value), (data) => {
      const { site_name, site_postcode, contact_name } = profileOf(jsonLd(data));
      for (const cell of [site_name, site_postcode, contact_name]) expect(cell ?? '').toMatch(/^[\w #]*$/);
    }),
    SEEDED,
  );
});

test("a profile's one spelling is that profile's own link", () => {
  const link = fc.tuple(
    fc.constantFrom(
      'https://instagram.com/',
      '//twitter.com/',
      'https://de-de.facebook.com/',
      'tg://resolve?domain=',
    ),
    mixOf('_u/', 'pg/', '#!/', 'alder', 'bakes', '/', '?', 'reels', '@', '.'),
  );
  fc.assert(
    fc.property(link, (parts) => {
      const profile = socialProfile(parts.join(''));
      expect(profile && socialProfile(profile)).toBe(profile);
    }),
    SEEDED,
  );
});

test("a bundle or a vCard gives no stranger's address as the business's", () => {
  const code = mixOf(
    '"info@alder.com"',
    '"ned@libwright.org"',
    '/* author ',
    '*/',
    ';',
    '=',
    '</script>',
    '\n',
  );
  const card = mixOf('\r\nEMAIL:', '\r\nEMAIL;TYPE=work:', 'info@alder.com', '\r\n ', '"><b>', '\r\nFN:Ann');
  fc.assert(
    fc.property(code, card, (script, text) => {
      for (const { email } of readBundle(script, HOME, HOME)?.emails ?? []) expect(email).toContain('alder');
      for (const { snippet, email } of readCard(`BEGIN:VCARD${text}`, HOME, HOME).emails) {
        expect(snippet).toBe(email);
        expect(email).not.toMatch(/[\s<>"]/);
      }
    }),
    SEEDED,
  );
});
