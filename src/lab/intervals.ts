import type { Difference, Share } from './results.ts';

/** Of a bell curve, 95% lies within so many standard deviations of the middle. */
const Z = 1.959964;

/** With Wilson's interval, which holds up for few games and for shares near 0 or 1. */
export function shareOf(count: number, games: number): Share {
  if (games === 0) return { count, share: 0, low: 0, high: 1 };
  const middle = count + Z ** 2 / 2;
  const margin = Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4);
  const end = (value: number) => value / (games + Z ** 2);
  return {
    count,
    share: count / games,
    low: count === 0 ? 0 : end(middle - margin),
    high: count === games ? 1 : end(middle + margin),
  };
}

/**
 * The change in a share between two versions played on the same seeds, from the games `gained` and `lost` by the change.
 * The interval is Bonett and Price's, which adds one game of each kind, so that it never claims certainty.
 */
export function differenceOf(gained: number, lost: number, games: number): Difference {
  if (games === 0) return { difference: 0, low: -1, high: 1 };
  const [up, down] = [(gained + 1) / (games + 2), (lost + 1) / (games + 2)];
  const margin = Z * Math.sqrt((up + down - (up - down) ** 2) / (games + 2));
  return {
    difference: (gained - lost) / games,
    low: Math.max(-1, up - down - margin),
    high: Math.min(1, up - down + margin),
  };
}
