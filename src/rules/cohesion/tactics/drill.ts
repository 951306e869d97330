import { lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { bearingBetween } from '../../../board/facing.ts';
import type { Action } from '../../../engine/actions.ts';
import { asIf } from '../../../engine/copies.ts';
import { facingOf } from '../../../engine/fronts.ts';
import { unitOf } from '../../../engine/position.ts';
import { owes } from '../demands.ts';
import { crossingBetween } from '../ground.ts';
import { alertnessIn } from '../march.ts';
import { turnedBy } from '../moves.ts';
import { allowanceOf, hasStirred, isStaff, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { waysIn } from './attacks.ts';
import { worthForStaff } from './command.ts';
import { Spots } from './spots.ts';
import { worthOfFire, worthOfRest } from './worth.ts';

// What each action is worth to the unit in hand. To halt is worth 0.

/** A move must gain this much, or the unit stays. */
const INERTIA = 0.12;
/** So many of the hexes that look best at a glance are looked at closely, and the nearest few besides. */
const SHORTLIST = 14;
/** In moves: what a march column must save, beyond forming and leaving it. */
const ROAD_GAIN = 0.15;
/** What it is worth to face the enemy, for a unit that has its back to him. */
const FLANKED = 0.9;

/** No enemy could assault or fire on the hex in one activation. */
export const isSafeForColumn = ({ view, threats, enemies }: Appraisal, space: Space): boolean =>
  threats.every(({ stack, reach }) => view.board.distance(stack.at, space) > reach) &&
  enemies.every(({ at }) => view.board.distance(at, space) > view.tables.range.artillery.value);

/** In moves: how much sooner it would arrive in column than out of it, leaving column at the end. */
function gainByRoad({ view, intentOf }: Appraisal, unit: Piece): number {
  const remaining = (column: boolean) =>
    intentOf(unit.column === column ? unit : asIf(view, unit, { column })).remaining(unit.at);
  return remaining(false) - remaining(true) - view.tables.move.column.value / allowanceOf(view.tables, unit);
}

function worthOfDrill(mind: Appraisal, unit: Piece): number {
  const { view } = mind;
  const isSafe = isSafeForColumn(mind, unit.at);
  if (unit.column) return unit.drilled ? (isSafe ? -1 : 5) : !isSafe || gainByRoad(mind, unit) <= 0 ? 50 : -1;
  const isFar = isSafe && mind.gap(unit.at) > 2 * view.tables.allowance.infantry.value;
  const gain = isFar && !hasStirred(unit) ? gainByRoad(mind, unit) - view.tables.move.column.value / unit.points : 0;
  return gain > ROAD_GAIN ? 50 : -1;
}

/** A column may come within the enemy's reach only with a point in hand to deploy. */
function worthsOfMoves(mind: Appraisal, unit: Piece, moves: readonly Action[]): Map<Action, number> {
  const { view } = mind;
  const spots = new Spots(mind, unit);
  const here = spots.closely(unit.at);
  const costOf = ({ path = [] }: Action) =>
    path.reduce((cost, to, step) => {
      const crossing = crossingBetween(view, path[step - 1] ?? unit.at, to);
      return cost + (crossing?.road ? 1 / view.tables.move.road.value : (crossing?.cost ?? 0));
    }, 0);
  const isCaught = (move: Action) =>
    unit.column &&
    !isSafeForColumn(mind, move.to ?? unit.at) &&
    unit.points - costOf(move) < view.tables.move.column.value;
  const rough = moves
    .map((move) => ({ move, worth: spots.roughly(move.to ?? unit.at) }))
    .sort((a, b) => b.worth - a.worth);
  const isQuiet = mind.gap(unit.at) > 10 + unit.points;
  const stride = Math.max(1, Math.floor(rough.length / SHORTLIST));
  const shortlist = rough.filter(
    ({ move }, rank) =>
      rank < (isQuiet ? 6 : SHORTLIST) ||
      (!isQuiet && (rank % stride === 0 || move.path?.length === 1 || mind.friends.some(({ at }) => at === move.to))),
  );
  const rest = view.state.phase === 'rest' ? worthOfRest(unit) * Number(!hasStirred(unit)) - 1 : 0;
  return new Map(
    shortlist.map(({ move }) => [
      move,
      spots.closely(move.to ?? unit.at) - here - INERTIA - rest - (isCaught(move) ? 5 : 0),
    ]),
  );
}

function worthOfTurn({ view }: Appraisal, unit: Piece, { options }: Action): number {
  const alertness = alertnessIn(view, unit, unit.at);
  const [now = 0, then = 0] = [facingOf(view, unit), turnedBy(view, unit, options?.by)].map(
    (corner) => alertness[corner],
  );
  const most = Math.max(...alertness);
  return most > 0 && !unit.mark ? (FLANKED * (then - now)) / most - 0.4 : -1;
}

function worthsOfClosing(mind: Appraisal, unit: Piece, at: Space): (action: Action) => number {
  const ways = waysIn(mind, unit);
  const worths = new Map(
    ways.map(({ approach, worth }) => [bearingBetween(mind.view.board.grid, at, approach.from) as string, worth]),
  );
  const stay = ways.find(({ approach }) => approach.from === unit.at)?.worth;
  const isReady = stay !== undefined && (unit.moved || !owes(mind.view, unit));
  return ({ options }) =>
    (worths.get(String(options?.from)) ?? -9) -
    (isReady && options?.from !== bearingBetween(mind.view.board.grid, at, unit.at) ? stay : -2);
}

/** Minus infinity for an action that it would never take. A unit moves once, but for a column that has deployed. */
export function worthsFor(mind: Appraisal, unit: Piece, actions: readonly Action[]): number[] {
  const { view } = mind;
  const moves = unit.moved || (unit.mark && !owes(view, unit)) ? [] : actions.filter(({ verb }) => verb === 'move');
  const closing = unit.mark && !unit.moved ? worthsOfClosing(mind, unit, unit.mark.at) : undefined;
  const drills = actions.some(({ verb }) => verb === 'column' || verb === 'deploy');
  const drill = drills ? worthOfDrill(mind, unit) : -1;
  let ofMoves = new Map<Action, number>();
  if (isStaff(unit)) {
    const worthIn = worthForStaff(mind, unit);
    const here = worthIn(unit.at);
    ofMoves = new Map(moves.map((move) => [move, worthIn(move.to ?? unit.at) - here]));
  } else if (moves.length > 0 && drill < 10) ofMoves = worthsOfMoves(mind, unit, moves);
  return actions.map((action) => {
    switch (action.verb) {
      case 'halt':
        return 0;
      case 'move':
        return ofMoves.get(action) ?? -Infinity;
      case 'close':
        return closing?.(action) ?? -Infinity;
      case 'fire':
        return worthOfFire(view, unit, unitOf(view, action.target).at);
      case 'turn':
        return unit.moved ? -Infinity : worthOfTurn(mind, unit, action);
      case 'column':
      case 'deploy':
        return drill;
      case 'exit':
        return mind.intentOf(unit).posture === 'exit' ? 100 : -Infinity;
      default:
        return -Infinity;
    }
  });
}

/** Whether a unit that has moved has still something to do. */
export const hasMoreToDo = (mind: Appraisal, unit: Piece, actions: readonly Action[]): boolean =>
  actions.some(
    ({ verb }) =>
      (verb === 'deploy' && worthOfDrill(mind, unit) > 0) ||
      (verb === 'exit' && mind.intentOf(unit).posture === 'exit'),
  );

/** Guns first, to soften the enemy; then the assaults; then the rest, the foremost first; and the commander last. */
export function nextOf(mind: Appraisal, units: readonly Piece[]): Piece | undefined {
  const rankOf = (unit: Piece) => {
    if (isStaff(unit)) return 1000;
    if (unit.type === 'artillery') return mind.gap(unit.at) <= mind.view.tables.range.artillery.value ? -2 : 500;
    return unit.mark ? -1 : Math.min(400, mind.intentOf(unit).remaining(unit.at));
  };
  return lowest(units, rankOf);
}
