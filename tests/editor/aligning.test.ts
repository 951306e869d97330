import { describe, expect, it } from 'vitest';
import { fitted, matched, pointOf, pulled, shareOf, tidied } from '../../renderer/editor/picture/aligning.ts';
import { isQuadrangle, straightened } from '../../renderer/editor/picture/warp.ts';
import { cornersOf } from '../../src/art/drawing/geometry.ts';
import { CORNERS } from '../../src/board/map.ts';
import { hexNumber } from '../../src/board/numbering.ts';
import { mirrorMap } from '../../src/scenario/edit/ground/mirror.ts';
import { resize } from '../../src/scenario/edit/ground/resize.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { LAYOUTS } from '../art/fixtures.ts';
import { blank, draftOf } from './ground-drafts.ts';

const lie = { x: 100, y: 50, width: 400, height: 300, angle: 30 };
const at = (x, y) => ({ x, y });
const near = ({ x, y }, digits = 2) => at(expect.closeTo(x, digits), expect.closeTo(y, digits));

it('matching puts both spots in their places, and refuses two that are one', () => {
  const [spots, places] = [
    [at(0, 0), at(200, 90)],
    [at(600, -40), at(-30, 500)],
  ];
  const found = matched(lie, [spots[0], places[0]], [spots[1], places[1]]);
  expect(spots.map((spot) => pointOf(found, shareOf(lie, spot)))).toEqual(places.map((place) => near(place)));
  expect(found.width / found.height).toBeCloseTo(4 / 3);
  expect(matched(lie, [spots[0], places[0]], [spots[1], places[0]])).toBe(null);
  expect(matched(lie, [spots[0], places[0]], [spots[0], places[1]])).toBe(null);
});

it.each([0, 1, 2, 3])('pulling corner %i leaves the opposite one still, even when it is pulled past that', (corner) => {
  const opposite = (one) => cornersOf(one)[(corner + 2) % 4];
  const to = cornersOf({ ...lie, width: 700, height: 320 })[corner];
  const [even, free] = [pulled(lie, corner, to, false), pulled(lie, corner, to, true)];
  const crushed = pulled(lie, corner, opposite({ ...lie, width: 900, height: 900 }), false);
  expect([even, free, crushed].map(opposite)).toEqual(new Array(3).fill(near(opposite(lie))));
  expect(cornersOf(free)[corner]).toEqual(near(to));
  expect([even.width / even.height, even.width > lie.width, crushed.height]).toEqual([
    expect.closeTo(4 / 3),
    true,
    expect.closeTo(20),
  ]);
});

it('a picture on its side is fitted on its side, and no figure passes what a file holds', () => {
  expect(fitted({ left: 0, top: 0, right: 600, bottom: 200 }, 2, -80)).toEqual({
    ...at(300, 100),
    ...{ width: 200, height: 100, angle: -90 },
  });
  expect(tidied({ x: -1e9, y: 0.126, width: 1e9, height: 0, angle: 710 })).toEqual({
    ...at(-100_000, 0.13),
    ...{ width: 100_000, height: 20, angle: -10 },
  });
});

it('straightening gives back a chequered table that was seen in perspective', () => {
  // The far edge is half as long as the near one.
  const [size, corners] = [200, [at(0.25, 0), at(0.75, 0), at(1, 1), at(0, 1)]];
  const onTable = (x, y) => at(0.5 + ((x - 0.5) * 2) / (1 + y), (2 * y) / (1 + y));
  const shade = ({ x, y }) => ((Math.floor(x * 4) + Math.floor(y * 4)) & 1) * 255;
  const data = Uint8ClampedArray.from({ length: size * size * 4 }, (_, byte) =>
    shade(onTable(((byte >> 2) % size) / size, Math.floor(byte / 4 / size) / size)),
  );
  const table = straightened({ data, width: size, height: size }, corners);
  const shares = [0.04, 0.21, 0.29, 0.46, 0.54, 0.71, 0.79, 0.96];
  const spots = shares.flatMap((x) => shares.map((y) => at(x, y)));
  const seen = ({ x, y }) => table.data[(Math.floor(y * table.height) * table.width + Math.floor(x * table.width)) * 4];
  expect(spots.map(seen)).toEqual(spots.map(shade));
  expect([corners, corners.toReversed(), corners.with(0, at(0.7, 0.7))].map(isQuadrangle)).toEqual([
    true,
    false,
    false,
  ]);
});

describe.each(LAYOUTS)('on a map that is %j', (layout) => {
  const edits = [
    [(draft) => resize(draft, { left: 1, top: -1, right: -2, bottom: 3 }), [3, 0], (spot) => spot],
    [(draft) => mirrorMap(draft, 'left-right', []), [3, 1], ({ x, y }) => at(1 - x, y)],
    [(draft) => mirrorMap(draft, 'top-bottom', []), [2, 3], ({ x, y }) => at(x, 1 - y)],
  ];

  it.each(CORNERS)('resizing and mirroring keep a hex’s spot of the picture, and its number from the %s', (from) => {
    const numbers = { from, style: 'letters', firstColumn: 9, firstRow: 9 };
    const draft = draftOf({ ...blank(6, 5, layout), numbers, underlay: { picture: 'scan', ...lie } });
    const about = ({ map }, ...place) => {
      const ground = groundIn(map);
      const hex = ground.grid.at(...place);
      return [hexNumber(ground, hex, 'digits'), shareOf(map.underlay, ground.grid.centre(hex))];
    };
    const [number, spot] = about(draft, 2, 1);
    for (const [edit, place, flipped] of edits)
      expect(about(edit(draft), ...place)).toEqual([number, near(flipped(spot), 3)]);
  });
});
