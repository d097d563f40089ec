import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPage } from '../../../src/listings/page/read-page.js';
import { followingPage } from '../../../src/listings/sources/marketplaces.js';

const SITE = 'https://www.bizbuysell.com';
const LISTING = `${SITE}/business-opportunity/deli/101/`;
const card = (href: string) =>
  `<div><a href="${href}"><h3>A business</h3><p>Asking Price: $90,000</p><p>Cash Flow: $30,000</p></a></div>`;

it('lists each result once, from the state and the anchors, without adverts', () => {
  const value = [
    { urlStub: LISTING },
    { urlStub: '/business-asset/oven/102/' },
    { urlStub: '/business-broker/pat/acme/7/' },
    { urlStub: '/business-auction/mall/900/', externalUrl: 'https://auctions.example/' },
  ];
  const state = JSON.stringify({ api: { value: { bfsSearchResult: { total: 286, value } } } });
  const links = [
    '/Business-Opportunity/deli/101/?d=x',
    '/start-up-business/idea/103/',
    '/business-auction/mall/900/',
    '/franchise-for-sale/vans/',
    'https://elsewhere.example/business-opportunity/x/5/',
  ];
  expect(
    readPage(
      `<script id="BBS-state" type="application/json">${state}</script>${links.map(card).join('')}`,
      `${SITE}/texas-businesses-for-sale/`,
    ),
  ).toEqual({
    kind: 'search',
    listing_urls: [LISTING, `${SITE}/business-asset/oven/102/`, `${SITE}/start-up-business/idea/103/`],
    total: 286,
    next_url: null,
  });
});

it("finds an unknown marketplace's results by their shape", () => {
  const paths = ['/us/deli.aspx', '/us/garage.aspx', '/us/salon.aspx'];
  const page = `<h1>Search</h1><a href="/us/about">About</a><p>Price: $0 - $100,000</p>${paths.map(card).join('')}`;
  expect(readPage(page, 'https://market.example/search')).toMatchObject({
    kind: 'search',
    listing_urls: paths.map((path) => `https://market.example${path}`),
  });
});

it.each([
  [
    'bot_challenge',
    '<html><body><script src="/sensor"></script><script>location.reload()</script></body></html>',
  ],
  ['bot_challenge', '<title>Access Denied</title><h1>Access Denied</h1>Reference #18.2'],
  ['bot_challenge', '<title>Just a moment...</title>'],
  [
    'removed',
    `<h1>Deli</h1><p>This listing is no longer available.</p>${card('/business-opportunity/other/102/')}`,
  ],
  ['detail', '<script src="/recaptcha.js"></script><p>Asking Price: $5,000</p><p>Protected by reCAPTCHA</p>'],
  [
    'detail',
    '<p>Asking Price: Not Disclosed</p><div class="businessDescription">The business next door is no longer active.</div>',
  ],
  ['other', '<title>Sign in</title><h1>Sign in</h1>'],
])('knows a page of kind %s', (kind, html) => expect(readPage(html, LISTING).kind).toBe(kind));

it('knows a search with no results', () => {
  expect(readPage('<h1>Search</h1><p>Showing 0 results</p>', `${SITE}/x/`)).toMatchObject({
    kind: 'search',
    listing_urls: [],
    total: 0,
  });
});

it.each([
  `<link rel="canonical" href="${LISTING}">`,
  `<!-- saved from url=(0058)${LISTING}?d=1 -->`,
  `<meta property="og:url" content="${LISTING}">`,
])('takes the URL of a saved page from %s', (mark) => {
  expect(readPage(`${mark}<p>Price: $5,000</p>`)).toMatchObject({
    listing: { source: 'bizbuysell', source_listing_id: '101', url: LISTING },
  });
});

it.each([
  [
    `${SITE}/texas/hvac-businesses-for-sale/?q=bHQ9%3D`,
    LISTING,
    `${SITE}/texas/hvac-businesses-for-sale/2/?q=bHQ9%3D`,
  ],
  [`${SITE}/texas-businesses-for-sale/9`, LISTING, `${SITE}/texas-businesses-for-sale/10/`],
  [
    'https://www.bizquest.com/delis/page-2/',
    'https://www.bizquest.com/business-for-sale/deli/BW7/',
    'https://www.bizquest.com/delis/page-3/',
  ],
])('builds the page after %s', (search, listing, next) => expect(followingPage(search, listing)).toBe(next));

it('reads any soup of tags and labels', () => {
  const parts = [
    '<div>',
    '</div>',
    '<dl>',
    '<dt>',
    '<dd>',
    '<table>',
    '<tr>',
    '<td>',
    '<h1>',
    '<b>',
    '<a href="/business-asset/x/1/">',
    '<a href="//[">',
    'Price',
    'Employees:',
    '$5',
    '7',
    '\0',
    'Description',
    '<script type="application/ld+json">[null,{"@type":"Product","offers":[3]}]</script>',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { size: 'medium' }), (soup) => {
      expect(JSON.stringify(readPage(soup.join('')))).not.toMatch(/\\u0000|undefined/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
