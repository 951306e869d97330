import type { Ground } from '../../../board/board.ts';
import type { EdgeKind, GameMap } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { bothWays, type Hexside, hexesBeside, reversed } from './corners.ts';
import { addEntries, labelsOf, withMap } from './lists.ts';
import { changePairs, pairFor, sidesOf, written } from './pairs.ts';

/** A pair of zones that loses some of its hexsides is spelt out. */
function unlined(map: GameMap, ground: Ground, sides: readonly Hexside[]): GameMap {
  const { grid } = ground;
  const lined = sides.filter((side) => ground.edges.has(side));
  const erased = bothWays(grid, lined);
  if (erased.size === 0) return map;
  const near = new Set(
    labelsOf(
      grid,
      [...erased].map((side) => Math.floor(side / 6)),
    ),
  );
  return changePairs(map, (pair) => {
    if (pair.some((word) => word.includes(',') && !near.has(word))) return undefined;
    const shared = sidesOf(ground, pair);
    const left = shared.filter((side) => !erased.has(side));
    return left.length === shared.length ? undefined : left.map((side) => pairFor(grid, side));
  });
}

export const eraseSides = (draft: Draft, sides: readonly Hexside[]): Draft =>
  withMap(draft, unlined(draft.map, groundIn(draft.map), sides));

/** Lines hexsides with a stream, a wall or a hedge, in the place of whatever lined them. Both hexes must be there. */
export function lineSides(draft: Draft, kind: EdgeKind, sides: readonly Hexside[]): Draft {
  const ground = groundIn(draft.map);
  const { grid, cells, edges } = ground;
  const fresh = new Set<Hexside>();
  for (const side of sides) {
    const inland = hexesBeside(grid, side).every((hex) => cells[hex]);
    if (inland && edges.get(side) !== kind && !fresh.has(reversed(grid, side))) fresh.add(side);
  }
  if (fresh.size === 0) return draft;
  const between = written([...fresh].map((side) => pairFor(grid, side)));
  return withMap(draft, addEntries(unlined(draft.map, ground, [...fresh]), 'edges', [{ kind, between }]));
}
