import { expect, it } from 'vitest';
import { contains, encloses, middleOf } from '../../src/art/drawing/geometry.ts';
import { extentOf, image } from '../../src/art/drawing/shapes.ts';
import { toSvg } from '../../src/art/drawing/svg.ts';
import { drawAcetate } from '../../src/art/land/acetate.ts';
import { changedRegion } from '../../src/art/land/changes.ts';
import { drawLand, mapBounds } from '../../src/art/land/ground.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import { CELL_CODES } from '../../src/board/map.ts';
import { boardAfter } from '../../src/board/upheaval.ts';
import { boardOf, counter, distinctForms } from './fixtures.ts';

const source = 'data:image/png;base64,AAAA';
const art = { picture: 'scan', source, x: 120, y: 70, width: 900, height: 500, angle: 0, fade: 0, art: true };
const leavesOf = (shapes) => shapes.flatMap((shape) => (shape.kind === 'group' ? leavesOf(shape.shapes) : shape));
const rows = (middle) => ['.. .. .. .. ..', `.. .. ${middle} .. ..`, '.. .. .. .. ..'];

it('an image is turned about its middle, in its bounds and in SVG', () => {
  const shape = image(source, { x: 10, y: 20, width: 40, height: 10, angle: 90 }, { crop: true });
  expect(Object.values(shape.bounds).map(Math.round)).toEqual([5, 0, 15, 40]);
  expect(toSvg([shape], shape.bounds)).toContain(
    `<image x="-10" y="15" width="40" height="10" transform="rotate(90 10 20)" preserveAspectRatio="xMidYMid slice" href="${source}"/>`,
  );
});

it('art covers the drawn terrain, but for a hex whose terrain or road has since changed', () => {
  const board = boardOf({ terrain: rows('br'), roads: [{ kind: 'road', path: '1,1 2,1 3,1 4,1' }] });
  const overArt = (...upheavals) => {
    const [, sheet] = drawLand(boardAfter(board, upheavals), mapBounds(board), true, art);
    const covering = sheet.shapes.findIndex((shape) => leavesOf([shape]).some(({ kind }) => kind === 'image'));
    expect(covering).toBeGreaterThan(0);
    const windows = sheet.shapes.slice(covering + 1).filter(({ clip }) => clip);
    return windows.map(({ bounds }) => board.grid.label(board.grid.atPoint(middleOf(bounds))));
  };
  expect(overArt()).toEqual([]);
  expect(overArt({ spaces: [7], to: 'wa', cutsRoads: false })).toEqual(['2,1']);
  expect(overArt({ spaces: [9], to: '..', cutsRoads: true })).toEqual(['4,1']);
});

it('on the film every terrain has its own sign, and none hides the picture', () => {
  const filmOf = (code) => {
    const board = boardOf({ terrain: rows(code) });
    return drawAcetate(board, mapBounds(board), true);
  };
  const codes = [...CELL_CODES.keys()];
  expect(new Set(codes.map((code) => JSON.stringify(filmOf(code)))).size).toBe(codes.length);
  expect(distinctForms(codes.map(filmOf))).toBe(new Set([...CELL_CODES.values()].map(({ terrain }) => terrain)).size);
  const middle = boardOf({ terrain: rows('..') }).grid.centre(7);
  const solid = leavesOf(codes.flatMap(filmOf)).filter(({ fill, alpha = 1 }) => fill && alpha > 0.5);
  expect(solid.filter(({ bounds }) => contains(bounds, middle))).toEqual([]);
});

it.each([
  [{ roads: [{ kind: 'track', path: '0,0 1,0' }] }],
  [{ roads: [{ kind: 'road', path: '0,0 1,0 2,0' }] }],
  [{ edges: [{ kind: 'wall', between: '0,0/1,0' }] }],
  [{ edges: [] }],
])('a change to %j is printed again, and the rest of the map is not', (change) => {
  const map = {
    terrain: ['.. '.repeat(20)],
    roads: [{ kind: 'road', path: '0,0 1,0' }],
    edges: [{ kind: 'hedge', between: '0,0/1,0' }],
  };
  const [before, after] = [boardOf(map), boardOf({ ...map, ...change })];
  expect(changedRegion(before, boardOf(map))).toBe(null);
  expect([1, 19].map((hex) => contains(changedRegion(before, after), after.grid.centre(hex)))).toEqual([true, false]);
});

it.each([
  ['a square counter', {}],
  ['a battalion', { facing: 180, ranks: { formation: 'line', elements: 4, lost: 0 } }],
  ['a commander', { staff: true }],
])('%s shows its own picture or symbol, near or far, and never face down', (_, look) => {
  for (const distant of [false, true]) {
    const drawn = (more) => drawCounter(counter({ ...look, ...more }), '#3f6fa3', 'en', { distant });
    const pictured = drawn({ emblem: { picture: source } });
    expect(leavesOf(pictured).filter(({ kind }) => kind === 'image')).toMatchObject([{ source, crop: true }]);
    expect(encloses(COUNTER_BOUNDS, extentOf(pictured))).toBe(true);
    expect(distinctForms([{}, { emblem: { symbol: 'sniper' } }, { emblem: { symbol: 'truck' } }].map(drawn))).toBe(3);
    expect(drawn({ faceDown: true, emblem: { picture: source, symbol: 'truck' } })).toEqual(drawn({ faceDown: true }));
  }
});
