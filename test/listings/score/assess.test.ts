import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assess } from '../../../src/listings/score/assess.js';
import { DEFAULT_WEIGHTS, FACTORS, weightsSchema } from '../../../src/listings/score/weights.js';
import { SIGNALS } from '../../../src/listings/signals/signals.js';
import { sample } from '../sample.js';

const assessed = (overrides: Parameters<typeof sample>[0], weights = {}) =>
  assess(sample(overrides), weightsSchema.parse(weights), 2026);

it('works out the multiple, the cover and the completeness', () => {
  // $540,000 over ten years at 10.5% costs $7,286.49 a month, against $150,000 a year after the salary.
  expect(assessed({ employees: null })).toMatchObject({
    price_multiple: 3,
    debt_service_cover: 1.72,
    completeness: 0.83,
  });
  expect(
    assessed({}, { loan: { interest_percent: 0, down_payment_percent: 0, buyer_salary: 80_000 } })
      .debt_service_cover,
  ).toBe(2);
  expect(assessed({ cash_flow_sde: null, ebitda: 150_000 })).toMatchObject({
    price_multiple: 4,
    debt_service_cover: 1.72,
  });
});

it.each([
  [{ asking_price: 400_000 }, 24],
  [{ asking_price: 700_000 }, 12],
  [{ asking_price: 1_200_000 }, 0],
  [{ asking_price: null }, 0],
  [{ cash_flow_sde: -50_000 }, 0],
  [{ asking_price: 1 }, 6],
  [{ asking_price: 400_000, revenue: 100_000 }, 6],
])('gives %j %d of 24 points for its price', (figures, points) => {
  const [share] = assessed(figures).score_breakdown;
  expect(share?.factor).toBe('price_multiple');
  expect((24 * share!.points) / share!.possible).toBeCloseTo(points, 1);
});

it('weighs the price most, then completeness, the owner and recurring revenue', () => {
  expect(DEFAULT_WEIGHTS).toMatchObject({
    price_multiple: 24,
    completeness: 12,
    owner_involvement: 11,
    recurring_revenue: 10,
  });
});

it.each(Object.entries(SIGNALS))(
  'gives silence on %s at most 30%, and more than bad news',
  (_, { grades }) => {
    expect(grades.silent).toBeLessThanOrEqual(0.3);
    expect(grades.silent).toBeGreaterThan(Math.min(...Object.values(grades)));
  },
);

it.each([
  ['No customer concentration.', 'One customer accounts for 70% of sales.'],
  ['A long-term lease.', 'A short-term lease.'],
  ['Growing revenue.', 'Declining revenue.'],
  ['Absentee.', 'Not absentee.'],
])('scores silence below %j and above %j', (good, bad) => {
  const [best, silent, worst] = [good, '', bad].map((text) => assessed({ description_text: text }).score);
  expect(best).toBeGreaterThan(silent!);
  expect(silent).toBeGreaterThan(worst!);
});

it('stays within 0 to 100 and equals its shares, for any figures and weights', () => {
  const amount = fc.option(fc.integer({ min: 1, max: 1e9 }));
  const figures = fc.record({
    asking_price: amount,
    cash_flow_sde: fc.option(fc.integer()),
    revenue: amount,
    ebitda: amount,
  });
  const weights = fc.dictionary(fc.constantFrom(...FACTORS.slice(1)), fc.nat(1000));
  fc.assert(
    fc.property(figures, weights, (listing, overrides) => {
      const { score, score_breakdown } = assess(sample(listing), { ...DEFAULT_WEIGHTS, ...overrides }, 2026);
      expect(score >= 0 && score <= 100).toBe(true);
      expect(Math.abs(score_breakdown.reduce((sum, { points }) => sum + points, 0) - score)).toBeLessThan(
        0.06,
      );
      expect(score_breakdown.reduce((sum, { possible }) => sum + possible, 0)).toBeCloseTo(100, 0);
    }),
    { seed: 1 },
  );
});
