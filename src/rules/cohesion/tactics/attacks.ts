import type { Space } from '../../../board/board.ts';
import { type Approach, approachesOf } from '../approach.ts';
import { weaponBar } from '../fire.ts';
import type { Opening } from '../marking.ts';
import { wouldMeet } from '../meeting.ts';
import { watchersOf } from '../sight.ts';
import { stackIn } from '../state.ts';
import type { Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { tetherOf } from './command.ts';
import { harmBy, harmsTo, worthOfAssault, worthOfFire } from './worth.ts';

/** What an assault must promise, by the posture of the unit that makes it. */
const RELUCTANCE = { assault: -0.35, advance: 0.1, support: 0.3, hold: 0.5, ambush: 0.3, withdraw: 1.2, exit: 0.8 };

/** For each move that an assault takes a unit away from its goal. */
const DETOUR = 0.7;
/** Fire taken on the way in also spoils the assault. */
const FIRE_FIRST = 1.4;
/** The share of the danger that it will be in afterwards that counts. */
const AFTERMATH = 0.3;

/** What the enemy's reactions would cost some units that entered a hex, perhaps to assault the hex `at`. */
export function costOfEntering({ view, side }: Appraisal, units: readonly Piece[], space: Space, at?: Space): number {
  const meeters = at === undefined ? [] : wouldMeet(view, units, space, at);
  const watchers = [...watchersOf(view, side, space), ...meeters].filter(({ reacted }) => !reacted);
  if (watchers.length === 0) return 0;
  const harms = harmsTo(view, units);
  return watchers.reduce((cost, enemy) => {
    if (!weaponBar(enemy)) return cost + worthOfFire(view, enemy, space, harms);
    return cost + (enemy.type === 'cavalry' && !enemy.column ? harmBy(harms, 'cc1') / 2 : 0);
  }, 0);
}

function worthOfApproach(mind: Appraisal, at: Space, { from, legs, charge }: Approach): number {
  const units = legs.map(({ mover }) => mover.unit);
  const moves = legs.some(({ way }) => way.previous);
  const reactions = moves ? FIRE_FIRST * costOfEntering(mind, units, from, at) : 0;
  return worthOfAssault(mind.view, units, from, at, charge, mind.prizeIn(at)) - reactions;
}

/** Above 0 if it is worth marking. */
export function worthOfOpening(mind: Appraisal, { party: { units }, at, approaches }: Opening): number {
  const { view } = mind;
  const [unit] = units;
  if (!unit) return -Infinity;
  const marked = mind.friends.filter(({ mark }) => mark?.at === at);
  const best = Math.max(...approaches.map((approach) => worthOfApproach(mind, at, approach)));
  const { posture, remaining } = mind.intentOf(unit);
  const detour = Math.max(0, remaining(at) - remaining(unit.at));
  const stays = stackIn(view, unit.at).length > units.length;
  const deserted = stays || mind.objectiveAt(at) === mind.objectiveAt(unit.at) ? 0 : mind.prizeIn(unit.at, unit) / 2;
  const stack = mind.stackOf(at, units);
  const exposure = Math.max(0, mind.dangerTo(stack, at, 1) - mind.dangerTo(stack, unit.at, 0.5));
  // A second assault on one hex is fought only if the first fails.
  const share = best < 0 || marked.length === 0 ? 1 : marked.length < 3 ? 0.4 : 0.1;
  const straying = tetherOf(mind, unit);
  const drawbacks = DETOUR * detour + deserted + AFTERMATH * exposure + Math.max(0, straying(at) - straying(unit.at));
  return best * share - RELUCTANCE[posture] - drawbacks;
}

/** Each way in for a marked unit, with its worth. */
export const waysIn = (mind: Appraisal, unit: Piece): { approach: Approach; worth: number }[] =>
  approachesOf(mind.view, unit).map((approach) => ({
    approach,
    worth:
      worthOfApproach(mind, unit.mark?.at ?? unit.at, approach) -
      Math.max(...approach.legs.map(({ way }) => way.points)) / 100,
  }));
