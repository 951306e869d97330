import type { Action } from '../../../engine/actions.ts';
import type { Foresight } from '../../../engine/contracts/tactics.ts';
import { beyondDoubt, doubtsByWorth } from '../../../engine/toolbox/scoring.ts';
import type { Cohesion, Field } from '../state.ts';
import { isStaff } from '../unit.ts';
import { scores } from './scores.ts';

/** An action that is worth this many levels less than the best is out of the question. */
const HOPELESS = 3;
/** Two moves that end nearer together than this are too alike for both to be tried. */
const APART = 2;

/** To aim at either unit of a hex is to aim at both. */
function isLike({ board, units }: Field, one: Action, other: Action): boolean {
  if (one.verb !== other.verb || one.unit !== other.unit) return false;
  if (one.to !== undefined && other.to !== undefined) return board.distance(one.to, other.to) < APART;
  const aimOf = ({ target = -1, options }: Action) => `${units[target]?.at} ${options?.from} ${options?.by}`;
  return aimOf(one) === aimOf(other);
}

/** By the tactics' own scores. Where a commander or a column goes is left to them. */
export const doubts: Foresight<Cohesion>['doubts'] = (view, decision, intentOf) => {
  const { actions, step } = decision;
  const worths = scores(view, decision, intentOf);
  const best = Math.max(...worths);
  const unit = view.units[actions[worths.indexOf(best)]?.unit ?? -1];
  if (step.kind === 'manoeuvre' && unit && (isStaff(unit) || unit.column)) return beyondDoubt(actions);
  return doubtsByWorth(actions, worths, HOPELESS, (one, other) => isLike(view, one, other));
};
