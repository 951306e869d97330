import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { sidesBetween } from '../../src/scenario/edit/ground/corners.ts';
import {
  divideIntoZones,
  eraseZones,
  mergeZones,
  paintZone,
  splitZones,
} from '../../src/scenario/edit/ground/zones.ts';
import { groundIn, zoneAt } from '../../src/scenario/edit/reading.ts';
import { blank, draftOf, flawsOf, gridOf, hexes, labels, placesIn, SHIPPED } from './ground-drafts.ts';

const plain = draftOf(
  {
    terrain: ['.. .. .. .. .. wo', '.. .. .. .. .. wo'],
    zones: ['a a a b c w', 'a a a b c w'],
    names: { a: 'Acre', b: 'Bank' },
  },
  { at: 'b', goal: 'a' },
);
const on = (places) => hexes(plain, places);
const named = (draft) => [draft.sides[0].units[0].at, draft.victory.objectives[0].at];

it('paints a zone only on its own terrain, and may leave it in pieces for the checks to find', () => {
  const draft = paintZone(plain, 'a', on('4,0 5,0'));
  expect(draft.map.zones[0]).toBe('a a a b a w');
  expect(flawsOf(draft.map)).toEqual(['flaw.zone.split']);
  expect(paintZone(plain, 'new', on('5,0 4,0')).map.zones[0]).toBe('a a a b c new');
});

it('merges the zones that touch and are alike, and what named one names the whole', () => {
  const draft = mergeZones(plain, on('4,0 3,0 5,0'));
  expect(draft.map.zones[0]).toBe('a a a c c w');
  expect([draft.map.names, named(draft)]).toEqual([{ a: 'Acre', c: 'Bank' }, ['c', 'a']]);
  expect(mergeZones(plain, on('0,0 3,0')).map.names).toEqual({ a: 'Acre' });
  expect(mergeZones(plain, on('0,0 4,0'))).toBe(plain);
});

it('splits a zone along a line that runs right across it', () => {
  const cut = sidesBetween(gridOf(plain), on('0,0 0,1'), (hex) => on('1,0 1,1').includes(hex));
  const draft = splitZones(plain, cut);
  expect([draft.map.zones[0], named(draft)]).toEqual(['a2 a a b c w', ['b', 'a a2']]);
  expect(splitZones(plain, cut.slice(1))).toBe(plain);
});

it('leaves a unit, an objective and a name on their hexes when their zones are erased', () => {
  const draft = eraseZones(plain, on('a b'));
  expect(named(draft)[0]).toBe('3,0');
  expect(labels(draft, hexes(draft, named(draft)[1]))).toEqual(labels(plain, on('a')));
  expect(draft.map.names['3,0 3,1']).toBe('Bank');
});

it('fault 18: finds an enclosed zone, whichever comes first in the file', () => {
  for (const [ring, core] of ['az', 'za']) {
    const row = `${ring} ${ring} ${ring}`;
    const ground = groundIn(draftOf({ ...blank(3, 3), zones: [row, `${ring} ${core} ${ring}`, row] }).map);
    const hex = ground.grid.atPoint(ground.grid.centre(4));
    expect([zoneAt(ground, hex), new Board(ground, 'zones').hexesOf(hex)]).toEqual([core, [4]]);
  }
});

describe('dividing into zones', () => {
  it.each([4, 7, 12])('makes compact zones of about %i hexes on open ground', (size) => {
    const { zones, grid } = groundIn(divideIntoZones(draftOf(blank(26, 14)), 'everything', size).map);
    expect(Math.abs(grid.size / zones.size - size)).toBeLessThan(size / 5);
    for (const zone of zones.values()) {
      expect(Math.abs(zone.length - size)).toBeLessThanOrEqual(size * 0.75);
      expect(Math.max(...zone.flatMap((a) => zone.map((b) => grid.distance(a, b))))).toBeLessThan(
        Math.sqrt(size) + 2.5,
      );
    }
  });

  it.each(SHIPPED)(
    'respects the terrain, heights and hexsides of $id, and keeps its script on its ground',
    ({ draft }) => {
      const divided = divideIntoZones(draft, 'everything');
      const ground = groundIn(divided.map);
      const { grid, zones, elevation, edges } = ground;
      expect(flawsOf(divided.map)).toEqual([]);
      expect([...zones.values()].flat()).toHaveLength(grid.size);
      for (const zone of zones.values()) {
        expect(new Set(zone.map((hex) => elevation[hex])).size).toBe(1);
        expect(sidesBetween(grid, zone, (hex) => zone.includes(hex)).filter((side) => edges.has(side))).toEqual([]);
      }
      const now = placesIn(divided);
      for (const [path, at] of placesIn(draft))
        expect(hexes(divided, now.get(path)).some((hex) => hexes(draft, at).includes(hex))).toBe(true);
      expect(divideIntoZones(divided, 'everything')).toBe(divided);
    },
  );

  it('can leave alone the zones that there are', () => {
    const part = eraseZones(plain, on('b c w'));
    expect(divideIntoZones(part, 'rest').map.zones).toEqual(['a a a open open wood', 'a a a open open wood']);
    expect(divideIntoZones(plain, 'rest')).toBe(plain);
  });
});
