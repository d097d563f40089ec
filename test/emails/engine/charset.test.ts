import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeHtml } from '../../../src/emails/engine/http/charset.js';

test.each([
  ['the header', 'Контакты', 'win1251', 'text/html; charset=windows-1251'],
  ['a meta tag', '<meta charset="shift_jis">お問い合わせ', 'shift_jis', 'text/html'],
  [
    'a meta tag, over a header that wrongly says UTF-8',
    '<meta charset=iso-8859-2>Łódź',
    'iso-8859-2',
    'text/html; charset=utf-8',
  ],
  ['valid UTF-8, over any label', 'Über uns', 'utf8', 'text/html; charset=iso-8859-1'],
  ['a byte order mark', '\ufeffÜber uns', 'utf16le', 'text/html; charset=utf-8'],
  ['the Western code page, with no label', 'Café Zoë', 'win1252', ''],
  ['ASCII, over a label of UTF-16', '<p>plain</p>', 'ascii', 'text/html; charset=utf-16'],
])('decodes by %s', (_, text, encoding, contentType) => {
  expect(decodeHtml(iconv.encode(text, encoding), contentType)).toBe(text.replace('\ufeff', ''));
});

test('keeps UTF-8 that has a stray byte', () => {
  expect(decodeHtml(Buffer.concat([Buffer.from('Über'), Buffer.of(0xff)]))).toBe('Über\ufffd');
});

test('gives text for any bytes under any label', () => {
  fc.assert(
    fc.property(
      fc.uint8Array(),
      fc.string(),
      (bytes, label) => typeof decodeHtml(Buffer.from(bytes), `charset=${label}`) === 'string',
    ),
    { seed: 1 },
  );
});
