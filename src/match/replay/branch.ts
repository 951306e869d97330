import type { Pair } from '../../board/basics.ts';
import { Match, type Seat } from '../match.ts';

/** The dice that the battle would have thrown next, others from a new seed, or real ones. */
export const BRANCH_DICE = ['same', 'fresh', 'typed'] as const;
export type BranchDice = (typeof BRANCH_DICE)[number];

/** A battle of its own that has gone as this one has so far, and goes on with these players and dice. */
export function branchOf({ terms, answers }: Match, seats: Pair<Seat>, dice: BranchDice, freshSeed: number): Match {
  const branch = new Match({ ...terms, seats });
  for (const given of answers) branch.give(given);
  if (dice === 'fresh') branch.give({ reseed: freshSeed });
  const throwing = dice === 'typed' ? 'typed' : 'seeded';
  if (branch.dice !== throwing) branch.give({ dice: throwing });
  return branch;
}
