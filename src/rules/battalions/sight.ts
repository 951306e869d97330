import { cached } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { isAhead } from '../../board/facing.ts';
import { trace } from '../../board/trace.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { veilOver } from '../../engine/veils.ts';
import { heightOf, type OpenLine, rowsFor, surveyOf } from './ground.ts';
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

function openLinesBetween(position: Field, from: Space, to: Space): OpenLine[] {
  const { openLines } = surveyOf(position);
  if (openLines.size > MOST_LINES_KEPT) openLines.clear();
  const key = from * position.board.grid.size + to;
  return (
    openLines.get(key) ??
    cached(openLines, key, () => {
      const eye = eyeOf(position, from, to);
      return linesBetween(position, from, to)
        .filter((hexes) => !hexes.some((hex) => blockIn(position, hex, eye, [])))
        .map((hexes) => ({ hexes, maskable: hexes.filter((hex) => blockIn(position, hex, eye, [hex])) }));
    })
  );
}

/** Why one hex cannot be seen from another. Along a hexside, one clear side is enough. */
export function sightBar(position: Field, from: Space, to: Space, masks: readonly Space[] = []) {
  let bar: 'sight' | 'smoke' | 'gloom' = 'sight';
  const verdict = verdictOn(position, 'sight', from, to);
  if (verdict) return verdict === 'clear' ? null : bar;
  for (const { hexes, maskable } of openLinesBetween(position, from, to)) {
    if (masks.length > 0 && maskable.some((hex) => masks.includes(hex))) continue;
    const veiling = veilOver(position, from, to, hexes);
    if (!veiling) return null;
    bar = veiling.cause;
  }
  return bar;
}

export const sees = (position: Field, from: Space, to: Space, masks: readonly Space[] = []): boolean =>
  sightBar(position, from, to, masks) === null;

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
  if (from === null || !position.board.links(space).some(({ edge }) => edge)) return false;
  return linesBetween(position, from, space).every((line) => {
    const edge = position.board.link(space, line.at(-1) ?? from)?.edge;
    return edge && position.tables.hexside[edge].shelter.value !== 'none';
  });
}
