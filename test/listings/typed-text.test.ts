import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shortMoney, typedAmount } from '../../src/listings/typed-text.js';

it.each([
  ['500K', 500_000],
  ['$1.25m', 1_250_000],
  [' 1,500,000 ', 1_500_000],
  ['1 500 000', 1_500_000],
  ['2 million', 2_000_000],
  ['500.000', NaN],
  ['1,5M', NaN],
  ['', NaN],
])('reads %j as %d', (text, amount) => expect(typedAmount(text)).toBe(amount));

it('reads back any amount that a report shows, to its three digits', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2e9 }), (amount) => {
      expect(Math.abs(typedAmount(shortMoney(amount, 'USD')) / amount - 1)).toBeLessThanOrEqual(0.005);
    }),
    { seed: 21 },
  ));
