import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../src/board/grid.ts';
import { paintArea, rekey, removeArea, trimArea } from '../../src/scenario/edit/ground/areas.ts';
import { outlineOf, sidesAlong, vertexOf } from '../../src/scenario/edit/ground/corners.ts';
import { eraseSides, lineSides } from '../../src/scenario/edit/ground/hexsides.ts';
import { namedPlaceAt, setName } from '../../src/scenario/edit/ground/names.ts';
import { eraseObstacles, placeObstacle } from '../../src/scenario/edit/ground/obstacles.ts';
import { paintTerrain, raise, setElevation } from '../../src/scenario/edit/ground/paint.ts';
import { eraseRoads, layRoad } from '../../src/scenario/edit/ground/roads.ts';
import { brush, flood, line } from '../../src/scenario/edit/ground/shapes.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { LAYOUTS } from '../support/landscapes.ts';
import { blank, contentsOf, draftOf, flawsOf, gridOf, hexes, labels } from './ground-drafts.ts';

describe.each(LAYOUTS)('on $orientation hexes, shifted $shifted', (layout) => {
  const open = draftOf(blank(9, 9, layout));
  const grid = gridOf(open);
  const anyHex = fc.nat(grid.size - 1);

  it.each([3, 4])('fault 17: a fill follows one-hex chains in six directions, and jumps no gap (from %i,%i)', (n) => {
    const middle = grid.at(n, n);
    const beyond = (hex, direction, steps) =>
      steps ? beyond(grid.neighbour(hex, direction), direction, steps - 1) : hex;
    const star = [middle, ...DIRECTIONS.flatMap((way) => [1, 2, 3].map((steps) => beyond(middle, way, steps)))];
    const ground = (wood) => groundIn(paintTerrain(open, wood, 'wo').map);
    expect(labels(open, flood(ground(star), middle, 'terrain'))).toEqual(labels(open, star));
    const apart = brush(grid, [middle], 3).filter((hex) => grid.distance(hex, middle) !== 1);
    expect(flood(ground(apart), middle, 'terrain')).toEqual([middle]);
  });

  it.each([3, 4])('fault 17: a ring holds a fill in, by terrain or by elevation (round %i,%i)', (n) => {
    const middle = grid.at(n, n);
    const inside = brush(grid, [middle], 2);
    const ring = brush(grid, [middle], 3).slice(inside.length);
    expect([inside.length, ring.length]).toEqual([7, 12]);
    expect(flood(groundIn(paintTerrain(open, ring, 'wa').map), middle, 'terrain').sort()).toEqual(inside.toSorted());
    expect(flood(groundIn(raise(open, ring, 1).map), middle, 'elevation').sort()).toEqual(inside.toSorted());
  });

  it('a line is a shortest chain', () => {
    const check = (from, to) => {
      const chain = line(grid, from, to);
      expect([chain[0], chain.at(-1), chain.length - 1]).toEqual([from, to, grid.distance(from, to)]);
      expect(chain.slice(1).every((hex, step) => grid.distance(hex, chain[step]) === 1)).toBe(true);
    };
    fc.assert(fc.property(anyHex, anyHex, check), { seed: 17 });
  });

  it('a drag from corner to corner lines hexsides that join them end to end', () => {
    const inland = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 6 }), fc.nat(5));
    const spot = (hex, corner) =>
      Object.values(grid.corners(hex)[corner % 6])
        .map((n) => Math.round(n) + 0)
        .join();
    const check = (...ends) => {
      const sides = sidesAlong(
        grid,
        ends.map(([column, row, corner]) => vertexOf(grid, grid.at(column, row), corner)),
      );
      const [start, end] = ends.map(([column, row, corner]) => spot(grid.at(column, row), corner));
      const reached = sides.reduce((at, side) => {
        const tips = [0, 1].map((turn) => spot(Math.floor(side / 6), side + turn));
        expect(tips).toContain(at);
        return tips.find((tip) => tip !== at);
      }, start);
      expect(reached).toBe(end);
    };
    fc.assert(fc.property(inland, inland, check), { seed: 17 });
  });
});

const farm = draftOf(
  {
    terrain: ['FI fi fi fi .. ..', 'fi fi fi fi .. ..', '..  ..  ..  ..  ..  ..'],
    zones: ['farm farm farm farm lane lane', 'farm farm farm farm lane lane', '.. .. .. .. .. ..'],
    names: { farm: 'The Farm', '5,2': 'Well' },
    roads: [{ path: '0,2 1,2 2,2 3,2 4,2 5,2' }],
    edges: [{ kind: 'hedge', between: 'farm/lane 2,2/3,2' }],
    obstacles: [{ kind: 'mines', at: 'lane 2,2' }],
  },
  { at: '2,2', goal: 'farm' },
);
const on = (places) => hexes(farm, places);

describe('painting', () => {
  it('gives the same draft back when there is nothing to do', () => {
    const edited = [
      paintTerrain(farm, on('farm'), 'fi'),
      paintTerrain(farm, [-1], 'wo'),
      setElevation(farm, on('farm'), 0),
      layRoad(farm, 'road', on('4,2 3,2')),
      eraseRoads(farm, on('0,0')),
      lineSides(farm, 'hedge', [...groundIn(farm.map).edges.keys()]),
      eraseSides(farm, outlineOf(gridOf(farm), on('0,0'))),
      placeObstacle(farm, 'mines', on('lane')),
      eraseObstacles(farm, on('farm')),
      setName(farm, 'FARM', 'The Farm'),
      setName(farm, 'lane', ''),
      trimArea(farm, 'none', on('farm')),
    ];
    for (const draft of edited) expect(draft).toBe(farm);
  });

  it('writes only the rows that change, spaced as they were, and shares the rest', () => {
    const { map, sides, victory } = paintTerrain(farm, on('1,2'), 'wo');
    expect(map.terrain).toEqual([...farm.map.terrain.slice(0, 2), '..  wo  ..  ..  ..  .. ']);
    for (const field of ['zones', 'names', 'roads', 'edges', 'obstacles']) expect(map[field]).toBe(farm.map[field]);
    expect(sides).toBe(farm.sides);
    expect(victory).toBe(farm.victory);
  });

  it('leaves a wholly painted zone itself', () => {
    expect(paintTerrain(farm, on('farm'), 'bu').map.zones).toBe(farm.map.zones);
  });

  it('divides a zone that is partly painted; the largest part keeps the name, and the objective keeps its ground', () => {
    const draft = paintTerrain(farm, on('1,0 1,1'), 'wo');
    expect(flawsOf(draft.map)).toEqual([]);
    expect(labels(draft, hexes(draft, 'farm'))).toEqual(['2,0', '2,1', '3,0', '3,1']);
    expect(groundIn(draft.map).zones.size).toBe(4);
    expect(draft.map.names).toBe(farm.map.names);
    expect(hexes(draft, draft.victory.objectives[0].at).sort()).toEqual(on('farm').sort());
  });

  it('cuts a road at a new hole, takes away what lay there, and moves a unit next door', () => {
    const draft = paintTerrain(farm, on('2,2 5,2'), '--');
    expect(draft.map.roads.map(({ path }) => path)).toEqual(['0,2 1,2', '3,2 4,2']);
    expect([draft.map.edges[0].between, draft.map.obstacles[0].at]).toEqual(['farm/lane', 'lane']);
    expect(draft.map.names).toEqual({ farm: 'The Farm' });
    expect(gridOf(draft).distance(hexes(draft, draft.sides[0].units[0].at)[0], on('2,2')[0])).toBe(1);
  });

  it('raises a hex once in a stroke, and no higher than a file allows', () => {
    expect(raise(farm, [0, 1, 0], 1).map.elevation[0]).toBe('1 1 0 0 0 0');
    expect(raise(setElevation(farm, [0], 99), [0], 1).map.elevation[0]).toBe('99 0 0 0 0 0');
  });
});

describe('roads, hexsides, obstacles and areas', () => {
  const paths = (draft) => draft.map.roads.map(({ kind, path }) => `${kind} ${path}`);

  it('fills the gaps of a drag, forgets a step taken back, and lays no link twice', () => {
    const drag = ['0,0', '0,2', '1,2', '1,1', '1,2', '2,2', '2,1'].flatMap(on);
    expect(paths(layRoad(farm, 'road', drag)).slice(1)).toEqual(['road 0,0 0,1 0,2', 'road 2,2 2,1']);
  });

  it('makes a track of a stretch of road', () => {
    expect(paths(layRoad(farm, 'track', on('2,2 3,2')))).toEqual([
      'road 0,2 1,2 2,2',
      'road 3,2 4,2 5,2',
      'track 2,2 3,2',
    ]);
  });

  it('cuts a road in two where it is crossed, and spares the crossing when a branch is followed', () => {
    expect(paths(eraseRoads(farm, on('2,2')))).toEqual(['road 0,2 1,2', 'road 3,2 4,2 5,2']);
    expect(eraseRoads(layRoad(farm, 'track', on('2,0 2,2')), on('2,0 2,2')).map).toEqual(farm.map);
  });

  it('changes one hexside of a pair of zones, and leaves the others', () => {
    const [side] = groundIn(farm.map).edges.keys();
    const kinds = (draft) => contentsOf(draft).edges.map((edge) => edge.match(/^\D+/)[0]);
    expect(kinds(farm)).toEqual(['hedge', 'hedge', 'hedge', 'hedge']);
    expect(kinds(eraseSides(farm, [side]))).toEqual(['hedge', 'hedge', 'hedge']);
    expect(kinds(lineSides(farm, 'wall', [side]))).toEqual(['hedge', 'hedge', 'hedge', 'wall']);
  });

  it('reads the same hexsides afresh on a map with other holes, zones or stagger', () => {
    for (const between of ['0,0/1,0', 'a/b']) {
      const map = { ...blank(2, 1), zones: ['a b'], edges: [{ kind: 'wall', between }] };
      expect(flawsOf(map)).toEqual([]);
      expect(flawsOf({ ...map, terrain: ['.. --'] }).length).toBeGreaterThan(between === 'a/b' ? 1 : 0);
      expect(flawsOf({ ...map, zones: ['a a'] })).toHaveLength(between === 'a/b' ? 1 : 0);
      expect([...groundIn({ ...map, shifted: 'even' }).edges.keys()]).toEqual([5, 8]);
    }
  });

  it('gives a side to traps alone, and erases part of a zone of mines', () => {
    const laid = placeObstacle(placeObstacle(farm, 'traps', [0], 'red'), 'wire', [1], 'red');
    expect(eraseObstacles(laid, on('4,0 2,2')).map.obstacles).toEqual([
      { kind: 'mines', at: '5,0 4,1 5,1' },
      { kind: 'traps', at: '0,0', side: 'red' },
      { kind: 'wire', at: '1,0' },
    ]);
  });

  it('repaints, names and rekeys an area, and leaves what named it on its ground when it goes', () => {
    const made = draftOf(setName(paintArea(farm, 'yard', on('0,0 1,0 2,0')), 'yard', 'Yard').map, { goal: 'yard' });
    const draft = rekey(trimArea(made, 'yard', on('2,0')), 'yard', 'Cour pavée');
    expect(draft.map.areas).toEqual({ 'cour-pavee': '0,0 1,0' });
    expect([0, 2].map((hex) => namedPlaceAt(draft.map, hex))).toEqual(['cour-pavee', 'farm']);
    const gone = removeArea(draft, 'cour-pavee');
    expect([gone.map, gone.victory.objectives[0].at]).toEqual([farm.map, '0,0 1,0']);
  });
});
