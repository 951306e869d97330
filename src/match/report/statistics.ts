import { item } from '../../board/basics.ts';
import type { Chance } from '../../engine/dice/branches.ts';

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** The chance that a chi-squared variable is at least `value`, by the series for the incomplete gamma function. */
export function chiSquaredTail(value: number, freedom: number): number {
  const half = Math.min(value / 2, 500);
  let order = (freedom % 2) / 2;
  let term = Math.exp(-half) * (order === 0 ? 1 : 2 * Math.sqrt(half / Math.PI));
  let below = 0;
  for (; order < half + freedom || term > 1e-15; term *= half / ++order) if (order >= freedom / 2) below += term;
  return Math.max(0, 1 - below);
}

/** The chance that fair dice fill these counts at least so unevenly. Null if there are under five to a face. */
export function chanceOfUnevenness(counts: readonly number[]): number | null {
  const due = total(counts) / counts.length;
  return due < 5 ? null : chiSquaredTail(total(counts.map((count) => (count - due) ** 2 / due)), counts.length - 1);
}

/** A whole number that was drawn, and the chance of each that might have been. */
export interface Draw {
  drawn: number;
  chances: readonly Chance<number>[];
}

/** The bell curve overstates how rare a few upsets are, so it serves only for more draws than this. */
const MOST_COUNTED = 150;

/** The chance that the same draws, made afresh, would add up to less. A tie counts half. */
export function shareBelow(draws: readonly Draw[]): number {
  const drawn = total(draws.map((draw) => draw.drawn));
  return draws.length > MOST_COUNTED ? byBellCurve(draws, drawn) : byCounting(draws, drawn);
}

function byCounting(draws: readonly Draw[], drawn: number): number {
  let sums = Float64Array.of(1);
  let least = 0;
  for (const { chances } of draws) {
    const outcomes = chances.map(({ outcome }) => outcome);
    const low = outcomes.reduce((a, b) => Math.min(a, b));
    const next = new Float64Array(sums.length + outcomes.reduce((a, b) => Math.max(a, b)) - low);
    for (const { outcome, p } of chances) {
      for (let at = 0, to = outcome - low; at < sums.length; at++, to++)
        next[to] = (next[to] ?? 0) + (sums[at] ?? 0) * p;
    }
    [sums, least] = [next, least + low];
  }
  return sums.subarray(0, drawn - least).reduce((sum, p) => sum + p, item(sums, drawn - least) / 2);
}

function byBellCurve(draws: readonly Draw[], drawn: number): number {
  let [mean, variance] = [0, 0];
  for (const { chances } of draws) {
    const due = total(chances.map(({ outcome, p }) => outcome * p));
    mean += due;
    variance += total(chances.map(({ outcome, p }) => (outcome - due) ** 2 * p));
  }
  const tail = variance > 0 ? chiSquaredTail((drawn - mean) ** 2 / variance, 1) / 2 : 0.5;
  return drawn < mean ? tail : 1 - tail;
}
