import { expect, it } from 'vitest';
import { assess } from '../../../src/listings/score/assess.js';
import { DEFAULT_WEIGHTS } from '../../../src/listings/score/weights.js';
import { jsonLd, prose, read, state } from './markup.js';

const PRICE = '<p>Asking Price: $6,500,000</p>';
const OTHER_SITE = 'https://broker.example/listing/48213/';

it.each<[string, object]>([
  [prose('Full-Time Employees: 6, Part-Time Employees: 14'), { employees: 20 }],
  [prose('Full-Time Employees: 6<br>Part-Time Employees: N/A'), { employees: 6 }],
  [prose('S.D.E: $200,000'), { cash_flow_sde: 200_000 }],
  [
    prose('Real Estate Included: Yes<br>Real Estate Value: $4,250,000'),
    { property_included: true, property_value: 4_250_000 },
  ],
  [
    '<p><span>Real Estate:</span> <b>$900,000*</b></p>',
    { property_included: false, property_value: 900_000 },
  ],
  [
    '<dl><dt>Real Estate:</dt><dd>Owned<br>Included in asking price</dd></dl>',
    { property_included: true, property_value: null },
  ],
  [
    prose('The price includes real estate valued at $1.1M.'),
    { property_included: true, property_value: 1_100_000 },
  ],
  [
    prose('The building, appraised at $800,000, is offered separately.'),
    { property_included: false, property_value: 800_000 },
  ],
  [prose('Rent for the building is $5,000 a month.'), { property_included: null, property_value: null }],
  [prose('Includes $90,000 of intellectual property.'), { property_included: null, property_value: null }],
  [prose('Monthly Rent: $3,400.50'), { monthly_rent: 3401 }],
  ['<p>Leasehold Rent: £18,000 per annum</p>', { monthly_rent: 1500 }],
  [prose('The rent is only $900 per month.'), { monthly_rent: 900 }],
  ['<p>Rent: $24 per sq ft a year</p>', { monthly_rent: null }],
  ['<p>Rent: $24,000</p>', { monthly_rent: null }],
  [prose('Franchise: No'), { is_franchise: false }],
  ['<dl><dt>Franchise:</dt><dd>This business is an established franchise</dd></dl>', { is_franchise: true }],
  [prose('This is not a franchise.'), { is_franchise: false }],
  [prose('A buyer could franchise it.'), { is_franchise: null }],
  [
    state({ isFranchise: true, contactFullName: 'Ona Brell' }),
    { is_franchise: true, broker_name: 'Ona Brell' },
  ],
  [jsonLd({ offers: { offeredBy: { name: 'Ona Brell' } } }), { broker_name: 'Ona Brell' }],
  [
    '<div class="broker-card"><h3>Business Listed By:</h3><p>Ona Brell</p></div>',
    { broker_name: 'Ona Brell' },
  ],
  ['<p>Date Listed: March 4, 2026</p>', { listed_on: '2026-03-04' }],
  ['<p>Date Listed: 3/4/2026</p>', { listed_on: null }],
])('reads %s', (markup, fields) => expect(read(PRICE + markup)).toMatchObject(fields));

it.each([
  ['£250,000', 'Leeds', 'GBP'],
  ['$250,000 (AUD)', 'Perth, WA', 'AUD'],
  ['CA$250,000', 'Regina', 'CAD'],
  ['$250,000', 'Enid, OK', 'USD'],
  ['$250,000', 'Perth, WA', null],
])('reads the currency of %s in %s', (price, place, currency) => {
  const facts = `<p>Asking Price: ${price}</p><p>Location: ${place}</p><p>Country: ${place.includes('OK') ? 'US' : 'Australia'}</p>`;
  expect(read(`${facts}<p>Employees: 2</p>`, OTHER_SITE)).toMatchObject({ asking_price: 250_000, currency });
});

it('leaves included property out of the multiple', () => {
  const listing = read(`${PRICE}<p>SDE: $590K</p>${prose('$6.5M, of which $4.25M is property.')}`);
  const { price_multiple, score_breakdown } = assess(listing, DEFAULT_WEIGHTS, 2026);
  expect([price_multiple, score_breakdown[0]]).toMatchObject([
    3.81,
    { points: 9.52, note: '3.81 times SDE, without the property' },
  ]);
});

const STORY = 'We have placed cleaners in offices across the county since the start.';
const ROLE = 'The owner works ten hours a week, from a desk at the back of the shop.';

it.each(['About This Agency', 'Why you will love it', ''])(
  'reads a description under the heading %j',
  (heading) => {
    const page = `<h1>Agency</h1>${PRICE}<p>Employees: 2</p><h2>${heading}</h2><p>${STORY}</p>`;
    expect(read(page, OTHER_SITE).description_text).toContain(STORY);
  },
);

it("reads every section of the seller's, and none of the broker's or the site's", () => {
  const { description_text } = read(
    `<h1>Agency</h1>${PRICE}<p>Employees: 2</p><h2>Overview</h2><p>${STORY}</p><h2>A typical week</h2><p>${ROLE}</p>
    <h2>Highlights</h2><ul><li>SBA approved</li></ul>
    <form><p>Tell us about the kind of business that you would like to buy.</p></form>
    <h2>Your broker</h2><p>Ona sold her own firm, and is retiring from golf to help you sell yours.</p>`,
    OTHER_SITE,
  );
  expect(description_text?.split('\n')).toEqual([
    STORY,
    'A typical week',
    ROLE,
    'Highlights',
    'SBA approved',
  ]);
});
