import { expect, it } from 'vitest';
import { parseMoney } from '../../../src/listings/fields/money.js';
import { asOnPages } from '../../../src/listings/import/cell-numbers.js';

it.each([
  ['1500', 1500],
  ['-20000', -20_000],
  ['1,250,000.00', 1_250_000],
  ['1.250.000', 1_250_000],
  ['1\u00a0250\u00a0000,40', 1_250_000],
  ['1.5E+05', 150_000],
  ['１５００', 1500],
  ['1.5M', 1_500_000],
  ['450.000', undefined],
])('reads the amount %j', (cell, amount) =>
  expect(parseMoney(asOnPages(cell, 'cash_flow_sde'))).toBe(amount),
);

it.each(['2010', '2010.0', '2,010'])('reads the year %j', (cell) =>
  expect(asOnPages(cell, 'year_established')).toBe('2010'),
);
