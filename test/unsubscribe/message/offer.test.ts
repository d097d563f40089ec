import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBodyLinks } from '../../../src/unsubscribe/message/body-links.js';
import { parseListHeader } from '../../../src/unsubscribe/message/list-header.js';
import { parseMailto } from '../../../src/unsubscribe/message/mailto.js';
import { readMessage } from '../../../src/unsubscribe/message/message.js';
import { findOffer } from '../../../src/unsubscribe/message/offer.js';
import { letter, oneClick } from '../support/letters.js';

const URL = 'https://shop.test/u?id=1,2';
const MAILTO = 'mailto:leave@shop.test';

async function offerIn(source: string | Uint8Array) {
  const message = await readMessage(Buffer.from(source));
  return findOffer(message.headers, message);
}

describe('the List-Unsubscribe header', () => {
  it.each([
    ['two items', `<${MAILTO}>, <${URL}>`, [MAILTO, URL]],
    ['comments', `(by (nested) <https://no.test/>) <${URL}> (web)`, [URL]],
    ['parentheses in a URL', '<https://shop.test/(a)>', ['https://shop.test/(a)']],
    ['a fold inside the URL', '<https://shop.test/u?\r\n id=1,2 >', [URL]],
    ['no brackets', `${MAILTO},${URL}`, [MAILTO, URL]],
    ['no brackets and a fold', `https://shop.test/u?\r\n id=1,2,\r\n ${MAILTO}`, [URL, MAILTO]],
    ['a missing close', `<${URL}`, [URL]],
    [
      'Q encoding',
      '=?us-ascii?Q?=3Chttps=3A=2F=2Fshop=2Etest=2Fu=3F?=\r\n =?us-ascii?Q?id=3D1=2C2=3E?=',
      [URL],
    ],
    ['B encoding', `=?utf-8?B?${btoa(`<${URL}>`)}?=`, [URL]],
    ['spaces in a subject', `<${MAILTO}?subject=leave me>`, [`${MAILTO}?subject=leave%20me`]],
  ])('reads %s', (_name, value, uris) => expect(parseListHeader(value)).toEqual(uris));

  it('finds the one-click URL behind a mailto and an http entry', async () => {
    const offer = await offerIn(letter(oneClick(URL, MAILTO, 'http://shop.test/plain')));
    expect(offer).toEqual({ oneClick: URL, mailto: MAILTO, links: ['http://shop.test/plain', URL] });
  });

  it.each([
    ['no Post header', { 'List-Unsubscribe': `<${URL}>` }],
    ['another Post value', { ...oneClick(URL), 'List-Unsubscribe-Post': 'yes' }],
    ['only http', oneClick('http://shop.test/u')],
    ['a script URL', oneClick('javascript:alert(1)')],
  ])('offers no one-click with %s', async (_name, fields) => {
    expect((await offerIn(letter(fields, `<a href="${URL}">Unsubscribe</a>`))).oneClick).toBeNull();
  });

  it('reads the lowest of two headers', async () => {
    const offer = await offerIn(`List-Unsubscribe: <https://added.test/>\r\n${letter(oneClick(URL))}`);
    expect(offer).toEqual({ oneClick: URL, mailto: null, links: [URL] });
  });

  it('returns any URL unchanged, wherever the header is folded', () => {
    const property = fc.property(fc.webUrl({ withQueryParameters: true }), fc.nat(), (url, at) => {
      const cut = at % url.length;
      expect(parseListHeader(`<${url.slice(0, cut)}\r\n\t${url.slice(cut)}>`)).toEqual([url]);
    });
    fc.assert(property, { seed: 8 });
  });

  it('makes only web links of arbitrary text', async () => {
    const pieces = fc.constantFrom(
      '<',
      '>',
      '(',
      'https://',
      'mailto:',
      'a@b.test',
      '=?',
      '?=',
      '%',
      'file:///',
      ',',
    );
    const property = fc.asyncProperty(fc.array(fc.oneof(pieces, fc.string())), async (parts) => {
      const { links } = await offerIn(letter({ 'List-Unsubscribe': parts.join('') }, parts.join('')));
      expect(links.filter((link) => !/^https?:\/\//i.test(link))).toEqual([]);
    });
    await fc.assert(property, { seed: 8 });
  });
});

describe('a mailto', () => {
  it('keeps its subject and body, with plus signs and case', () => {
    expect(parseMailto('MAILTO:Leave+aB@Shop.test?Subject=a+b%20c&body=x%3D1%0D%0Ay')).toEqual({
      to: 'Leave+aB@shop.test',
      subject: 'a+b c',
      body: 'x=1\r\ny',
    });
  });

  it.each([
    'mailto:a@shop.test,b@other.test',
    'mailto:a@shop.test%2Cb@other.test',
    'mailto:a@shop.test%0D%0ABcc:b',
    'mailto:a@shop.test?subject=x%0D%0ABcc:%20b@other.test',
    'mailto:root@localhost',
    'mailto:root@127.0.0.1',
    'mailto:',
  ])('is refused: %s', (uri) => expect(parseMailto(uri)).toBeUndefined());

  it('is refused when its body is a whole letter', () => {
    expect(parseMailto(`mailto:a@shop.test?body=${'x'.repeat(2001)}`)).toBeUndefined();
  });

  it('never yields a second recipient or a line break in a header', () => {
    const pieces = fc.constantFrom(
      'a@b.test',
      ',',
      ';',
      '%0A',
      '%0D',
      '?',
      '&',
      'to=',
      'subject=',
      '%',
      ' ',
      '<',
      'x',
    );
    const property = fc.property(fc.array(pieces), (parts) => {
      const mailto = parseMailto(`mailto:a@b.test${parts.join('')}`);
      if (mailto) expect(`${mailto.to} ${mailto.subject}`).toMatch(/^a@[\w.]+ [^\r\n]+$/);
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  });
});

describe('links in the body', () => {
  it.each([
    ...[
      'Unsubscribe',
      'Opt-out',
      'Newsletter abbestellen',
      'Se désabonner',
      'Darse de baja',
      'Cancelar inscrição',
    ],
    ...[
      'Annulla l’iscrizione',
      'Uitschrijven',
      'Avregistrera',
      'Wypisz się',
      'Abonelikten çık',
      'Отписаться',
    ],
    ...['配信停止', '退订', '수신거부', '<b>Un</b>sub&shy;scribe', '<img alt="Unsubscribe">'],
  ])('finds "%s"', (label) => {
    const html = `<a href="https://shop.test/sale">Sale</a> <a href="${URL}">${label}</a>`;
    expect(findBodyLinks({ html })).toEqual([URL]);
  });

  it('reads "here" by its own sentence', () => {
    const html = `<p>Order <a href="https://shop.test/buy">here</a>. To unsubscribe, click <a href="${URL}">here</a>.
      Read our terms <a href="https://shop.test/terms">here</a>.</p>`;
    expect(findBodyLinks({ html })).toEqual([URL]);
  });

  it('puts a preference page after the unsubscribe link', () => {
    const html = `<a href="${URL}">Unsubscribe</a> | <a href="https://shop.test/p">Manage preferences</a>`;
    expect(findBodyLinks({ html })).toEqual([URL, 'https://shop.test/p']);
  });

  it('takes a settings link alone for nothing', () => {
    expect(findBodyLinks({ html: `<a href="${URL}">Notification settings</a>` })).toEqual([]);
  });

  it('reads plain text', () => {
    const text = `Sale: https://shop.test/sale\n\nTo unsubscribe, visit\n${URL}.`;
    expect(findBodyLinks({ text })).toEqual([URL]);
  });

  it('leaves an attached message alone', async () => {
    const attached = letter(oneClick(URL), `<a href="${URL}">Unsubscribe</a>`);
    const body = `--b\r\nContent-Type: message/rfc822\r\n\r\n${attached}\r\n--b--`;
    const offer = await offerIn(letter({ 'Content-Type': 'multipart/mixed; boundary=b' }, body));
    expect(offer).toEqual({ oneClick: null, mailto: null, links: [] });
  });
});
