import { describe, expect, test } from 'vitest';
import { overlap, times } from '../../src/art/drawing/geometry.ts';
import { bareSpot, openSpot, standGhosts } from '../../src/art/pieces/spots.ts';
import { squareOf, standAt, standCounters } from '../../src/art/pieces/stacks.ts';
import type { Board } from '../../src/board/board.ts';
import { boardOf, counter, LAYOUTS } from './fixtures.ts';

const ZONES = ['a a b b b c', 'a d d b b c', 'e d d d b c', 'e e d f g g'];
const terrain = ZONES.map((row) => row.replace(/\w/g, '..'));

/** So many in every space; every fourth rides on the one before it. */
function crowd(board: Board, each: number) {
  const counters = board.spaces.flatMap((at) =>
    times(each, (index) =>
      counter({ id: at * 100 + index, at, carrier: index % 4 === 3 ? at * 100 + index - 1 : null }),
    ),
  );
  return standCounters(board, counters);
}

describe.each(LAYOUTS)('$orientation hexes, $shifted shifted', (layout) => {
  describe.each(['zones', 'hexes'] as const)('played by %s', (scale) => {
    const board = boardOf({ ...layout, terrain, zones: ZONES }, scale);

    test.each([1, 2, 3, 5, 12])('with %i in every space, each counter can be clicked', (each) => {
      const stands = crowd(board, each);
      expect(stands).toHaveLength(board.spaces.length * each);
      for (const stand of stands) {
        const spot = bareSpot(stands, stand);
        expect(spot && standAt(stands, spot)).toBe(stand);
      }
    });

    test('a space with a counter in it can still be clicked', () => {
      for (const at of board.spaces) {
        const stands = standCounters(board, [counter({ at })]);
        const spot = openSpot(board, at, stands);
        expect(standAt(stands, spot)).toBeUndefined();
        expect(board.spaceOf(board.grid.atPoint(spot))).toBe(at);
      }
    });
  });

  test('a ghost keeps off a group that stays in its zone, and takes the place of one that leaves', () => {
    const board = boardOf({ ...layout, terrain, zones: ZONES }, 'zones');
    const [from, to] = board.spaces;
    const stands = standCounters(board, [counter({ id: 0, at: from }), counter({ id: 1, at: to })]);
    const [beside] = standGhosts(board, [counter({ id: 0, at: to })], stands);
    expect(standAt(stands, beside)).toBeUndefined();
    expect(board.spaceOf(board.grid.atPoint(beside))).toBe(to);
    const swapped = [counter({ id: 0, at: to }), counter({ id: 1, at: from })];
    expect(standGhosts(board, swapped, stands)).toEqual(standCounters(board, swapped));
  });

  test('three groups stand apart, inside their zone, and large enough to read', () => {
    const board = boardOf({ ...layout, terrain, zones: ZONES }, 'zones');
    for (const at of board.spaces.filter((space) => board.hexesOf(space).length >= 3)) {
      const stands = standCounters(
        board,
        times(3, (id) => counter({ id, at })),
      );
      for (const stand of stands) {
        expect(board.spaceOf(board.grid.atPoint(stand))).toBe(at);
        expect(stand.size).toBeGreaterThan(56);
        expect(stands.filter((other) => overlap(squareOf(other), squareOf(stand)))).toEqual([stand]);
      }
    }
  });
});
