import {
  around,
  type Bounds,
  bearing,
  between,
  clamp,
  cornersOf,
  degrees,
  distance,
  frame,
  heightOf,
  type Lie,
  middleOf,
  ORIGIN,
  radians,
  shift,
  turnBetween,
  widthOf,
} from '../../../src/art/drawing/geometry.ts';
import type { Point } from '../../../src/board/grid.ts';

// Where a picture lies, in map units.

/** Its shortest side, and the greatest figure that a file can hold. */
const [LEAST, MOST] = [20, 100_000];

const hundredths = (value: number, least: number) => clamp(Math.round(value * 100) / 100, least, MOST) + 0;

/** As a file can hold it. */
export const tidied = ({ x, y, width, height, angle }: Lie): Lie => ({
  x: hundredths(x, -MOST),
  y: hundredths(y, -MOST),
  width: hundredths(width, LEAST),
  height: hundredths(height, LEAST),
  angle: hundredths(turnBetween(0, angle), -180),
});

/** Stretched over the bounds, at the quarter turn nearest to an angle. */
export function filling(bounds: Bounds, angle: number): Lie {
  const quarters = Math.round(angle / 90);
  const [width, height] = quarters % 2 ? [heightOf(bounds), widthOf(bounds)] : [widthOf(bounds), heightOf(bounds)];
  return { ...middleOf(bounds), width, height, angle: quarters * 90 };
}

/** The same, but only as large as fits with its width over its height kept. */
export function fitted(bounds: Bounds, aspect: number, angle = 0): Lie {
  const room = filling(bounds, angle);
  const width = Math.min(room.width, room.height * aspect);
  return { ...room, width, height: width / aspect };
}

export const moved = (lie: Lie, right: number, down: number): Lie => ({ ...lie, ...shift(lie, right, down) });

/** Where a point of the map is on the picture, from 0,0 at its top left to 1,1. */
export function shareOf(lie: Lie, point: Point): Point {
  const { x, y } = frame(ORIGIN, -radians(lie.angle))(point.x - lie.x, point.y - lie.y);
  return { x: x / lie.width + 0.5, y: y / lie.height + 0.5 };
}

export const pointOf = (lie: Lie, { x, y }: Point): Point =>
  frame(lie, radians(lie.angle))((x - 0.5) * lie.width, (y - 0.5) * lie.height);

export const covers = (lie: Lie, point: Point): boolean =>
  Object.values(shareOf(lie, point)).every((share) => share >= 0 && share <= 1);

/** With one corner dragged and the opposite one still. Unless it is `free`, it keeps its shape. */
export function pulled(lie: Lie, corner: number, to: Point, free: boolean): Lie {
  const corners = cornersOf(lie);
  const [still, from, wanted] = [around(corners, corner + 2), around(corners, corner), to].map((point) =>
    shareOf(lie, point),
  ) as [Point, Point, Point];
  const growth = (axis: 'x' | 'y') => (wanted[axis] - still[axis]) / (from[axis] - still[axis]);
  const even = (growth('x') * lie.width ** 2 + growth('y') * lie.height ** 2) / (lie.width ** 2 + lie.height ** 2);
  const least = LEAST / Math.min(lie.width, lie.height);
  const [across, down] = [Math.max(least, free ? growth('x') : even), Math.max(least, free ? growth('y') : even)];
  const reached = shift(still, (from.x - still.x) * across, (from.y - still.y) * down);
  return { ...lie, ...pointOf(lie, between(still, reached)), width: lie.width * across, height: lie.height * down };
}

/** About its middle, as far as the pointer went round that. */
export const turned = (lie: Lie, from: Point, to: Point): Lie => ({
  ...lie,
  angle: lie.angle + degrees(bearing(lie, to) - bearing(lie, from)),
});

/** A spot of the picture, and where it belongs. */
type Match = readonly [spot: Point, place: Point];

/** Moved, turned and scaled so that both spots are in their places. Null if either two are too close to tell how. */
export function matched(lie: Lie, [spot, place]: Match, [other, otherPlace]: Match): Lie | null {
  if (Math.min(distance(spot, other), distance(place, otherPlace)) < LEAST) return null;
  const scale = distance(place, otherPlace) / distance(spot, other);
  const turn = bearing(place, otherPlace) - bearing(spot, other);
  return {
    ...frame(place, turn, scale)(lie.x - spot.x, lie.y - spot.y),
    width: lie.width * scale,
    height: lie.height * scale,
    angle: lie.angle + degrees(turn),
  };
}
