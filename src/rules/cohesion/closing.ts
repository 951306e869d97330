import type { Space } from '../../board/board.ts';
import { bearingBetween } from '../../board/facing.ts';
import { pathTo } from '../../board/reach.ts';
import type { Action } from '../../engine/actions.ts';
import { type Approach, approachesOf } from './approach.ts';
import { carry, facingIn, march } from './march.ts';
import { hasToItsFront } from './sight.ts';
import { type Field, type Fight, stackIn } from './state.ts';
import type { Piece } from './unit.ts';

// Going in against a marked hex is only a convenience: each unit makes a move, or a turn, that it could make by itself.

/** The side of the enemy's hex that it comes from. */
const sideOf = ({ board }: Field, at: Space, { from }: Approach) => bearingBetween(board.grid, at, from);

export function closingsOf(position: Field, unit: Piece): Action[] {
  const { mark } = unit;
  if (!mark) return [];
  return approachesOf(position, unit).flatMap((approach) => {
    const way = approach.legs.find(({ mover }) => mover.unit.id === unit.id)?.way;
    if (!way || (!way.previous && hasToItsFront(position, unit, mark.at))) return [];
    const [path, options] = [pathTo(way), { from: sideOf(position, mark.at, approach) }];
    return stackIn(position, mark.at).map(({ id }) => ({ verb: 'close', unit: unit.id, target: id, path, options }));
  });
}

export const approachMeant = (position: Field, unit: Piece, { options }: Action): Approach | undefined =>
  approachesOf(position, unit).find((one) => unit.mark && sideOf(position, unit.mark.at, one) === options?.from);

export function goIn(battle: Fight, { legs }: Approach, at: Space): void {
  const { position } = battle;
  for (const {
    mover: { unit },
    way,
  } of legs) {
    if (way.previous || hasToItsFront(position, unit, at)) continue;
    if (!unit.moved) unit.points -= position.tables.move.turn.value;
    unit.moved = true;
    carry(battle, unit, [], facingIn(position, unit, unit.at), 'march');
  }
  march(
    battle,
    legs.filter(({ way }) => way.previous),
  );
}
