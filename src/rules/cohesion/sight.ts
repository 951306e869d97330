import type { Space } from '../../board/board.ts';
import { isAhead, turned } from '../../board/facing.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { hexsidesBefore, Sightlines } from '../../engine/toolbox/sightlines.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { coverIn, heightOf, isDry, terrainRow } from './ground.ts';
import { type Field, troopsOf } from './state.ts';
import type { Piece } from './unit.ts';

export const sightlines = new Sightlines<Field>({
  heightOf,
  screenIn(position, hex) {
    const sight = terrainRow(position, hex)?.sight;
    return sight?.value === 'blocks' ? sight.origin : null;
  },
});

/** Troops of either side block sight; commanders do not. */
export const masksFor = (position: Field): Space[] => troopsOf(position).map(({ at }) => at);

export function hasToItsFront(position: Field, unit: Piece, space: Space): boolean {
  const verdict = verdictOn(position, 'arc', unit.at, space, unit.id);
  return verdict ? verdict === 'ahead' : isAhead(position.board.grid, unit.at, facingOf(position, unit), space);
}

/** A unit's reaction zone: its two front hexes, as far as anyone could enter them. */
export function zoneOf(position: Field, unit: Piece): Space[] {
  const { board } = position;
  const facing = facingOf(position, unit);
  const front = [board.grid.neighbour(unit.at, turned(facing, -1)), board.grid.neighbour(unit.at, facing)];
  return front.filter((hex) => board.isSpace(hex) && isDry(position, hex));
}

/** The enemies of a side whose zones a hex lies in. */
export const watchersOf = (position: Field, side: Piece['side'], space: Space): Piece[] =>
  troopsOf(position).filter(
    (enemy) =>
      enemy.side !== side && position.board.distance(enemy.at, space) === 1 && zoneOf(position, enemy).includes(space),
  );

/** The umpire's words for it, by its worth. */
export const COVERS = ['open', 'light', 'heavy'];

/** The best of a hex's own, and of a hedge or a wall that every line from the enemy crosses as it comes in. */
export function coverAgainst(position: Field, space: Space, from: Space): number {
  const verdict = verdictOn(position, 'cover', from, space);
  if (verdict) return COVERS.indexOf(verdict);
  let lined = Infinity;
  for (const edge of hexsidesBefore(position, from, space))
    lined = Math.min(lined, edge ? position.tables.hexside[edge].cover.value : 0);
  return Math.max(lined, coverIn(position, space));
}
