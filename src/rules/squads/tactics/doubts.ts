import type { Action } from '../../../engine/actions.ts';
import type { Foresight } from '../../../engine/contracts/tactics.ts';
import { beyondDoubt, doubtsByWorth } from '../../../engine/toolbox/scoring.ts';
import type { Field, Squads } from '../state.ts';
import { scores } from './scores.ts';

/** An action that is worth this many squads less than the best is out of the question. */
const HOPELESS = 1.2;
/** Two moves that end nearer together than this are too alike for both to be tried. */
const APART = 2;

/** To aim at any unit of a hex is to aim at all, and one side of a hex is much like another to charge. */
function isLike({ board, units }: Field, one: Action, other: Action): boolean {
  if (one.verb !== other.verb) return false;
  const placeOf = ({ to, target = -1 }: Action) => to ?? units[target]?.at ?? 0;
  if (one.verb === 'catch') return one.target === other.target;
  return board.distance(placeOf(one), placeOf(other)) < (one.verb === 'move' ? APART : 1);
}

/** By the tactics' own scores. Rallies and routs are left to them. */
export const doubts: Foresight<Squads>['doubts'] = (view, decision, intentOf) => {
  const { actions, step } = decision;
  if (!['firing', 'intercept', 'moves'].includes(step.kind)) return beyondDoubt(actions);
  const worths = scores(view, decision, intentOf);
  return doubtsByWorth(actions, worths, HOPELESS, (one, other) => isLike(view, one, other));
};
