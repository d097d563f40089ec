import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMoney } from '../../../src/listings/fields/money.js';
import { asOnPages } from '../../../src/listings/import/cell-numbers.js';
import { columnNamed } from '../../../src/listings/import/columns.js';

const under = (header: string, cell: string) => asOnPages(cell, columnNamed(header)!);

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
  ['20000-', -20_000],
  ['Cash Flow: $90,000', 90_000],
])('reads the amount %j', (cell, amount) => expect(parseMoney(under('SDE', cell))).toBe(amount));

it("reads back any amount in any country's notation", () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'pt-BR');
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean), locale, (amount, locale) => {
      const cell = amount.toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(parseMoney(under('SDE', cell))).toBe(amount);
    }),
    { seed: 21 },
  );
});

it.each([
  ['Employees', '7.0', '7'],
  ['Employees', '1 200', '1200'],
  ['Employees', '3 FT, 2 PT', '3 FT, 2 PT'],
  ['Monthly Rent', '4 200,00', '$4200'],
  ['Property Value', '1.250.000', '$1250000'],
])('under %s, reads %j as %j', (header, cell, text) => expect(under(header, cell)).toBe(text));

it.each(['2010', '2010.0', '2,010'])('reads the year %j', (cell) =>
  expect(under('Established', cell)).toBe('2010'),
);
