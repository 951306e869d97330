import { expect, test } from 'vitest';
import { distance, times } from '../../src/art/drawing/geometry.ts';
import { Route } from '../../src/art/drawing/route.ts';
import { toSvg } from '../../src/art/drawing/svg.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { captionsOf } from '../../src/art/land/names.ts';
import { drawMarks } from '../../src/art/pieces/marks.ts';
import { item } from '../../src/board/basics.ts';
import type { Mark } from '../../src/board/pieces.ts';
import { boardOf, distinctForms } from './fixtures.ts';

const terrain = times(4, () => '.. .. .. .. .. .. .. .. ..');
const board = boardOf({ terrain });
const draw = (changes: Partial<Mark>) =>
  drawMarks(board, [{ kind: 'arrow', side: 1, from: 9, to: 15, ...changes }], ['#123456', '#abcdef']);

test("a charge is an arrow in its side's colour under the counters, and looks different while sealed", () => {
  const { under, over } = draw({});
  expect(toSvg(under, mapBounds(board))).toContain('#abcdef');
  expect(over).toEqual([]);
  expect(distinctForms([draw({}), draw({ sealed: true }), draw({ kind: 'reach' })])).toBe(3);
});

test('the label of a reach goes over the counters, as text', () => {
  expect(toSvg(draw({ kind: 'reach', label: '<12' }).over, mapBounds(board))).toContain('>&lt;12</text>');
});

test.each(['arrow', 'reach'] as const)('a very short %s has no broken number', (kind) => {
  for (const to of [9, 10]) {
    const { under, over } = draw({ kind, to });
    expect(toSvg([...under, ...over], mapBounds(board))).not.toMatch(/NaN|Infinity/);
  }
});

test('a route straightens a zigzag, and keeps its ends', () => {
  const centres = times(9, (column) => board.grid.centre(board.grid.at(column, 1)));
  const route = new Route(centres);
  expect([route.at(0), route.at(route.length)]).toEqual([centres[0], centres[8]]);
  const heights = route.stretch(100, route.length - 100).map(({ y }) => y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(0.01);
});

test('a route through one point stays there', () => {
  const spot = { x: 3, y: 4 };
  expect(new Route([spot]).at(10)).toEqual(spot);
});

test.each(['2,0 2,1 3,1', '2,2 2,3 3,3'])(
  'the name of the hexes %s is clear of counters in them, and on the sheet',
  (farm) => {
    const named = boardOf({ terrain, areas: { farm }, names: { farm: 'Farm' } });
    const caption = item(captionsOf(named), 0);
    for (const hex of named.ground.areas.get('farm') ?? [])
      expect(distance(caption, named.grid.centre(hex))).toBeGreaterThan(50);
    expect(caption.y + caption.size / 2).toBeLessThan(mapBounds(named).bottom);
  },
);
