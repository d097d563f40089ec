import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assess } from '../../../src/listings/score/assess.js';
import { shownShares } from '../../../src/listings/score/shown-shares.js';
import { weightsSchema } from '../../../src/listings/score/weights.js';
import { sample } from '../sample.js';

it('shows parts that add up to the score, each within a tenth of its points', () => {
  const weight = fc.integer({ min: 0, max: 97 });
  fc.assert(
    fc.property(fc.integer({ min: 1e5, max: 2e6 }), weight, weight, (asking_price, age, sba) => {
      const { score, score_breakdown } = assess(
        sample({ asking_price }),
        weightsSchema.parse({ age, sba }),
        2026,
      );
      const shown = shownShares(score, score_breakdown);
      expect(shown.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(score, 6);
      shown.forEach(({ points }, index) =>
        expect(Math.abs(points - score_breakdown[index]!.points)).toBeLessThan(0.1),
      );
    }),
    { seed: 19, numRuns: 450 },
  );
});
