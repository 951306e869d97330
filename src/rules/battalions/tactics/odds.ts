import { cached } from '../../../board/basics.ts';
import { totalsOf } from '../../../engine/dice/branches.ts';
import { type Roll, resultOf } from '../../../engine/dice/dice.ts';
import { sum } from '../../../engine/figures.ts';
import { fireRoll } from '../fire.ts';
import type { Field } from '../state.ts';
import type { Body, Morale } from '../unit.ts';

// The tactics count in losses: a whole battalion of ordinary cohesion can take 16.

/** What each step of the ladder has cost a unit. */
export const DISMAY: Record<Morale, number> = { steady: 0, hesitant: 2.5, shaken: 6, routed: 14 };
/** What it costs to end a turn disorganised: a little more than the half move that mends it. */
export const DISORDER = 3;

/** The mean of some function of a roll's result. */
export function meanOf(roll: Roll, worth = (result: number) => result): number {
  let mean = 0;
  for (const { outcome, p } of totalsOf(roll)) mean += p * worth(resultOf(roll, outcome));
  return mean;
}

const volleys = new Map<number, number>();

/** The mean losses from a unit's fire. Spots are weighed by the thousand, so like volleys share the answer. */
export function lossesFrom(view: Field, unit: Body, target: Body): number {
  const roll = fireRoll(view, unit, target);
  const { dice, modifiers = [], factors = [], per } = roll;
  const scale = factors.reduce((product, { value }) => (product * value) / 100, 1) / (per?.value ?? 1);
  return cached(volleys, (sum(dice) * 1000 + sum(modifiers)) * 1000 + scale, () => meanOf(roll));
}
