import { expect, test } from 'vitest';
import { siteOrAnswer } from '../../../src/emails/site/cell-answer.js';
import { Gate } from '../../../src/emails/site/gate.js';
import { isShortLink } from '../../../src/emails/site/short-links.js';

const gate = new Gate({ block: [], allowPrivate: false });
const SITE = 'https://acme.com/shop?id=2';
const ENCODED = encodeURIComponent(SITE);

test.each([
  `https://www.yelp.de/biz_redir?url=${ENCODED}&cachebuster=1`,
  `https://l.facebook.com/l.php?u=${ENCODED}&h=AT0`,
  `l.instagram.com/?u=${ENCODED}`,
  `https://www.youtube.com/redirect?event=channel&q=${ENCODED}`,
  `https://eur01.safelinks.protection.outlook.com/?url=${ENCODED}&data=05`,
  `https://www.bing.com/ck/a?p=1&u=a1${Buffer.from(SITE).toString('base64url')}`,
  'https://urldefense.proofpoint.com/v2/url?u=https-3A__acme.com_shop-3Fid-3D2&d=Dw',
  'https://www.youtube.com/redirect?q=acme.com%2Fshop%3Fid%3D2',
  `https://web.archive.org/web/20200101000000/${SITE}`,
  `https://urldefense.com/v3/__${SITE}__;!!abc`,
  `https://branchenfinder-nord.de/out.php?id=7&Target=${encodeURIComponent(ENCODED)}`,
  `https://www.googleadservices.com/pagead/aclk?sa=L&adurl=${ENCODED}`,
  `/url?q=${encodeURIComponent(`https://l.facebook.com/l.php?u=${ENCODED}`)}`,
  'https://acme.com/shop%3Fid%3D2%26utm_source%3Dmaps',
])('finds the site in %s', (cell) => expect(siteOrAnswer(cell, gate)).toMatchObject({ url: SITE }));

test('finds the site in a translated copy', () => {
  const cell = 'https://www-acme--cakes-com.translate.goog/shop?_x_tr_sl=de';
  expect(siteOrAnswer(cell, gate)).toMatchObject({ url: 'https://www.acme-cakes.com/shop' });
});

test.each([
  'https://acme.com/redirect?to=home.html',
  'https://acme.com/?q=elsewhere.com',
  'https://acme.com/?ref=https://elsewhere.com/',
  'https://acme.com/book?url=https://elsewhere.com/',
  'https://acme.com/go?to=https://shop.acme.com/',
])('takes %s for no wrapper', (cell) => expect(siteOrAnswer(cell, gate)).toMatchObject({ url: cell }));

test.each([
  'https://www.google.co.uk/aclk?sa=l&ai=DCh&adurl=',
  '/aclk?sa=l&ai=DCh',
  'https://ad.doubleclick.net/ddm/clk/1;2;3',
  'https://www.bing.com/aclick?ld=e8',
])('refuses the advert %s', (cell) =>
  expect(siteOrAnswer(cell, gate)).toMatchObject({ status: 'blocked_domain', reason: 'advert_link' }),
);

test.each(['ann@acme.com', 'mailto:Ann@ACME.com?subject=Hi', 'http://ann@acme.com/', '<ann@acme.com>'])(
  'tries the domain of %s',
  (cell) => expect(siteOrAnswer(cell, gate)).toMatchObject({ key: 'acme.com', isBare: true }),
);

test.each(['acme@gmail.com', 'http://acme@web.de', 'acme@hotmial.com'])('has no site for %s', (cell) =>
  expect(siteOrAnswer(cell, gate)).toMatchObject({ status: 'no_website' }),
);

test('gives a social profile back as one', () => {
  expect(siteOrAnswer('instagram.com/acme.bakes/?hl=en', gate)).toMatchObject({
    status: 'blocked_domain',
    socials: ['https://www.instagram.com/acme.bakes'],
  });
});

test('knows a short link by its host or its code', () => {
  const short = ['https://tinyurl.com/acme', 'https://qk.gy/a7bc', 'https://hopto.net/9zGoX4'];
  const plain = ['https://acme.com/AboutUs', 'https://acme.at/kontakt', 'https://acme.com/menu2024'];
  expect([...short, ...plain].filter(isShortLink)).toEqual(short);
});
