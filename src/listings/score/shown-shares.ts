import type { Share } from './assess.js';
import { round } from './metrics.js';
import { FACTOR_TITLES } from './weights.js';

export interface ShownShare extends Share {
  title: string;
}

/**
 * The breakdown to one decimal, as the score is shown. Rounding each part by itself would miss the score
 * half the time, so the parts are rounded down and the tenths left over go to the largest remainders.
 */
export function shownShares(score: number, shares: readonly Share[]): ShownShare[] {
  const hundredths = ({ points }: Share): number => Math.round(points * 100);
  const tenths = (share: Share): number => Math.floor(hundredths(share) / 10);
  const leftOver = Math.round(score * 10) - shares.reduce((sum, share) => sum + tenths(share), 0);
  const roundedUp = shares
    .toSorted((a, b) => (hundredths(b) % 10) - (hundredths(a) % 10))
    .slice(0, Math.max(0, leftOver));
  return shares.map((share) => {
    const points = (tenths(share) + Number(roundedUp.includes(share))) / 10;
    const possible = Math.max(points, round(share.possible, 1));
    return { ...share, title: FACTOR_TITLES[share.factor], points, possible };
  });
}
