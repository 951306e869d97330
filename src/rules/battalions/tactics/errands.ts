import { lowest, otherSide } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import type { Objective } from '../../../engine/script/script.ts';
import { isBroken } from '../brigade.ts';
import { type Field, troopsOf } from '../state.ts';
import { allowanceOf, type Body, isRouted } from '../unit.ts';
import { strideOf } from './travel.ts';

/** With so many turns to play, the objectives come before any plan. */
const LAST_TURNS = 3;
/** An objective is not left empty with an enemy this near. */
const THREATENED = 12;
/** An enemy will go for the objective nearest to him, or for one that is no more than this much further. */
const EITHER = 4;

/** What a unit is about. It is `pressing` when the battle turns on it. */
export type Errand = Intent & { readonly pressing?: boolean };

const turnsLeft = ({ script, turn }: Field): number => script.lastTurn - turn + 1;

export const objectiveAt = ({ script }: Field, space: Space): Objective | undefined =>
  script.victory.objectives.find(({ spaces }) => spaces.includes(space));

function pacesTo({ board }: Field, { spaces }: Objective, from: Space): number {
  let least = Infinity;
  for (const space of spaces) least = Math.min(least, board.distance(from, space));
  return least;
}

const canReach = (view: Field, unit: Body, objective: Objective) =>
  !isRouted(unit) && pacesTo(view, objective, unit.at) <= allowanceOf(view.tables, unit).value * turnsLeft(view);

/** Of the troops in an objective, or near the end of those that can reach it, the nearest; and foot before horse. */
function guardOf(view: Field, objective: Objective, { side }: Body): Body | undefined {
  const late = turnsLeft(view) <= LAST_TURNS;
  const ours = view.script.victory.objectives.filter((_, index) => view.holders[index] === side);
  const threatens = (enemy: Body) => {
    if (!late) return !isRouted(enemy) && pacesTo(view, objective, enemy.at) <= THREATENED;
    const paces = pacesTo(view, objective, enemy.at);
    const isNearest = ours.every((other) => pacesTo(view, other, enemy.at) >= paces - EITHER);
    return isNearest && isFree(view, enemy) && canReach(view, enemy, objective);
  };
  if (!troopsOf(view, otherSide(side)).some(threatens)) return undefined;
  const guards = troopsOf(view, side).filter((unit) => {
    const post = objectiveAt(view, unit.at);
    return post ? post === objective && !isRouted(unit) : late && isFree(view, unit) && canReach(view, unit, objective);
  });
  return lowest(
    guards,
    ({ at, type, morale }) =>
      pacesTo(view, objective, at) + Number(type !== 'infantry') / 2 + Number(morale === 'shaken') / 4,
  );
}

const isFree = (view: Field, unit: Body) =>
  unit.type !== 'artillery' && unit.morale !== 'shaken' && !isBroken(view, unit);

/** A unit follows its plan, unless it must guard an objective, or the end is near and it could take one. */
export function errandOf(view: Field, unit: Body, intent: Intent): Errand {
  if (intent.posture === 'exit' || intent.posture === 'withdraw') return intent;
  const { objectives } = view.script.victory;
  const late = turnsLeft(view) <= LAST_TURNS;
  const isOurs = (objective: Objective) => view.holders[objectives.indexOf(objective)] === unit.side;
  const toward = (objective: Objective, posture: Intent['posture']): Errand => ({
    posture,
    within: intent.within,
    pressing: late,
    remaining(space) {
      // The plan knows the way round whatever lies between, if it leads there.
      const planned = objective.spaces.every((hex) => intent.remaining(hex) === 0) ? intent.remaining(space) : 0;
      return Math.max(planned, pacesTo(view, objective, space) / strideOf(view, unit));
    },
  });
  const near = objectives.filter((one) => (late ? canReach(view, unit, one) : one.spaces.includes(unit.at)));
  const post = near.find((objective) => isOurs(objective) && guardOf(view, objective, unit)?.id === unit.id);
  if (post) return toward(post, 'hold');
  const prizes = late && isFree(view, unit) ? near.filter((objective) => !isOurs(objective)) : [];
  const prize = lowest(prizes, (objective) => pacesTo(view, objective, unit.at));
  return prize ? toward(prize, 'assault') : intent;
}
