import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spellingsOf } from '../../../src/emails/site/spellings.js';
import { parseWebsiteCell } from '../../../src/emails/site/website-cell.js';

test.each([
  [' HTTP://Acme.COM ', 'http://acme.com/'],
  ['acme.com/Shop', 'https://acme.com/Shop'],
  ['acme.com:8080', 'https://acme.com:8080/'],
  ['https://www.google.de/url?sa=t&q=http%3A%2F%2Facme.com%2F', 'http://acme.com/'],
  ['/url?q=https://acme.com/&opi=1', 'https://acme.com/'],
  ['http//acme.com', 'http://acme.com/'],
  ['htp://acme.com', 'http://acme.com/'],
  ['htttps://acme.com', 'https://acme.com/'],
  ['ttps://acme.com', 'https://acme.com/'],
  ['HTTPS://acme.com', 'https://acme.com/'],
  ['http://https://acme.com', 'https://acme.com/'],
  ['<acme.com>', 'https://acme.com/'],
  ['acme.com, other.com', 'https://acme.com/'],
  ['https://ann:secret@acme.com/?utm_source=maps&id=2#top', 'https://acme.com/?id=2'],
  ['bücher.de', 'https://xn--bcher-kva.de/'],
])('reads %s', (cell, url) => {
  expect(parseWebsiteCell(cell)).toMatchObject({ url });
});

test.each([
  ['empty', ['', ' ', 'N/A', '#N/A', '-', '—', 'none', 'null', 'No website']],
  ['invalid_url', ['call us', 'ann@acme.com', '555.0100', '020 7946 0321', 'http://']],
  ['unsupported_scheme', ['ftp://acme.com', 'tftp://acme.com', 'mailto:ann@acme.com', 'javascript:void(0)']],
])('names %s cells', (verdict, cells) => {
  expect(cells.map(parseWebsiteCell)).toEqual(cells.map(() => verdict));
});

test('spellings of one site share a key', () => {
  for (const cell of ['acme.com', 'http://www.acme.com/', 'https://ACME.com./?gclid=1']) {
    expect(parseWebsiteCell(cell)).toMatchObject({ key: 'acme.com' });
  }
});

test('a bare domain is tried with https, then http, then www', () => {
  expect(spellingsOf('https://acme.com/')).toEqual([
    'https://acme.com/',
    'http://acme.com/',
    'https://www.acme.com/',
    'http://www.acme.com/',
  ]);
});

test('any cell gives a verdict or a web URL', () => {
  const pieces = fc.constantFrom(
    'http://',
    'www.',
    'acme',
    '.com',
    '/',
    '?q=',
    '@',
    ':',
    ' ',
    '[',
    '%',
    '.',
    '1',
    'é',
  );
  const cells = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(cells, (cell) => {
      const site = parseWebsiteCell(cell);
      return (
        typeof site === 'string' ||
        spellingsOf(site.url).every((url) => /^https?:$/.test(new URL(url).protocol))
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});
