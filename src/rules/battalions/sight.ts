import type { Space } from '../../board/board.ts';
import { isAhead } from '../../board/facing.ts';
import type { EdgeKind } from '../../board/map.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { hexsidesBefore, Sightlines } from '../../engine/toolbox/sightlines.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { heightOf, rowsFor } from './ground.ts';
import { type Field, troopsOf } from './state.ts';
import { type Body, isFormedIn } from './unit.ts';

export const sightlines = new Sightlines<Field>({
  heightOf,
  screenIn({ board, tables }, hex) {
    const { value, origin } = tables.terrain[board.terrain(hex)].shelter;
    return value === 'screen' ? origin : null;
  },
});

export const sees = (position: Field, from: Space, to: Space, masks: readonly Space[] = []): boolean =>
  sightlines.barBetween(position, from, to, masks) === null;

/** Troops of either side mask fire; commanders do not. */
export const masksFor = (position: Field): Space[] => troopsOf(position).map(({ at }) => at);

/** A formed square has a front on every side. */
export function hasToItsFront(position: Field, unit: Body, space: Space): boolean {
  const verdict = verdictOn(position, 'arc', unit.at, space, unit.id);
  if (verdict) return verdict === 'ahead';
  return isFormedIn(unit, 'square') || isAhead(position.board.grid, unit.at, facingOf(position, unit), space);
}

/** In its hex, or behind a hedge or a wall that every line from the enemy crosses as it comes in. */
export function hasCover(position: Field, space: Space, from: Space | null): boolean {
  const verdict = from !== null && verdictOn(position, 'cover', from, space);
  if (verdict) return verdict === 'cover';
  if (rowsFor(position, space).some(({ shelter }) => shelter.value !== 'none')) return true;
  const shelters = (edge: EdgeKind | null) => edge && position.tables.hexside[edge].shelter.value !== 'none';
  return from !== null && hexsidesBefore(position, from, space).every(shelters);
}
