import { describe, expect, it } from 'vitest';
import { readPage } from '../../../src/listings/page/read-page.js';
import { jsonLd, prose, read } from '../fields/markup.js';

const at = (url: string) => `<link rel="canonical" href="${url}">`;
const field = (label: string, value: string) => `<dl><dt>${label}:</dt><dd>${value}</dd></dl>`;
const FIGURES = field('Asking Price', '$90,000') + field('Cash Flow', '$30,000');
const BANDS =
  field('Asking Price', '$250K - $500K') +
  field('Sales Revenue', '$1M - $5M') +
  field('Cash Flow', 'Under $50K');
const CARDS = ['deli', 'bakery', 'garage']
  .map((slug) => `<div><h2><a href="/us/${slug}.aspx">A ${slug}</a></h2>${FIGURES}</div>`)
  .join('');

describe('a marketplace that shows bands', () => {
  it('has listings whose figures are withheld, whatever the prose says', () => {
    const page = `${at('https://market.example/us/corner-deli.aspx')}<h1>Corner Deli</h1>
      <div><span>Enid</span>, <span>Garfield County</span>, <span>Oklahoma</span>, <span>US</span></div>${BANDS}
      <p class="listing-paragraph">A deli.</p><p class="listing-paragraph">Revenue of $1.2M.</p>
      <p>Listing ID: <span>3100200</span></p>${CARDS}`;
    expect(readPage(page)).toMatchObject({
      listing: {
        source_listing_id: '3100200',
        city: 'Enid',
        state: 'OK',
        asking_price: null,
        revenue: null,
        cash_flow_sde: null,
        description_text: 'A deli.\nRevenue of $1.2M.',
      },
    });
  });

  it('has searches whose filters are no listing', () => {
    const page = `${at('https://market.example/us/search/delis')}<h1>Delis</h1>${BANDS}${CARDS}`;
    expect(readPage(page)).toMatchObject({ kind: 'search', listing_urls: { length: 3 } });
  });
});

it.each([
  ['https://market.example/us/deli-since-1985.aspx', 'market.example', 'deli-since-1985.aspx'],
  ['https://market.example/2019/05/deli/', 'market.example', 'deli'],
  ['https://market.example/for-sale/deli/940200.aspx?from=mail', 'market.example', '940200'],
  ['https://market.example/listings/Profile/?q=940200', 'market.example', '940200'],
  [
    'https://web.archive.org/web/20150101000000/http://www.bizbuysell.com/Business-Opportunity/Deli/1100200/',
    'bizbuysell',
    '1100200',
  ],
])('keys a page saved from %s', (url, source, source_listing_id) =>
  expect(readPage(`${at(url)}<h1>Deli</h1>${FIGURES}`)).toMatchObject({
    listing: { source, source_listing_id },
  }),
);

it('reads facts that run on in one line', () => {
  const line = 'Listed Price: $500,000 Revenue: Not Disclosed Cash Flow: $90,000 XYZ Listing #: 4200';
  expect(readPage(`<h1>Deli</h1><p>${line}</p>`)).toMatchObject({
    listing: { asking_price: 500_000, revenue: null, cash_flow_sde: 90_000, source_listing_id: '4200' },
  });
});

it('reads the place from a title that sets it off with a dash', () =>
  expect(readPage(`<title>Deli - Ada, Ohio | Market.example</title>${FIGURES}`)).toMatchObject({
    listing: { city: 'Ada', state: 'OH' },
  }));

it.each([
  ['Ada, OH | Hardin County', 'Ada', 'OH'],
  ['Ada, OH 45810-1234', 'Ada', 'OH'],
  ['Not Disclosed, CA', null, 'CA'],
  ['Relocatable, FL', null, 'FL'],
  ['Toronto, ON, CA', null, null],
  ['Perth, WA, Australia', null, null],
])('reads the location %j', (text, city, state) =>
  expect(readPage(FIGURES + field('Location', text))).toMatchObject({ listing: { city, state } }),
);

it.each([
  ['12 (FT), 3 (PT)', 15],
  ['3 full, 4 part', 7],
  ['3f/2p', 5],
  ['4 techs, 2 office', 6],
  ['1 FT Manager, 2 drivers', 3],
  ['8 - 2FT, 6PT', 8],
  ['9 employees, 2 part time', 9],
  ['1-2 FT', null],
  ['25 to 30 PT', null],
  ['2 FT and 3-4 PT', null],
  ['2/3', null],
  ['2 owners, 5 FT', null],
])('counts the staff %j as %s', (text, count) =>
  expect(read(FIGURES + field('Employees', text)).employees).toBe(count),
);

it.each([
  '$500,000 (projected)',
  '$500,000 YTD',
  '$8,000 p.w.',
  '$400,000 (6 months)',
  '$9,000 avg monthly',
  '$1 250 000',
])("does not take %j for a year's revenue", (text) =>
  expect(read(FIGURES + field('Revenue', text)).revenue).toBeNull(),
);

it.each([
  ['It was founded in 1990s Ohio.', 'year_established'],
  ['The franchise was founded in 1975.', 'year_established'],
  ['Our brokerage was established in 1980.', 'year_established'],
  ['It serves a hospital with 3,000 employees.', 'employees'],
  ['Clients have 500 employees.', 'employees'],
  ['It has 3 employees in the office and 12 in the field.', 'employees'],
  ['The seller is asking $20,000 down.', 'asking_price'],
  ['The building is for sale too, asking $900,000.', 'asking_price'],
  ['Revenue of $300,000 in the first six months.', 'revenue'],
  ['Similar stores have revenue of $1M.', 'revenue'],
] as const)('takes no figure from %j', (text, name) => expect(read(prose(text))[name]).toBeNull());

it('takes no decade for a year', () =>
  expect(read(FIGURES + field('Established', '1990s')).year_established).toBeNull());

describe("another marketplace's search", () => {
  const times = (count: number, write: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => write(index)).join('');
  const search = (body: string) =>
    readPage(`${at('https://market.example/search/delis')}<h1>Delis</h1>${body}`);
  const urls = (count: number) =>
    Array.from({ length: count }, (_, index) => `https://market.example/us/deli-${index}`);
  const card = (index: number, price: string) =>
    `<div><h2><a href="/us/deli-${index}">Deli</a></h2>${field('Asking Price', price)}<a href="/us/deli-${index}/contact">Contact</a></div>`;

  it('is read when most prices are withheld', () =>
    expect(search(times(4, (index) => card(index, index ? 'Not Disclosed' : '$9,000')))).toMatchObject({
      listing_urls: urls(4),
    }));

  it("is read when menu links have the listings' shape", () => {
    const menu = times(30, (index) => `<a href="/us/topic-${index}">Topic</a>`);
    expect(search(menu + times(10, (index) => card(index, '$9,000')))).toMatchObject({
      listing_urls: urls(10),
    });
  });

  it('is read from JSON-LD when scripts draw the cards', () => {
    const about = [...urls(2), 'https://adverts.example/loans'].map((url) => ({ item: { url } }));
    expect(search(jsonLd({ '@type': 'SearchResultsPage', about }))).toMatchObject({ listing_urls: urls(2) });
  });
});

it.each([
  [
    '<p><b>Reason for selling:</b> Retiring. <b>Training:</b> 2 weeks</p>',
    { reason_for_selling: 'Retiring.' },
  ],
  ['<div><h3>Reason for Selling:</h3><h3>Additional Details:</h3>Leased</div>', { reason_for_selling: null }],
  ['<p>Revenue <span>(2023)</span>: $50,000</p>', { revenue: 50_000 }],
  ['<p>Revenue: $<span>2</span><span>,500,000</span></p>', { revenue: null }],
  ['<div class="location">Ada, OH</div>', { city: 'Ada', state: 'OH' }],
  [
    '<meta name="description" content="Browse."><div class="description">A deli.</div>',
    { description_text: 'A deli.' },
  ],
  [jsonLd({ category: { name: 'Delis' } }), { industry: 'Delis' }],
])('reads %s', (markup, listing) => expect(readPage(FIGURES + markup)).toMatchObject({ listing }));
