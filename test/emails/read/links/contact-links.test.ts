import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findContactLinks } from '../../../../src/emails/read/links/contact-links.js';
import { parsePage } from '../../../../src/emails/read/html/page.js';
import { link } from '../../../support/web.js';

const linksIn = (html: string, url = 'https://www.acme.com/') =>
  findContactLinks(parsePage(html, url)).map((each) => each.url);

test.each([
  'Get in touch',
  'Kontakt',
  'Nous contacter',
  'Chi siamo',
  'Quiénes somos',
  'Over ons',
  'Yhteystiedot',
  'Контакты',
  'İLETİŞİM',
  'お問い合わせ',
  '联系我们',
])('knows the label %s', (label) =>
  expect(linksIn(link('/p/1', label))).toEqual(['https://www.acme.com/p/1']),
);

test.each([
  ['a query', link('/index.php?page=contact', 'More'), '/index.php?page=contact'],
  ["an image's alt", '<a href="/p/2"><img src="c.png" alt="Contact"></a>', '/p/2'],
  ['a base', `<base href="/site/">${link('contact.html', '')}`, '/site/contact.html'],
  ['a camel-case path', link('/ContactUs.aspx', ''), '/ContactUs.aspx'],
  ['a hash route', link('#/contact', ''), '/#/contact'],
])('reads %s', (_, html, path) => expect(linksIn(html)).toEqual([`https://www.acme.com${path}`]));

test('leaves out files, anchors, other sites and other senses of the words', () => {
  const hrefs = [
    '/contact.pdf',
    '#contact',
    'https://other.com/contact',
    '/contact-lenses',
    '/blog/ten-things-about-our-rye-bread',
  ];
  expect(linksIn(hrefs.map((href) => link(href, '')).join(''))).toEqual([]);
});

test('puts a path before a label, contact before about, and privacy last', () => {
  const html =
    link('/privacy') + link('/about') + link('/p/3', 'Contact') + link('https://shop.acme.com/contact', '');
  expect(linksIn(html).map((url) => new URL(url).pathname)).toEqual([
    '/contact',
    '/p/3',
    '/about',
    '/privacy',
  ]);
});

test('keeps the legal notice among the first five, past twins and the children of a section', () => {
  const paths = [
    '/contact?src=top',
    '/contact?src=foot',
    '/contact/sitemap',
    '/en/contact',
    '/de/kontakt',
    '/apropos',
    '/equipe',
    '/mentionslegales',
  ];
  expect(
    linksIn(paths.map((path) => link(path, '')).join(''))
      .slice(0, 4)
      .map((url) => new URL(url).pathname),
  ).toEqual(['/contact', '/en/contact', '/mentionslegales', '/apropos']);
});

test('takes a common word only as a whole name', () => {
  expect(linksIn(link('/p/1', 'More info') + link('/email-marketing', '') + link('/info.html', ''))).toEqual([
    'https://www.acme.com/info.html',
  ]);
});

test("stays with a platform's tenant", () => {
  const html = link('/contact') + link('/view/acme/contact') + link('/view/other/contact');
  expect(linksIn(html, 'https://sites.google.com/view/acme/home')).toEqual([
    'https://sites.google.com/view/acme/contact',
  ]);
  expect(linksIn(link('https://wordpress.com/contact'), 'https://acme.wordpress.com/')).toEqual([]);
});

test('any href gives links on the same site only', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.webUrl()), (href) =>
      linksIn(link(href, 'Contact')).every((url) => new URL(url).hostname.endsWith('acme.com')),
    ),
    { seed: 1, numRuns: 500 },
  );
});
