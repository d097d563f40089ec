import { expect, it } from 'vitest';
import { prose, read } from './markup.js';

const PRICE = '<p>Price: $9,000</p>';

it.each([
  'Catering revenue of $40,000.',
  'Annual catering revenue is $40,000.',
  'Wholesale gross sales of $40,000.',
  'Lottery Revenue: $40,000',
  'Drive-through revenue was $40,000.',
  'Food & beverage revenue of $40,000.',
  'Revenue of $40,000 from catering.',
  'Revenue of $40K comes from vending.',
  'It makes $40,000 in revenue from catering.',
  'It makes $40,000 in catering revenue.',
  'Revenue of $40,000 per truck.',
  'Catering brings in $40,000 in revenue.',
  'The repair division has revenue of $40,000.',
  'Rental cash flow of $40,000.',
  'Car wash EBITDA is $40,000.',
  'Consigned inventory of $40,000.',
])("takes a part's figure for nothing in %j", (text) =>
  expect(read(prose(text))).toMatchObject({
    revenue: null,
    cash_flow_sde: null,
    ebitda: null,
    inventory: null,
  }),
);

it.each([
  'Revenue of $900,000.',
  '- Revenue of $900,000',
  'The deli has annual gross sales of $900,000.',
  'A deli generating strong, steady revenues of $900K.',
  "Last year's revenue was $900,000.",
  'In 2023 revenue was $900,000.',
  'SDE of $200K on revenue of $900K.',
  'Revenue of $900,000 per year.',
  'Revenue of $900,000 from 3 shops.',
  'Catering revenue of $40,000. Total revenue of $900,000.',
  'Catering revenue is $40,000, and total revenue is $900,000.',
])("reads the whole business's revenue in %j", (text) => expect(read(prose(text)).revenue).toBe(900_000));

it.each([
  '<p>2023 Revenue: $900,000</p>',
  '<p>Revenue 2023: $900,000</p>',
  '<dl><dt>FY2023 Gross Sales</dt><dd>$900,000</dd></dl>',
  '<p>2022 Revenue: $700,000</p><p>2023 Revenue: $900,000</p><p>2021 Revenue: $500,000</p>',
  '<p>Revenue (2022): $700,000 | Revenue (2023): $900,000</p>',
  '<p>2022 Revenue: $700,000</p><p>Gross Revenue: $900,000</p>',
  '<p>2024 Projected Revenue: $2M</p><p>Revenue (2024 YTD): $300,000</p><p>2023 Revenue: $900,000</p>',
  '<table><tr><th>2022 Revenue</th><th>2023 Revenue</th></tr><tr><td>$700,000</td><td>$900,000</td></tr></table>',
  '<div><div><h4>$700,000</h4><p>2022 Revenue</p></div><div><h4>$900,000</h4><p>2023 Revenue</p></div></div>',
  '<div><h6>2022 Revenue</h6><p>$700,000</p><h6>2023 Revenue</h6><p>$900,000</p></div>',
  '<p>Established: 2003 Revenue: $900,000</p>',
  '<p>Catering <b>Revenue:</b> $40,000</p><p>Gross <b>Revenue:</b> $900,000</p>',
  prose('2022 Revenue: $700,000<br>2023 Revenue: $900,000'),
])('reads the current revenue in %s', (markup) => expect(read(PRICE + markup).revenue).toBe(900_000));

it('still reads the year from a sentence that names a part', () =>
  expect(read(prose('Established in 1990, it has a repair department.')).year_established).toBe(1990));

it('reads earnings under a year too', () =>
  expect(read('<p>2023 SDE: $200,000</p><p>2023 Adjusted EBITDA: $150,000</p>')).toMatchObject({
    cash_flow_sde: 200_000,
    ebitda: 150_000,
  }));
