import { cached } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { isAhead } from '../../board/facing.ts';
import { trace } from '../../board/trace.ts';
import { heightOf, rowsFor } from './ground.ts';
import { type Field, facingOf, troopsOf } from './state.ts';
import { type Body, isFormedIn } from './unit.ts';

const MOST_LINES_KEPT = 200_000;
const traced = new WeakMap<Board, Map<number, Space[][]>>();

export function linesBetween({ board }: Field, from: Space, to: Space): Space[][] {
  const lines = cached(traced, board, () => new Map<number, Space[][]>());
  if (lines.size > MOST_LINES_KEPT) lines.clear();
  return cached(lines, from * board.grid.size + to, () => trace(board.grid, from, to));
}

/**
 * How a hex blocks a line whose higher end is at the height `eye`. Ground that is higher than that blocks it. So do a
 * screen and the hexes in `masks`, unless that end stands above them.
 */
export function blockIn(position: Field, hex: Space, eye: number, masks: readonly Space[]) {
  const { board, tables } = position;
  if (!board.isSpace(hex)) return null;
  const height = heightOf(position, hex);
  if (height !== eye) return height > eye ? 'height' : null;
  if (tables.terrain[board.terrain(hex)].shelter.value === 'screen') return 'screen';
  return masks.includes(hex) ? 'troops' : null;
}

export const eyeOf = (position: Field, from: Space, to: Space): number =>
  Math.max(heightOf(position, from), heightOf(position, to));

/** Along a hexside, one clear side is enough. */
export function sees(position: Field, from: Space, to: Space, masks: readonly Space[] = []): boolean {
  const eye = eyeOf(position, from, to);
  return linesBetween(position, from, to).some((line) => !line.some((hex) => blockIn(position, hex, eye, masks)));
}

/** Troops of either side mask fire; commanders do not. */
export const masksFor = (position: Field): Space[] => troopsOf(position).map(({ at }) => at);

/** A formed square has a front on every side. */
export const hasToItsFront = (position: Field, unit: Body, space: Space): boolean =>
  isFormedIn(unit, 'square') || isAhead(position.board.grid, unit.at, facingOf(position, unit), space);

/** In its hex, or behind a hedge or a wall that every line from the enemy crosses as it comes in. */
export function hasCover(position: Field, space: Space, from: Space): boolean {
  if (rowsFor(position, space).some(({ shelter }) => shelter.value !== 'none')) return true;
  return linesBetween(position, from, space).every((line) => {
    const edge = position.board.link(space, line.at(-1) ?? from)?.edge;
    return edge && position.tables.hexside[edge].shelter.value !== 'none';
  });
}
