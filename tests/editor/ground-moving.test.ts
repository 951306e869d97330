import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problems } from '../../src/board/problems.ts';
import { copy, middleOf, mirrorClip } from '../../src/scenario/edit/ground/clip.ts';
import { mirrorMap } from '../../src/scenario/edit/ground/mirror.ts';
import { clear, footprint, mirrorSelection, paste } from '../../src/scenario/edit/ground/paste.ts';
import { lossesOf, resize } from '../../src/scenario/edit/ground/resize.ts';
import { rectangle } from '../../src/scenario/edit/ground/shapes.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { BEARINGS } from '../support/ground-edits.ts';
import { LAYOUTS, laidOut, landscapes } from '../support/landscapes.ts';
import { blank, contentsOf, draftOf, flawsOf, gridOf, hexes, placesIn, SHIPPED } from './ground-drafts.ts';

const NO_GROWTH = { left: 0, right: 0, top: 0, bottom: 0 };
const FLIPS = ['left-right', 'top-bottom'];
const grow = (draft, growth) => resize(draft, { ...NO_GROWTH, ...growth });

/** Everything on the map and every place in the script is where `move` puts it, and as far from the first hex. */
function expectMoved(before, after, move) {
  const [old, grid] = [gridOf(before), gridOf(after)];
  const moved = (hex) => grid.at(...move(old.column(hex), old.row(hex)));
  expect(contentsOf(after)).toEqual(contentsOf(before, moved));
  const grounds = (draft, name) => [...placesIn(draft)].map(([path, at]) => [path, hexes(draft, at).map(name).sort()]);
  expect(grounds(after, Number)).toEqual(grounds(before, moved));
  const every = [...old.q.keys()];
  expect(every.map((hex) => grid.distance(moved(0), moved(hex)))).toEqual(every.map((hex) => old.distance(0, hex)));
}

describe.each(SHIPPED)('$id', ({ draft }) => {
  const { columns, rows } = gridOf(draft).layout;

  it('fault 15: keeps units, zones, objectives, triggers and waypoints on their ground as it grows, and shrinks back', () => {
    const growth = { left: 3, right: 1, top: 1, bottom: 2 };
    const grown = resize(draft, growth);
    expectMoved(draft, grown, (column, row) => [column + 3, row + 1]);
    const back = { left: -3, right: -1, top: -1, bottom: -2 };
    expect(lossesOf(grown, back)).toBeNull();
    expectMoved(draft, resize(grown, back), (column, row) => [column, row]);
  });

  it('fault 15: warns of just those places that a shrink cuts off, and leaves the others on what is left of their ground', () => {
    const growth = { ...NO_GROWTH, left: -7, bottom: -3 };
    const [old, shrunk] = [gridOf(draft), resize(draft, growth)];
    const left = (at) => hexes(draft, at).filter((hex) => old.column(hex) >= 7 && old.row(hex) < rows - 3);
    const cut = [...placesIn(draft)].filter(([, at]) => left(at).length === 0).map(([path]) => path);
    expect(cut).not.toEqual([]);
    expect(lossesOf(draft, growth).stranded.map((path) => path.join('.'))).toEqual(cut);
    const now = placesIn(shrunk);
    for (const [path, at] of placesIn(draft)) {
      if (path.includes('via')) continue;
      const ground = left(at).map((hex) => gridOf(shrunk).at(old.column(hex) - 7, old.row(hex)));
      expect(ground).toEqual(expect.arrayContaining(hexes(shrunk, now.get(path))));
      expect(now.get(path) === '').toBe(ground.length === 0);
    }
  });

  it.each(FLIPS)('is mirrored %s with all that is on it, and can still be played', (flip) => {
    const mirrored = mirrorMap(draft, flip, BEARINGS);
    const move = (column, row) => (flip === 'left-right' ? [columns - 1 - column, row] : [column, rows - 1 - row]);
    expectMoved(draft, mirrored, move);
    const problems = new Problems();
    readScenario(mirrored, problems);
    expect(problems.found).toEqual([]);
  });
});

describe.each(LAYOUTS)('on $orientation hexes, shifted $shifted', (layout) => {
  const RUNS = { seed: 16, numRuns: 12 };
  const sample = (landscape) => {
    const { map, hexes: plots } = laidOut(landscape, layout);
    const terrain = map.terrain.map((row) => row.replaceAll('--', '..'));
    const elevation = map.elevation;
    return {
      plots,
      draft: draftOf({ ...map, terrain, elevation, obstacles: [{ kind: 'wire', at: 'z0' }], names: { z0: 'A' } }),
    };
  };

  it('fault 16: distances and links survive any number of new columns and rows, and a mirror', () => {
    const check = (landscape, left, top, flip) => {
      const { draft } = sample(landscape);
      const grown = grow(draft, { left, top });
      expectMoved(draft, grown, (column, row) => [column + left, row + top]);
      const move = (column, row) => (flip === 'left-right' ? [12 + left - column, row] : [column, 12 + top - row]);
      expectMoved(grown, mirrorMap(grown, flip, []), move);
    };
    fc.assert(fc.property(landscapes, fc.nat(3), fc.nat(3), fc.constantFrom(...FLIPS), check), RUNS);
  });

  it('fault 16: distances, road links and hexsides survive pasting at odd offsets, into a map of any layout', () => {
    const spot = fc.integer({ min: 4, max: 7 });
    const check = (landscape, column, row, other) => {
      const { draft, plots } = sample(landscape);
      const target = draftOf(blank(12, 12, other));
      const [from, to, clip] = [gridOf(draft), gridOf(target), copy(draft, plots)];
      const pasted = paste(target, clip, to.at(column, row));
      const landed = footprint(to, clip, to.at(column, row));
      expect(flawsOf(pasted.map)).toEqual([]);
      expect(contentsOf(pasted)).toEqual(contentsOf(draft, (hex) => landed[plots.indexOf(hex)]));
      expect(landed.map((hex) => to.distance(hex, landed[0]))).toEqual(
        plots.map((hex) => from.distance(hex, plots[0])),
      );
    };
    fc.assert(fc.property(landscapes, spot, spot, fc.constantFrom(...LAYOUTS), check), RUNS);
  });

  it.each(FLIPS)('a selection mirrored %s is its image in a mirror', (flip) => {
    const { draft, plots } = sample(fc.sample(landscapes, { seed: 16, numRuns: 1 })[0]);
    const grid = gridOf(draft);
    const axis = grid.centre(middleOf(grid, plots));
    const image = (hex) => {
      const { x, y } = grid.centre(hex);
      return grid.atPoint(flip === 'left-right' ? { x: 2 * axis.x - x, y } : { x, y: 2 * axis.y - y });
    };
    expect(contentsOf(mirrorSelection(draft, plots, flip).draft)).toEqual(contentsOf(draft, image));
    const clip = copy(draft, plots);
    expect(mirrorClip(mirrorClip(clip, flip, layout.orientation), flip, layout.orientation)).toEqual(clip);
  });

  it('the picture under the grid stays under its hex', () => {
    const point = gridOf(draftOf(blank(6, 6, layout))).centre(2 * 6 + 3);
    const draft = draftOf({ ...blank(6, 6, layout), underlay: { picture: 'scan', ...point, width: 9, height: 9 } });
    const expectUnder = (edited, column, row) => {
      const { x, y } = gridOf(edited).centre(gridOf(edited).at(column, row));
      expect(edited.map.underlay).toMatchObject({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
    };
    expectUnder(grow(draft, { left: 1, top: -1 }), 4, 1);
    expectUnder(grow(draft, { left: -3, top: 5 }), 0, 7);
    expectUnder(mirrorMap(draft, 'left-right', []), 2, 2);
    expectUnder(mirrorMap(draft, 'top-bottom', []), 3, 3);
  });
});

it('puts back what was cut', () => {
  const { draft } = SHIPPED.find(({ id }) => id === 'battalions/teugen-hausen');
  const grid = gridOf(draft);
  const selection = rectangle(grid, grid.at(2, 7), grid.at(19, 13));
  const cut = clear(draft, selection);
  expect(new Set(selection.map((hex) => groundIn(cut.map).cells[hex].terrain))).toEqual(new Set(['open']));
  expect(contentsOf(cut).roads.length).toBeLessThan(contentsOf(draft).roads.length);
  expect(contentsOf(paste(cut, copy(draft, selection), middleOf(grid, selection)))).toEqual(contentsOf(draft));
});

it('keeps printed numbers where it can', () => {
  const numbered = (numbers, growth) => grow(draftOf({ ...blank(6, 6), numbers }), growth).map.numbers;
  const growth = { left: 2, right: 1, top: -2, bottom: 4 };
  expect(numbered({ firstColumn: 10, firstRow: 10 }, growth)).toMatchObject({ firstColumn: 8, firstRow: 12 });
  expect(numbered({ firstColumn: 10, from: 'bottom-right' }, growth)).toMatchObject({ firstColumn: 9, firstRow: 0 });
});

it('mirrors the bearings of units and sides', () => {
  const { draft } = SHIPPED.find(({ id }) => id === 'battalions/marengo');
  const [first, second] = draft.sides;
  const units = [{ ...first.units[0], id: 'east', facing: 'north-east' }];
  const [side] = mirrorMap(
    { ...draft, sides: [{ ...first, edge: 'west', units }, second] },
    'left-right',
    BEARINGS,
  ).sides;
  expect(side).toMatchObject({ edge: 'east', units: [{ id: 'east', facing: 'north-west' }] });
});

it('refuses a map that is too large, or of which nothing would be left', () => {
  const draft = draftOf(blank(6, 6));
  for (const growth of [{ right: 295 }, { top: -3, bottom: -3 }, { left: -6, right: 9 }, { left: 0.5 }, {}])
    expect(grow(draft, growth)).toBe(draft);
  expect(gridOf(grow(draft, { right: 294 })).layout.columns).toBe(300);
});

it('drops a waypoint that is cut off, and counts what goes with the ground', () => {
  const map = {
    terrain: ['wo .. ..', 'wo .. ..'],
    zones: ['w .. ..', 'w .. ..'],
    names: { w: 'Wood' },
    areas: { edge: '0,0' },
    roads: [{ path: '0,0 1,0 2,0' }],
    edges: [{ kind: 'wall', between: 'w/1,0' }],
    obstacles: [{ kind: 'wire', at: '0,1 1,1' }],
  };
  const draft = draftOf(map, { at: '2,1', plan: [{ do: 'advance', via: ['edge', '1,1'], at: '2,0' }] });
  expect(grow(draft, { left: -1 }).sides[0].units[0]).toMatchObject({ at: '1,1', plan: [{ via: ['0,1'], at: '1,0' }] });
  expect(lossesOf(draft, { ...NO_GROWTH, left: -1 })).toEqual({
    stranded: [['sides', 0, 'units', 0, 'plan', 0, 'via', 0]],
    names: ['Wood'],
    areas: ['edge'],
    counts: { zones: 1, terrain: 2, roads: 1, hexsides: 2, obstacles: 1 },
  });
});
