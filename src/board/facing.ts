import { item, lowest } from './basics.ts';
import { coordinate, DIRECTIONS, type Grid, type Hex, STEPS } from './grid.ts';

/** One of a hex's corners, from 0 to 5, clockwise. Corner c lies between the directions c - 1 and c. */
export type Corner = number;

export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Bearing = (typeof COMPASS)[number];

const CORNER_NAMES: Record<Grid['layout']['orientation'], readonly Bearing[]> = {
  pointy: ['north-east', 'south-east', 'south', 'south-west', 'north-west', 'north'],
  flat: ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'],
};

/** What a grid's corners are called, in their order. */
export const cornerNames = ({ layout }: Grid): readonly Bearing[] => CORNER_NAMES[layout.orientation];

/** The bearings that a unit may have, clockwise: a grid's corners, or all the points of the `compass`. */
export const bearingsFor = (grid: Grid, facing: true | 'compass'): readonly Bearing[] =>
  facing === 'compass' ? COMPASS : cornerNames(grid);

/** The corner that a bearing names, or else the next one clockwise. */
export function cornerToward(grid: Grid, bearing: Bearing): Corner {
  const corner = cornerNames(grid).indexOf(bearing);
  return corner >= 0 ? corner : cornerToward(grid, item(COMPASS, (COMPASS.indexOf(bearing) + 1) % COMPASS.length));
}

/** Clockwise from the top of the map. */
export const degreesOf = ({ layout }: Grid, corner: Corner): number =>
  ((layout.orientation === 'flat' ? 90 : 60) + 60 * corner) % 360;

/** A corner or a direction, so many sixths of a circle further clockwise. */
export const turned = (corner: Corner, sixths: number): Corner => (corner + sixths + 6) % 6;

/** Left, right and about, in sixths of a circle. */
export const TURNS = [-1, 1, 3];

export function turnsBetween(from: Corner, to: Corner): number {
  const gap = Math.abs(to - from);
  return Math.min(gap, 6 - gap);
}

/** The nearest facing that has a direction to its front. */
export function facingFor(facing: Corner, direction: number): Corner {
  const [left, right] = [direction, turned(direction, 1)];
  return turnsBetween(facing, left) < turnsBetween(facing, right) ? left : right;
}

/** From one hex to another, in axial coordinates. */
export interface Offset {
  readonly q: number;
  readonly r: number;
}

export const offsetOf = ({ q, r }: Grid, from: Hex, to: Hex): Offset => ({
  q: coordinate(q, to) - coordinate(q, from),
  r: coordinate(r, to) - coordinate(r, from),
});

export const shifted = (grid: Grid, hex: Hex, { q, r }: Offset): Hex =>
  grid.atAxial(coordinate(grid.q, hex) + q, coordinate(grid.r, hex) + r);

/** An offset turned a sixth of a circle, clockwise for 1. */
export const swung = ({ q, r }: Offset, way: 1 | -1): Offset => (way === 1 ? { q: -r, r: q + r } : { q: q + r, r: -q });

/** Twice the scalar product, which is whole. Of an offset with itself, it grows with its true length. */
export const dot = (a: Offset, b: Offset): number => 2 * a.q * b.q + a.q * b.r + a.r * b.q + 2 * a.r * b.r;

/** Three times each corner's offset from its hex's centre, so that it is whole. Side d joins corners d and d + 1. */
export const CORNERS = STEPS.map((after, corner): Offset => {
  const before = item(STEPS, turned(corner, -1));
  return { q: before.q + after.q, r: before.r + after.r };
});

/** How far an offset goes toward a corner. */
export const headway = (offset: Offset, corner: Corner): number =>
  dot(offset, CORNERS[corner] ?? item(CORNERS, corner));

/** Whether a hex lies within 60 degrees of a facing, the bounds included. Of the neighbours, two do. */
export function isAhead(grid: Grid, from: Hex, facing: Corner, to: Hex): boolean {
  return liesAhead(offsetOf(grid, from, to), facing);
}

export function liesAhead(offset: Offset, facing: Corner): boolean {
  const ahead = headway(offset, facing);
  return ahead >= headway(offset, turned(facing, 2)) && ahead >= headway(offset, turned(facing, -2));
}

/** The corner that points most nearly at a hex. Of two that do equally, the one nearer to a present facing. */
export function facingToward(grid: Grid, from: Hex, facing: Corner, to: Hex): Corner {
  const offset = offsetOf(grid, from, to);
  return lowest(DIRECTIONS, (corner) => turnsBetween(facing, corner) / 10 - headway(offset, corner)) ?? facing;
}

const DIRECTION_NAMES: typeof CORNER_NAMES = {
  pointy: ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'],
  flat: ['south-east', 'south', 'south-west', 'north-west', 'north', 'north-east'],
};

/** What a grid's directions are called, in their order. */
export const directionNames = ({ layout }: Grid): readonly Bearing[] => DIRECTION_NAMES[layout.orientation];

/** Where a hex's neighbour lies from it. */
export const bearingBetween = (grid: Grid, from: Hex, to: Hex): Bearing =>
  item(directionNames(grid), grid.directionTo(from, to));
