import { readSignals, type Signals, type Wording } from '../signals/signals.js';
import { gradeFactors } from './grades.js';
import { type Figures, measure, type Metrics, round } from './metrics.js';
import { type Factor, FACTORS, type Weights } from './weights.js';

export interface Share {
  factor: Factor;
  points: number;
  possible: number;
  note: string;
}

export interface Assessment extends Metrics {
  /** From 0 to 100: the sum of the breakdown's points. */
  score: number;
  score_breakdown: Share[];
  signals: Signals;
}

export type Assessable = Figures & Wording;

/** Scores a listing as of `year`, the year in which it was seen. */
export function assess(listing: Assessable, weights: Weights, year: number): Assessment {
  const signals = readSignals(listing, year);
  const metrics = measure(listing, weights.loan);
  const grades = gradeFactors(listing, metrics, signals, year);
  const totalWeight = FACTORS.reduce((sum, factor) => sum + weights[factor], 0);
  const shares = FACTORS.map((factor): Share => {
    const possible = (100 * weights[factor]) / totalWeight;
    const { grade, note } = grades[factor];
    return { factor, points: round(grade * possible, 2), possible: round(possible, 2), note };
  });
  const score = Math.min(
    100,
    round(
      shares.reduce((sum, { points }) => sum + points, 0),
      1,
    ),
  );
  return { score, ...metrics, score_breakdown: shares, signals };
}
