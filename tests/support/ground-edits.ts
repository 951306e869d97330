import fc from 'fast-check';
import { CELL_CODES, EDGES, HOLE, OBSTACLES, ROADS } from '../../src/board/map.ts';
import type { Draft, Edit } from '../../src/scenario/edit/draft.ts';
import { paintArea, rekey, removeArea, trimArea } from '../../src/scenario/edit/ground/areas.ts';
import { copy, mirrorClip } from '../../src/scenario/edit/ground/clip.ts';
import { sidesAlong, vertexOf } from '../../src/scenario/edit/ground/corners.ts';
import { eraseSides, lineSides } from '../../src/scenario/edit/ground/hexsides.ts';
import { placeKeys } from '../../src/scenario/edit/ground/keys.ts';
import { mirrorMap } from '../../src/scenario/edit/ground/mirror.ts';
import { eraseNames, setName } from '../../src/scenario/edit/ground/names.ts';
import { eraseObstacles, placeObstacle } from '../../src/scenario/edit/ground/obstacles.ts';
import { paintTerrain, raise, setElevation } from '../../src/scenario/edit/ground/paint.ts';
import { clear, mirrorSelection, paste } from '../../src/scenario/edit/ground/paste.ts';
import { resize } from '../../src/scenario/edit/ground/resize.ts';
import { eraseRoads, layRoad } from '../../src/scenario/edit/ground/roads.ts';
import { brush, flood, rectangle, trail, wholeZones } from '../../src/scenario/edit/ground/shapes.ts';
import {
  divideIntoZones,
  eraseZones,
  mergeZones,
  newZoneKey,
  paintZone,
  splitZones,
} from '../../src/scenario/edit/ground/zones.ts';
import { groundIn, zoneAt } from '../../src/scenario/edit/reading.ts';

/** The fields of the rulesets that hold a point of the compass. */
export const BEARINGS = ['facing', 'edge'];

/** An edit that suits any draft. It prints as its name and its arguments. */
export type GroundEdit = Edit & { readonly title: string };

const gridOf = (draft: Draft) => groundIn(draft.map).grid;
const hexAt = (draft: Draft, spot: number) => spot % gridOf(draft).size;
const spot = fc.noBias(fc.nat(99_999));
const flip = fc.constantFrom('left-right' as const, 'top-bottom' as const);

const drags = fc.array(spot, { minLength: 1, maxLength: 3 });
const dragged = (draft: Draft, spots: number[]) => spots.map((one) => hexAt(draft, one));
const cornered = (draft: Draft, spots: number[]) =>
  sidesAlong(
    gridOf(draft),
    spots.map((one) => vertexOf(gridOf(draft), hexAt(draft, one), one % 6)),
  );

const shapes = fc.record({ by: fc.constantFrom('brush', 'fill', 'zone', 'box'), drag: drags, size: fc.nat(2) });
function covered(draft: Draft, { by, drag, size }: { by: string; drag: number[]; size: number }): number[] {
  const [ground, hexes] = [groundIn(draft.map), dragged(draft, drag)];
  if (by === 'fill') return flood(ground, hexes[0], 'terrain');
  if (by === 'zone') return wholeZones(ground, hexes);
  if (by === 'box') return rectangle(ground.grid, hexes[0], hexes.at(-1));
  return brush(ground.grid, trail(ground.grid, hexes), size + 1);
}

const zoneNear = (draft: Draft, one: number) =>
  zoneAt(groundIn(draft.map), hexAt(draft, one)) ?? newZoneKey(draft, hexAt(draft, one));
function someArea(draft: Draft, one: number): string {
  const keys = [...groundIn(draft.map).areas.keys(), placeKeys(draft)('area')];
  return keys[one % keys.length];
}

export function edits<T extends unknown[]>(
  title: string,
  parts: { [K in keyof T]: fc.Arbitrary<T[K]> },
  edit: (draft: Draft, ...values: T) => Draft,
): fc.Arbitrary<GroundEdit> {
  return fc.tuple<T>(...parts).map((values) =>
    Object.assign((draft: Draft) => edit(draft, ...values), {
      title,
      [fc.toStringMethod]: () => `${title} ${JSON.stringify(values)}`,
    }),
  );
}

const growth = fc.integer({ min: -4, max: 3 });

/** Any edit of the ground or the zones. Only `paint a zone` may leave a sound map at fault, with a zone in pieces. */
export const groundEdits: fc.Arbitrary<GroundEdit> = fc.oneof(
  edits('paint', [shapes, fc.constantFrom(...CELL_CODES.keys())], (d, s, code) => paintTerrain(d, covered(d, s), code)),
  edits('make holes', [shapes], (d, s) => paintTerrain(d, covered(d, s), HOLE)),
  edits('level', [shapes, fc.integer({ min: -120, max: 120 })], (d, s, to) => setElevation(d, covered(d, s), to)),
  edits('raise', [shapes, fc.constantFrom(1, -1)], (d, s, by) => raise(d, covered(d, s), by)),
  edits('lay a road', [drags, fc.constantFrom(...ROADS)], (d, way, kind) => layRoad(d, kind, dragged(d, way))),
  edits('erase roads', [drags], (d, way) => eraseRoads(d, dragged(d, way))),
  edits('line sides', [drags, fc.constantFrom(...EDGES)], (d, way, kind) => lineSides(d, kind, cornered(d, way))),
  edits('erase sides', [drags], (d, way) => eraseSides(d, cornered(d, way))),
  edits('obstruct', [shapes, fc.constantFrom(...OBSTACLES)], (d, s, kind) => placeObstacle(d, kind, covered(d, s))),
  edits('erase obstacles', [shapes], (d, s) => eraseObstacles(d, covered(d, s))),
  edits('name', [spot, fc.string()], (d, one, text) => {
    const [ground, hex] = [groundIn(d.map), hexAt(d, one)];
    return ground.cells[hex] ? setName(d, zoneAt(ground, hex) ?? ground.grid.label(hex), text) : d;
  }),
  edits('erase names', [shapes], (d, s) => eraseNames(d, covered(d, s))),
  edits('paint an area', [spot, shapes], (d, one, s) => paintArea(d, someArea(d, one), covered(d, s))),
  edits('trim an area', [spot, shapes], (d, one, s) => trimArea(d, someArea(d, one), covered(d, s))),
  edits('remove an area', [spot], (d, one) => removeArea(d, someArea(d, one))),
  edits('rekey', [spot, fc.string()], (d, one, key) => rekey(d, one % 2 ? someArea(d, one) : zoneNear(d, one), key)),
  edits('paint a zone', [spot, shapes], (d, one, s) => paintZone(d, zoneNear(d, one), covered(d, s))),
  edits('erase zones', [shapes], (d, s) => eraseZones(d, covered(d, s))),
  edits('merge zones', [drags], (d, way) => mergeZones(d, trail(gridOf(d), dragged(d, way)))),
  edits('split zones', [drags], (d, way) => splitZones(d, cornered(d, way))),
  edits(
    'divide',
    [fc.constantFrom('everything' as const, 'rest' as const), fc.integer({ min: 1, max: 19 })],
    divideIntoZones,
  ),
  edits('resize', [fc.record({ left: growth, right: growth, top: growth, bottom: growth })], resize),
  edits('mirror the map', [flip], (d, way) => mirrorMap(d, way, BEARINGS)),
  edits('mirror', [shapes, flip], (d, s, way) => mirrorSelection(d, covered(d, s), way).draft),
  edits('clear', [shapes], (d, s) => clear(d, covered(d, s))),
  edits('paste', [shapes, spot, fc.option(flip)], (d, s, one, way) => {
    const clip = copy(d, covered(d, s));
    return paste(d, way ? mirrorClip(clip, way, d.map.orientation) : clip, hexAt(d, one));
  }),
);
