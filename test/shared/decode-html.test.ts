import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeHtml } from '../../src/shared/decode-html.js';

test.each([
  ['the header', 'Контакты', 'win1251', 'text/html; charset=windows-1251'],
  ['a meta tag', '<meta charset="shift_jis">お問い合わせ', 'shift_jis', 'text/html'],
  ['valid UTF-8, over any label', 'Über uns', 'utf8', 'text/html; charset=iso-8859-1'],
  ['a byte order mark', '\ufeffÜber uns', 'utf16le', 'text/html; charset=utf-8'],
  ['the Western code page, with no label', 'Café Zoë', 'win1252', ''],
  ['windows-1252, where the label says Latin-1', 'sean.o’neil@', 'win1252', 'text/html; charset=latin1'],
  ['ASCII, over a label of UTF-16', '<p>plain</p>', 'ascii', 'text/html; charset=utf-16'],
])('decodes by %s', (_, text, encoding, contentType) => {
  expect(decodeHtml(iconv.encode(text, encoding), contentType)).toBe(text.replace('\ufeff', ''));
});

test('keeps UTF-8 that has a stray byte', () => {
  const bytes = Buffer.concat([Buffer.from('Über'), Buffer.of(0xff)]);
  expect(decodeHtml(bytes, 'text/html; charset=utf-8')).toBe('Über\ufffd');
});

test('gives text for any bytes under any label, wherever it stands', () => {
  const rare = fc.constantFrom('x-user-defined', 'iso-2022-jp', 'replacement', 'x-mac-cyrillic', 'utf-7');
  fc.assert(
    fc.property(fc.uint8Array(), fc.oneof(rare, fc.string()), (bytes, label) => {
      expect(decodeHtml(Buffer.from(bytes), `charset=${label}`)).toBeTypeOf('string');
      for (const start of [`<meta charset="${label}">`, `<?xml version="1.0" encoding="${label}"?>`]) {
        expect(decodeHtml(Buffer.concat([Buffer.from(start), bytes]))).toContain(start);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
