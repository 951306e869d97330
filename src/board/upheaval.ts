import { cached } from './basics.ts';
import { Board, type Ground, type Space } from './board.ts';
import type { Hex } from './grid.ts';
import { CELL_CODES } from './map.ts';

/** A change to the ground in the course of a battle, such as a blown bridge. `to` is a cell's code. */
export interface Upheaval {
  readonly spaces: readonly Space[];
  readonly to: string;
  readonly cutsRoads: boolean;
}

const MOST_BOARDS_KEPT = 8;
const originals = new WeakMap<Board, Board>();
const offspring = new WeakMap<Board, Map<string, Board>>();

/** The board that its battle began on. */
export const originalOf = (board: Board): Board => originals.get(board) ?? board;

/**
 * The board after all of a battle's upheavals so far, from that board at any time. Its spaces keep their numbers.
 * The latest are kept, and with them all that has been worked out from them.
 */
export function boardAfter(board: Board, upheavals: readonly Upheaval[]): Board {
  const original = originalOf(board);
  if (upheavals.length === 0) return original;
  const boards = cached(offspring, original, () => new Map<string, Board>());
  return cached(boards, JSON.stringify(upheavals), () => {
    if (boards.size >= MOST_BOARDS_KEPT) boards.clear();
    const changed = new Board(groundAfter(original, upheavals), original.scale);
    originals.set(changed, original);
    return changed;
  });
}

function groundAfter(board: Board, upheavals: readonly Upheaval[]): Ground {
  const { ground } = board;
  const cells = [...ground.cells];
  const cuts = new Set<Hex>();
  for (const { spaces, to, cutsRoads } of upheavals) {
    for (const hex of spaces.flatMap((space) => board.hexesOf(space))) {
      cells[hex] = CELL_CODES.get(to) ?? { terrain: 'open' };
      if (cutsRoads) cuts.add(hex);
    }
  }
  const roads = ground.roads.flatMap(({ kind, path }) => stretchesOf(path, cuts).map((rest) => ({ kind, path: rest })));
  return { ...ground, cells, roads };
}

/** What is left of a road between its cuts. */
function stretchesOf(path: readonly Hex[], cuts: ReadonlySet<Hex>): Hex[][] {
  const stretches: Hex[][] = [[]];
  for (const hex of path) {
    if (cuts.has(hex)) stretches.push([]);
    else stretches.at(-1)?.push(hex);
  }
  return stretches.filter(({ length }) => length > 1);
}
