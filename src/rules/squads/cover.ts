import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { carrierOf } from '../../engine/toolbox/passengers.ts';
import { hexsidesBefore } from '../../engine/toolbox/sightlines.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { coverBy, spotOf } from './ground.ts';
import type { Field } from './state.ts';
import { isRider, isWagon, type Piece } from './unit.ts';

/** The umpire's verdicts on cover, and the ground that each stands for. */
export const COVERS = { open: 'open', light: 'wood', heavy: 'building' } as const;

/** A wagon, or whoever rides in one. */
const isCarted = (position: Field, unit: Piece): boolean => isWagon(carrierOf(position, unit) ?? unit);

/** The hedge or wall that every line of fire into a hex crosses; of several, the least. */
export function liningAgainst(position: Field, space: Space, froms: readonly Space[]): Figure | null {
  const edges = froms.flatMap((from) => hexsidesBefore(position, from, space));
  const { hexside } = position.tables;
  const least = lowest(edges, (edge) => (edge ? hexside[edge].fire.value : 0));
  return least ? { ...hexside[least].fire, id: `cover.${least}` } : null;
}

/** What a unit's place and its manner of moving add to the dice of fire on it from some hexes. */
export function coverOf(
  position: Field,
  unit: Piece,
  space: Space,
  froms: readonly Space[],
  moving: boolean,
): Figure[] {
  const { fire, terrain } = position.tables;
  const verdict = verdictOn(position, 'cover', froms[0] ?? space, space) as keyof typeof COVERS | undefined;
  const ground = verdict ? coverBy(COVERS[verdict], terrain[COVERS[verdict]]) : spotOf(position, space);
  const carted = isCarted(position, unit);
  const isTall = carted || isRider(unit);
  const isOpen = verdict ? verdict === 'open' : spotOf(position, space)?.isOpen;
  return applying(
    (moving && !(carted && isOpen) && ground?.moving) || ground?.fire,
    !isTall && !verdict && liningAgainst(position, space, froms),
    isTall && fire.rider,
  ).filter(({ value }) => value !== 0);
}
