import { cached, lowest, otherSide } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Intent } from '../engine/contracts/tactics.ts';
import { distanceToEnemy, forceOf, type Position, type Unit } from '../engine/position.ts';
import { nextStageOf, stageOf } from '../engine/script/plans.ts';
import type { Objective, Posture, Stage } from '../engine/script/script.ts';
import { exitsFor } from '../engine/script/victory.ts';
import { routeTo } from './routes.ts';

/** A unit that withdraws to no place in particular stops this many spaces from the enemy. */
const SAFE_DISTANCE = 5;
/** A supporting unit is near enough within this many moves. */
const SUPPORTING_DISTANCE = 1;

/** What a unit wants: what the stage of its plan says, or, once it has no more to say, what would win the battle. */
export const intentOf = (view: Position, unit: Unit): Intent => plannedFor(view, unit) ?? unplanned(view, unit);

export function plannedFor(view: Position, unit: Unit): Intent | undefined {
  const stage = stageOf(view, unit);
  return stage && planned(view, unit, stage);
}

/** `intentOf`, worked out once for each unit. */
export function intentsIn(view: Position): (unit: Unit) => Intent {
  const intents = new Map<Unit, Intent>();
  return (unit) => cached(intents, unit, () => intentOf(view, unit));
}

function heading(view: Position, unit: Unit, posture: Posture, goal: readonly Space[], within = 2): Intent {
  return { posture, within, remaining: routeTo(view, unit, goal.length > 0 ? goal : [unit.at]) };
}

const spacesOf = (units: Unit[]) => [...new Set(units.map(({ at }) => at))];
const enemySpaces = (view: Position, unit: Unit) => spacesOf(forceOf(view, otherSide(unit.side)));
const exitSpaces = (view: Position, unit: Unit) => exitsFor(view, unit).flatMap(({ spaces }) => spaces);

function planned(view: Position, unit: Unit, { posture, waypoints, wards, within }: Stage): Intent | undefined {
  const toward = (goal: readonly Space[]) => heading(view, unit, posture, goal, within);
  const next = waypoints[unit.waypoint];
  if (next) return byWayOf(toward(next), waypoints.length - 1 - unit.waypoint + Number(posture === 'exit'));
  const last = waypoints.at(-1);
  // The next stage starts only when the activation is over. Until then the unit must not wander off.
  const following = nextStageOf(view, unit);
  if (last && following && !following.when) return toward(last);
  switch (posture) {
    case 'hold':
    case 'ambush':
      return toward(last ?? []);
    case 'advance':
      return undefined;
    case 'assault':
      return last ? undefined : toward(enemySpaces(view, unit));
    case 'exit':
      return toward(exitSpaces(view, unit));
    case 'withdraw': {
      if (last) return toward(last);
      const remaining = (space: Space) => Math.max(0, SAFE_DISTANCE - distanceToEnemy(view, unit.side, space)) / 2;
      return { posture, within, remaining };
    }
    case 'support': {
      const spaces = spacesOf(forceOf(view, unit.side).filter(({ key, id }) => id !== unit.id && wards.includes(key)));
      if (spaces.length === 0) return undefined;
      const routes = spaces.map((ward) => routeTo(view, unit, [ward]));
      const remaining = (space: Space) =>
        routes.reduce((sum, route) => sum + Math.max(0, route(space) - SUPPORTING_DISTANCE), 0) / routes.length;
      return { posture, within, remaining };
    }
  }
}

/** Each waypoint still to come after the next counts as a move more, so that the unit does not think it has arrived. */
function byWayOf(intent: Intent, further: number): Intent {
  return further === 0 ? intent : { ...intent, remaining: (space) => intent.remaining(space) + further };
}

/**
 * Out by its exit; or else the first unit in each objective that the side holds guards it while the enemy could come
 * for it, and the others go for the nearest that it does not hold; with no objectives, at the enemy.
 */
function unplanned(view: Position, unit: Unit): Intent {
  const exits = exitSpaces(view, unit);
  if (exits.length > 0) return heading(view, unit, 'exit', exits);
  const { objectives } = view.script.victory;
  const isHeld = (objective: Objective) => view.holders[objectives.indexOf(objective)] === unit.side;
  const guardOf = ({ spaces }: Objective) =>
    forceOf(view, unit.side).find(({ at, dummy }) => !dummy && spaces.includes(at));
  const nearest = (choices: readonly Objective[]) =>
    lowest(choices, ({ spaces }) => routeTo(view, unit, spaces)(unit.at));

  const wanted = nearest(objectives.filter((objective) => !isHeld(objective)));
  const post = objectives.find((objective) => isHeld(objective) && guardOf(objective)?.id === unit.id);
  const threatened = distanceToEnemy(view, unit.side, unit.at) <= 3;
  if (post && (threatened || !wanted)) return heading(view, unit, 'hold', post.spaces);
  if (wanted) return heading(view, unit, 'assault', wanted.spaces);
  const kept = nearest(objectives.filter((objective) => !guardOf(objective))) ?? nearest(objectives);
  return kept ? heading(view, unit, 'advance', kept.spaces) : heading(view, unit, 'assault', enemySpaces(view, unit));
}
