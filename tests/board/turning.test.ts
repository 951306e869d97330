import { describe, expect, it } from 'vitest';
import { turnedPieces } from '../../renderer/projector/turned.ts';
import { Board } from '../../src/board/board.ts';
import { degreesOf } from '../../src/board/facing.ts';
import { DIRECTIONS, NOWHERE } from '../../src/board/grid.ts';
import { groundOf } from '../../src/board/read-map.ts';
import { Turning } from '../../src/board/turning.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { range } from '../support/battles.ts';

const QUARTERS = [1, 2, 3];
const layouts = ['flat', 'pointy'].flatMap((orientation) =>
  ['odd', 'even'].flatMap((shifted) =>
    [3, 4].flatMap((columns) => [3, 4].map((rows) => ({ orientation, shifted, columns, rows }))),
  ),
);

it.each(layouts)(
  'a $orientation, $shifted grid of $columns x $rows keeps its shape when it is turned',
  ({ columns, rows, ...layout }) => {
    const terrain = range(rows).map(() => new Array(columns).fill('..').join(' '));
    const board = new Board(groundOf({ ...layout, terrain }), 'hexes');
    for (const quarters of QUARTERS) {
      const turning = new Turning(board, quarters);
      const { grid } = turning.board;
      expect(new Set(board.spaces.map((hex) => turning.hex(hex)))).toEqual(new Set(range(grid.size)));
      for (const hex of board.spaces) {
        const [drawn, turned] = [grid.centre(turning.hex(hex)), turning.point(board.grid.centre(hex))];
        expect(Math.hypot(drawn.x - turned.x, drawn.y - turned.y)).toBeLessThan(1e-6);
      }
      expect(DIRECTIONS.map((corner) => degreesOf(grid, corner))).toContain(turning.degrees(degreesOf(board.grid, 0)));
    }
    // Clockwise: what was in the west is now in the north.
    const quarter = new Turning(board, 1);
    expect(quarter.point({ x: 0, y: 0 }).y).toBeLessThan(quarter.point({ x: 100, y: 0 }).y);
  },
);

it('turns trails, runs and held horses with the map', () => {
  const turning = new Turning(new Board(groundOf({ terrain: ['.. .. ..', '.. .. ..'] }), 'hexes'), 2);
  const marks = [
    { kind: 'trail', side: 0, path: [0, 1, 2], spots: [1] },
    { kind: 'horses', side: 0, at: 0 },
  ];
  expect(turnedPieces(turning, { counters: [], obstacles: [], flags: [], marks }).marks).toMatchObject([
    { path: [5, 4, 3], spots: [4] },
    { at: 5 },
  ]);
});

describe.each(shippedScenarios())('$id, turned', ({ scenario: { setup } }) => {
  const { board } = setup;
  const described = (on: Board, space: number, numbered = (same: number) => same) => ({
    ground: [on.terrain(space), on.elevation(space), on.name(space), on.hexesOf(space).length],
    links: on
      .links(space)
      .map(({ to, road, edge }) => [numbered(to), road, edge])
      .sort(),
  });

  it('has the same ground, names, roads and hexsides', () => {
    for (const quarters of QUARTERS) {
      const turning = new Turning(board, quarters);
      expect(board.spaces.map((space) => turning.space(space))).not.toContain(NOWHERE);
      expect(board.spaces.map((space) => described(turning.board, turning.space(space)))).toEqual(
        board.spaces.map((space) => described(board, space, (to) => turning.space(to))),
      );
    }
  });
});
