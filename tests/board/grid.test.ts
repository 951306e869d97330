import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { DIRECTIONS, Grid, NOWHERE } from '../../src/board/grid.ts';
import { groundOf } from '../../src/board/read-map.ts';
import { trace } from '../../src/board/trace.ts';
import { range } from '../support/battles.ts';
import { LAYOUTS } from '../support/landscapes.ts';

describe.each(LAYOUTS)('a grid, $orientation with $shifted lines shifted', (layout) => {
  const grid = new Grid({ columns: 7, rows: 6, ...layout });
  const hexes = range(grid.size);

  it('has neighbours that are mutual, and exactly the hexes at distance 1', () => {
    for (const hex of hexes) {
      const around = DIRECTIONS.map((direction) => grid.neighbour(hex, direction));
      expect(new Set(around.filter((other) => other !== NOWHERE))).toEqual(
        new Set(hexes.filter((other) => grid.distance(hex, other) === 1)),
      );
      for (const [direction, other] of around.entries()) {
        if (other !== NOWHERE) expect(grid.neighbour(other, (direction + 3) % 6)).toBe(hex);
      }
    }
  });

  it('shifts the lines that it says', () => {
    const flat = layout.orientation === 'flat';
    const [even, odd] = [grid.centre(0), grid.centre(flat ? grid.at(1, 0) : grid.at(0, 1))];
    expect(Math.sign(flat ? odd.y - even.y : odd.x - even.x)).toBe(layout.shifted === 'odd' ? 1 : -1);
  });

  it('finds each hex at its own centre', () => {
    expect(hexes.map((hex) => grid.atPoint(grid.centre(hex)))).toEqual(hexes);
  });

  it('fault 1: traces the same hexes there and back', () => {
    const spelt = (lines: number[][]) => lines.map((line) => line.join()).sort();
    for (const from of hexes) {
      for (const to of hexes) {
        expect(spelt(trace(grid, to, from).map((line) => line.toReversed()))).toEqual(spelt(trace(grid, from, to)));
      }
    }
  });

  it('gives up the lines that are blocked, and still traces them whole afterwards', () => {
    const long = new Grid({ columns: 90, rows: 70, ...layout });
    const blocks = (hex: number) => hex % 23 === 0;
    for (const to of range(150).map((index) => (index * 41) % long.size)) {
      const open = trace(long, 100, to, blocks);
      const all = trace(long, 100, to);
      expect(open).toEqual(all.filter((line) => !line.some(blocks)));
      for (const line of all) expect(line.length).toBeGreaterThanOrEqual(long.distance(100, to) / 2 - 1);
    }
  });
});

describe('a board', () => {
  const map = { orientation: 'pointy', shifted: 'odd' } as const;

  it('numbers a zone by its central hex, and counts borders between zones', () => {
    const ground = groundOf({ ...map, terrain: ['.. .. .. .. .. .. ..'], zones: ['a a a b b c ..'] });
    const board = new Board(ground, 'zones');
    expect([board.spaces, board.centresOf(3), board.distance(1, 6)]).toEqual([[1, 3, 5, 6], [3, 4], 3]);
    expect(new Board(ground, 'hexes').distance(1, 6)).toBe(5);
  });

  it('goes round holes', () => {
    const board = new Board(groundOf({ ...map, terrain: ['.. -- ..', '.. .. ..'] }), 'zones');
    expect([board.isSpace(1), board.distance(0, 2)]).toEqual([false, 3]);
  });

  it('fault 3: joins roads only where their paths do', () => {
    const roads = ['0,0 1,0', '2,0 3,0'].map((path) => ({ kind: 'road' as const, path }));
    const board = new Board(groundOf({ ...map, terrain: ['.. .. .. ..'], roads }), 'zones');
    expect([0, 1, 2].map((from) => board.link(from + 1, from)?.road)).toEqual([true, false, true]);
  });
});
