import { item, lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Corner, degreesOf } from '../../board/facing.ts';
import type { Manner } from '../../board/pieces.ts';
import { pathTo } from '../../board/reach.ts';
import { isPresent } from '../../engine/position.ts';
import { face } from '../../engine/toolbox/fronts.ts';
import { travel } from '../../engine/units.ts';
import { canStandIn, wayHome } from './ground.ts';
import { disorganise } from './morale.ts';
import type { Field, Fight } from './state.ts';
import type { Pace } from './strides.ts';
import { type Body, isCommander, isTroops } from './unit.ts';

/** As a counter shows it. */
export const shownFacing = ({ board }: Field, unit: Body, corner: Corner): number | undefined =>
  isTroops(unit) ? degreesOf(board.grid, corner) : undefined;

/** Takes a unit along a path, at no cost. Call `clearTheWay` once all who move together have moved. */
export function carry(battle: Fight, unit: Body, path: readonly Space[], facing: Corner, manner: Manner): void {
  if (isTroops(unit)) face(battle.position, unit, facing);
  unit.moved ||= path.length > 0;
  travel(battle, unit, path, manner, shownFacing(battle.position, unit, facing));
}

/** Makes a move that a `Mover` has found, and pays for it. */
export function march(
  battle: Fight,
  unit: Body,
  end: Pace,
  manner: Manner,
  cost = end.cost,
  facing = end.facing,
): void {
  unit.paces -= cost;
  carry(battle, unit, pathTo(end), facing, manner);
  if (end.upset) disorganise(battle, unit);
  clearTheWay(battle, unit);
}

/** A commander gives way to whoever ends a move in his hex: to the nearest free one, on the side of his own edge. */
export function clearTheWay(battle: Fight, comer: Body): void {
  const { position } = battle;
  const present = position.units.filter(isPresent);
  const commander = present.find((unit) => unit !== comer && unit.at === comer.at && isCommander(unit));
  if (!commander) return;
  const isFree = (space: Space) => canStandIn(position, commander, space) && !present.some(({ at }) => at === space);
  const seen = new Set([commander.at]);
  for (let ring = [commander.at]; ring.length > 0; ) {
    ring = ring.flatMap((space) =>
      position.board.links(space).flatMap(({ to }) => (!seen.has(to) && seen.add(to) ? to : [])),
    );
    const refuge = lowest(ring.filter(isFree), (space) => item(wayHome(position, commander), space));
    if (refuge === undefined) continue;
    travel(battle, commander, [refuge], 'march');
    return;
  }
  commander.fate = 'withdrawn';
}
