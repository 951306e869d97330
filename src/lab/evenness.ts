import type { Tweak } from '../scenario/edit/tweaks.ts';
import type { Offer, Share, Shares } from './results.ts';
import { sharesOf, spreadOf } from './summary.ts';
import type { Tally } from './tally.ts';

// In points of a side's percentage of the decided games.
const EVEN = 10;
/** Chance may add some to what was measured, so the search aims nearer. */
const AIM = 5;
/** A smaller change is better than one that is a little more even. */
const COST_OF_A_TWEAK = 2;
/** An even battle is drawn more often, but one that nobody can win is not what was asked for. */
const MORE_DRAWS_ALLOWED = 15;

/** How far a version is from even, as it would be printed. `baseline` is the scenario unchanged. */
function unevenness({ split, draws }: Shares, baseline: Shares): number {
  const moreDraws = 100 * (draws.share - baseline.draws.share);
  const points = Math.abs(100 * split.share - 50) + Math.max(0, moreDraws - MORE_DRAWS_ALLOWED);
  return Math.round(10 * points) / 10;
}

export const isEven = (shares: Shares, baseline = shares): boolean => unevenness(shares, baseline) <= EVEN;
export const isNearlyExact = (shares: Shares, baseline = shares): boolean => unevenness(shares, baseline) <= AIM;

const costOf = ({ tweaks, shares }: Omit<Offer, 'even'>, baseline: Shares) =>
  unevenness(shares, baseline) + COST_OF_A_TWEAK * tweaks.length;

/** The best first. While one side wins every game, only its lead in points tells which change does most. */
export function ranked<T extends { tweaks: Tweak[]; tally: Tally }>(trials: readonly T[], baseline: Shares): T[] {
  const scored = trials.map((trial) => ({
    trial,
    cost: costOf({ tweaks: trial.tweaks, shares: sharesOf(trial.tally) }, baseline),
    lead: Math.abs(spreadOf(trial.tally, 'lead').mean),
  }));
  return scored.sort((a, b) => a.cost - b.cost || a.lead - b.lead).map(({ trial }) => trial);
}

/** Newcombe's test, which is on the safe side for games on the same seeds. */
function differ(a: Share, b: Share): boolean {
  const [low, high] = a.share < b.share ? [a, b] : [b, a];
  return high.share - low.share > Math.hypot(high.share - high.low, low.high - low.share);
}

/** The versions that are nearer to even than the baseline, and either reach it or are nearer beyond chance. The best first. */
export const offersAmong = (versions: Omit<Offer, 'even'>[], baseline: Shares): Offer[] =>
  versions
    .filter(({ shares }) => unevenness(shares, baseline) < unevenness(baseline, baseline))
    .map((version) => ({ ...version, even: isEven(version.shares, baseline) }))
    .filter(({ shares, even }) => even || differ(shares.split, baseline.split))
    .sort((a, b) => Number(b.even) - Number(a.even) || costOf(a, baseline) - costOf(b, baseline));
