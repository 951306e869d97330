import { describe, expect, test } from 'vitest';
import { contains, distance, squareAbout } from '../../src/art/drawing/geometry.ts';
import { toSvg } from '../../src/art/drawing/svg.ts';
import { drawGround, mapBounds } from '../../src/art/land/ground.ts';
import { Lattice } from '../../src/art/land/lattice.ts';
import { drawObstacles } from '../../src/art/land/obstacles.ts';
import { drawFlags } from '../../src/art/pieces/flags.ts';
import { CELL_CODES, EDGES, type GameMap, OBSTACLES, ROADS, SCENERIES } from '../../src/board/map.ts';
import { boardOf, distinctForms, LAYOUTS } from './fixtures.ts';

const CODES = [...CELL_CODES.keys()];
const MEADOW = ['.. .. ..', '.. .. ..', '.. .. ..'];

const patchwork = (side: number) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => CODES[((column >> 1) + (row >> 1) * 7) % CODES.length]).join(' '),
  );

describe.each(LAYOUTS)('$orientation hexes, $shifted shifted', (layout) => {
  const map: GameMap = {
    ...layout,
    terrain: patchwork(10).with(9, '-- wa wa .. .. -- fo fo hi --'),
    roads: [{ kind: 'road', path: '0,2 1,2 2,2 3,2' }],
  };

  test('the same map always draws the same, with no broken number or colour', () => {
    const [first, second] = [boardOf(map), boardOf(map)].map((board) =>
      toSvg(drawGround(board, 'en'), mapBounds(board)),
    );
    expect(first).toBe(second);
    expect(first).not.toMatch(/NaN|Infinity|undefined/);
  });

  test('the art puts each hex where the grid picks it, on the sheet', () => {
    const board = boardOf(map);
    const sites = new Lattice(board).within(mapBounds(board)).filter(({ hex }) => hex >= 0);
    expect(sites).toHaveLength(board.grid.size);
    for (const site of sites) {
      expect(distance(site, board.grid.centre(site.hex))).toBeCloseTo(0);
      expect(board.grid.corners(site.hex).every((corner) => contains(mapBounds(board), corner))).toBe(true);
    }
  });
});

test.each(SCENERIES)('in %s scenery, no two terrains or materials differ only by colour', (scenery) => {
  const drawings = CODES.map((code) =>
    drawGround(boardOf({ scenery, terrain: MEADOW.with(1, `.. ${code} ..`) }), 'en'),
  );
  expect(distinctForms(drawings)).toBe(CODES.length);
});

test('roads, hexsides and elevation each leave a mark of their own', () => {
  const features: Partial<GameMap>[] = [
    {},
    { elevation: ['0 0 0', '0 1 0', '0 0 0'] },
    ...ROADS.map((kind) => ({ roads: [{ kind, path: '1,0 1,1' }] })),
    ...EDGES.map((kind) => ({ edges: [{ kind, between: '1,0/1,1' }] })),
  ];
  const drawings = features.map((feature) => drawGround(boardOf({ terrain: MEADOW, ...feature }), 'en'));
  expect(distinctForms(drawings)).toBe(features.length);
});

test('a region of the largest map takes no more to draw than on a small one', () => {
  const region = squareAbout({ x: 800, y: 800 }, 200);
  const weight = (side: number) =>
    JSON.stringify(drawGround(boardOf({ terrain: patchwork(side) }), 'en', region)).length;
  expect(weight(300)).toBeLessThan(weight(30) * 1.2);
});

test('every obstacle has a form of its own', () => {
  const board = boardOf({ terrain: MEADOW });
  const drawings = OBSTACLES.map((kind) => drawObstacles(board, [{ kind, hex: 4, side: null, secret: false }]));
  expect(distinctForms([[], ...drawings])).toBe(OBSTACLES.length + 1);
});

test('an objective shows its points and its holder', () => {
  const board = boardOf({ terrain: MEADOW });
  const colours: [string, string] = ['#123456', '#abcdef'];
  const shapes = drawFlags(board, [{ kind: 'objective', name: 'Farm', spaces: [4], side: 1, points: 7 }], colours);
  const svg = toSvg(shapes, mapBounds(board));
  expect(svg).toContain('>7</text>');
  expect(svg).toContain(colours[1]);
  expect(svg).not.toContain(colours[0]);
});
