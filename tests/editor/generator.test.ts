import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { groundOf } from '../../src/board/read-map.ts';
import { generateMap } from '../../src/scenario/edit/generate/generate.ts';
import { LANDSCAPES } from '../../src/scenario/edit/generate/landscapes.ts';
import { linkOf, linksIn } from '../../src/scenario/edit/ground/roads.ts';
import { everyHex, piecesOf } from '../../src/scenario/edit/ground/shapes.ts';
import { mapSchema } from '../../src/scenario/schema.ts';
import { LAYOUTS } from '../support/landscapes.ts';

const SIGNS = {
  bocage: ['field', 'orchard', 'wood', 'building'],
  desert: ['dune', 'rocks', 'gully'],
  jungle: ['forest', 'paddy', 'water', 'bridge', 'ford'],
  'river-plain': ['field', 'water', 'bridge', 'ford'],
  village: ['building', 'orchard', 'field'],
};
const RUNS = { seed: 5, numRuns: Number(process.env.SANDTABLE_EDITS ?? 30) };

function expectSound(recipe) {
  const map = generateMap(recipe);
  expect(mapSchema.parse(map)).toEqual(map);
  const ground = groundOf(map);
  const { grid, cells, roads, zones } = ground;
  const { columns, rows } = recipe.layout;
  expect(grid.layout).toEqual(recipe.layout);
  expect([...zones.values()].flat()).toHaveLength(recipe.scale === 'zones' ? grid.size : 0);
  if (grid.size === 1) return;
  const [links, paved] = [linksIn(ground), roads.flatMap(({ path }) => path)];
  expect(paved.length - roads.length, 'links laid twice').toBe(links.size);
  expect(
    piecesOf(grid, paved, (from, to) => links.has(linkOf(grid, from, to))),
    'networks',
  ).toHaveLength(1);
  expect(paved.map((hex) => grid.column(hex))).toEqual(expect.arrayContaining([0, columns - 1]));
  expect(paved.map((hex) => grid.row(hex))).toEqual(expect.arrayContaining([0, rows - 1]));
  expect(
    paved.filter((hex) => cells[hex].terrain === 'water'),
    'roads under water',
  ).toEqual([]);
  const dry = everyHex(grid).filter((hex) => cells[hex].terrain !== 'water');
  expect(piecesOf(grid, dry), 'lands that cannot reach each other').toHaveLength(1);
}

describe.each(Object.keys(LANDSCAPES))('%s', (landscape) => {
  const recipe = { landscape, scale: 'zones', seed: 1, layout: { columns: 30, rows: 20, ...LAYOUTS[0] } };

  it('is sound at any size, with one network of roads from edge to edge, and a way over every river', () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 40 }));
    const recipes = fc.record({
      landscape: fc.constant(landscape),
      scale: fc.constantFrom('zones', 'hexes'),
      seed: fc.nat(),
      layout: fc
        .tuple(side, side, fc.constantFrom(...LAYOUTS))
        .map(([columns, rows, lie]) => ({ columns, rows, ...lie })),
    });
    fc.assert(fc.property(recipes, expectSound), RUNS);
  });

  it('has the ground of its kind, and depends on its seed alone', () => {
    const map = generateMap(recipe);
    expect(groundOf(map).cells.map(({ terrain }) => terrain)).toEqual(expect.arrayContaining(SIGNS[landscape]));
    expect(map.scenery).toBe(LANDSCAPES[landscape].scenery);
    expect(generateMap(recipe)).toEqual(map);
    expect(generateMap({ ...recipe, seed: 2 }).terrain).not.toEqual(map.terrain);
  });
});

it('makes the largest map', () => {
  expectSound({
    landscape: 'river-plain',
    scale: 'hexes',
    seed: 3,
    layout: { columns: 300, rows: 300, ...LAYOUTS[3] },
  });
});
