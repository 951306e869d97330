import { item, lowest, oncePer } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { COMPASS, type Offset, offsetOf } from '../../board/facing.ts';
import { DIRECTIONS, type Grid, STEPS } from '../../board/grid.ts';
import type { Model } from './unit.ts';

/** One of the eight points of the compass, from 0 for north, clockwise. */
export type Heading = number;
const HEADINGS: readonly Heading[] = [...COMPASS.keys()];

export const headingOf = ({ heading, side }: Model): Heading =>
  COMPASS.indexOf(heading ?? (side === 0 ? 'east' : 'west'));

export const veered = (heading: Heading, eighths: number): Heading => (heading + eighths + 8) % 8;
export const degreesOf = (heading: Heading): number => heading * 45;

/** The shorter turn from one heading to another, in eighths clockwise. */
export const eighthsBetween = (from: Heading, to: Heading): number => ((to - from + 12) % 8) - 4;

const ROOT_3 = Math.sqrt(3);
const EAST = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTH = [-1, -1, 0, 1, 1, 1, 0, -1];

/** How far an offset lies ahead of a heading, and to its right, on the true table. */
function bearingOf({ layout }: Grid, heading: Heading, { q, r }: Offset) {
  const isPointy = layout.orientation === 'pointy';
  const [x, y] = isPointy ? [ROOT_3 * (2 * q + r), 3 * r] : [3 * q, ROOT_3 * (2 * r + q)];
  const [east, south] = [item(EAST, heading), item(SOUTH, heading)];
  return { ahead: x * east + y * south, right: y * east - x * south };
}

/** Whether a hex lies within 45 degrees of a heading, the bounds included. */
export function isInArc(grid: Grid, from: Space, heading: Heading, to: Space): boolean {
  const { ahead, right } = bearingOf(grid, heading, offsetOf(grid, from, to));
  return ahead >= Math.abs(right);
}

export const isAhead = (grid: Grid, from: Space, heading: Heading, to: Space): boolean =>
  bearingOf(grid, heading, offsetOf(grid, from, to)).ahead > 0;

/** The heading that points most nearly at a hex. */
export function headingToward(grid: Grid, from: Space, to: Space): Heading {
  const offset = offsetOf(grid, from, to);
  return lowest(HEADINGS, (one) => -bearingOf(grid, one, offset).ahead / (one % 2 === 0 ? 1 : Math.SQRT2)) ?? 0;
}

export const FACES = ['front', 'side', 'rear'] as const;
export type Face = (typeof FACES)[number];

/** The side of a vehicle that something strikes. What comes from above or below meets armour as thin as the rear's. */
export function faceStruck(grid: Grid, at: Space, heading: Heading, from: Space | null): Face {
  if (from === null || from === at || isInArc(grid, at, veered(heading, 4), from)) return 'rear';
  return isInArc(grid, at, heading, from) ? 'front' : 'side';
}

/** For each heading, the two directions that lie nearest to it, the one on its right first, with how far each strays. */
const forksOf = oncePer((grid: Grid) =>
  HEADINGS.map((heading) =>
    DIRECTIONS.map((direction) => ({ direction, ...bearingOf(grid, heading, item(STEPS, direction)) }))
      .sort((a, b) => b.ahead - a.ahead)
      .slice(0, 2)
      .sort((a, b) => b.right - a.right),
  ),
);

/** Less than any real difference between two hexes' distances from a line. */
const HAIR = 1e-6;

/**
 * The hexes that keep closest to a true line, for as long as `mayEnter` allows. Where the line runs along a hexside,
 * either hex will do.
 */
export function lineFrom(
  grid: Grid,
  start: Space,
  heading: Heading,
  most: number,
  mayEnter: (from: Space, to: Space) => boolean,
): Space[] {
  const forks = item(forksOf(grid), heading);
  const path: Space[] = [];
  for (let [at, stray] = [start, 0]; path.length < most; path.push(at)) {
    const [from, off] = [at, stray];
    const least = Math.min(Math.abs(off + item(forks, 0).right), Math.abs(off + item(forks, 1).right));
    const fork = forks.find(
      ({ direction, right }) => Math.abs(off + right) < least + HAIR && mayEnter(from, grid.neighbour(from, direction)),
    );
    if (!fork) break;
    [at, stray] = [grid.neighbour(from, fork.direction), off + fork.right];
  }
  return path;
}
