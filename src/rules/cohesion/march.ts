import { gather, lowest, otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, degreesOf, facingToward, headway, isAhead, liesAhead, offsetOf } from '../../board/facing.ts';
import { DIRECTIONS } from '../../board/grid.ts';
import type { Manner } from '../../board/pieces.ts';
import { pathTo } from '../../board/reach.ts';
import { unitsIn } from '../../engine/position.ts';
import { face, facingOf } from '../../engine/toolbox/fronts.ts';
import { travel } from '../../engine/units.ts';
import { membersOf } from './formation.ts';
import { crossingBetween } from './ground.ts';
import { meetersOf } from './meeting.ts';
import type { Mover, Way } from './mover.ts';
import { watchersOf } from './sight.ts';
import { type Field, type Fight, troopsOf } from './state.ts';
import { isStaff, isTroops, type Piece } from './unit.ts';

/** A unit that has moved faces as it likes. It is first turned to any enemies within so many hexes. */
const WARY = 6;

/** As a counter shows it. */
export const shownFacing = ({ board }: Field, unit: Piece, corner: Corner): number | undefined =>
  isTroops(unit) ? degreesOf(board.grid, corner) : undefined;

/** How much of the enemy a unit in a hex would have to its front, for each facing. The nearest count most. */
export function alertnessIn(position: Field, unit: Piece, space: Space): number[] {
  const { grid } = position.board;
  const scores = [0, 0, 0, 0, 0, 0];
  for (const { at } of troopsOf(position, otherSide(unit.side))) {
    const distance = grid.distance(space, at);
    if (distance > WARY) continue;
    const offset = offsetOf(grid, space, at);
    for (const corner of DIRECTIONS) {
      const squarely = Number(liesAhead(offset, corner)) + headway(offset, corner) / (10 * distance);
      scores[corner] = (scores[corner] ?? 0) + squarely / (distance * distance);
    }
  }
  return scores;
}

/** To its `aim`, by default the hex that it has marked, if that is next to it; or else to the enemy; or else the way that it has come. */
export function facingIn(position: Field, unit: Piece, space: Space, aim = unit.mark?.at): Corner {
  const { grid } = position.board;
  const present = facingOf(position, unit);
  const onward = space === unit.at ? present : facingToward(grid, unit.at, present, space);
  const marked = aim !== undefined && grid.distance(space, aim) === 1 ? aim : null;
  const alertness = alertnessIn(position, unit, space);
  const corners = [onward, ...DIRECTIONS].filter((corner) => marked === null || isAhead(grid, space, corner, marked));
  return lowest(corners, (corner) => -(alertness[corner] ?? 0)) ?? onward;
}

/** Whether a way ends beside a hex, by a shortest run on which every hex costs 1, as that one does. */
export function isChargeRun(position: Field, from: Space, { space, points }: Way, at: Space): boolean {
  const distance = position.board.distance(from, at);
  return points === distance - 1 && points > 0 && crossingBetween(position, space, at)?.cost === 1;
}

/** Takes a unit along a path, at no cost. An enemy commander at the end of it rides to the nearest of his own troops. */
export function carry(battle: Fight, unit: Piece, path: readonly Space[], facing: Corner, manner: Manner): void {
  const { position, log } = battle;
  if (isTroops(unit)) face(position, unit, facing);
  travel(battle, unit, path, manner, shownFacing(position, unit, facing));
  for (const commander of unitsIn(position, unit.at).filter((other) => other.side !== unit.side && isStaff(other))) {
    const own = membersOf(position, commander);
    const friends = own.length > 0 ? own : troopsOf(position, commander.side);
    const refuge = lowest(friends, ({ at }) => position.board.distance(at, commander.at));
    if (refuge) travel(battle, commander, [refuge.at], 'march');
    else commander.fate = 'withdrawn';
    const key = refuge ? 'effect.escapes' : 'event.withdrawn';
    log?.add({ type: 'effect', key, unit: commander.id, at: commander.at, origin: 'house' });
  }
}

/** One unit's move. */
export interface Leg {
  readonly mover: Mover;
  readonly way: Way;
}

/** A unit that has come beside the hex that it marked may be met there, and is then in a zone like any other. */
function meet(battle: Fight, comers: readonly Piece[], { at, mark }: Piece): void {
  const { position, log } = battle;
  if (!mark || !crossingBetween(position, at, mark.at)) return;
  const party = comers.filter((unit) => unit.at === at);
  for (const unit of meetersOf(position, party, at, mark.at)) {
    carry(battle, unit, [], facingIn(position, unit, unit.at, at), 'march');
    log?.add({ type: 'effect', key: 'effect.meets', unit: unit.id, origin: 'house' });
  }
}

/** Makes some moves at once, and pays for them. Whoever has had his zone entered may then react. */
export function march(battle: Fight, legs: readonly Leg[]): void {
  const { position } = battle;
  for (const { mover, way } of legs) {
    const { unit } = mover;
    const { mark } = unit;
    const charges = Boolean(mark?.charge && !unit.moved && isChargeRun(position, mark.from, way, mark.at));
    if (mark) unit.mark = { ...mark, charge: charges };
    unit.points -= way.points;
    unit.moved = true;
    carry(battle, unit, pathTo(way), facingIn(position, unit, way.space), charges ? 'charge' : 'march');
  }
  const comers = legs.map(({ mover }) => mover.unit);
  const entered = new Map<Space, Piece[]>();
  for (const unit of comers) {
    meet(battle, comers, unit);
    const watchers = watchersOf(position, unit.side, unit.at);
    if (watchers.length > 0) unit.points = 0;
    if (isTroops(unit)) entered.set(unit.at, watchers);
  }
  battle.next(
    ...gather(entered, ([at, watchers]) => watchers.map(({ id }) => ({ kind: 'notice' as const, unit: id, at }))),
  );
}
