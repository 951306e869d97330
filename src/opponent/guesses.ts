import { otherSide, type Pair } from '../board/basics.ts';
import type { Decision } from '../engine/actions.ts';
import type { Draw } from '../engine/contracts/tactics.ts';
import { clone, forceOf, type Position } from '../engine/position.ts';
import type { Plan } from '../engine/script/script.ts';

/** A position to play on, made from a side's view alone, with something plausible in the place of each secret. */
export function guessAt({ view, side }: Decision, draw: Draw): Position {
  const { imagine, supporters } = view.ruleset.tactics.foresight;
  const plans: Pair<readonly Plan[]> = [...view.script.plans];
  const guess = clone({ ...view, script: { ...view.script, plans } });
  imagine?.(guess, draw);
  const enemies = forceOf(guess, otherSide(side));
  const behind = supporters?.(enemies, draw) ?? [];
  const wards = enemies.filter((unit) => !behind.includes(unit)).map(({ key }) => key);
  plans[otherSide(side)] = [[{ posture: 'support', waypoints: [], wards, within: 0, when: null }]];
  for (const unit of behind) unit.plan = 0;
  return guess;
}
