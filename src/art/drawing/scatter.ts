import { item } from '../../board/basics.ts';
import type { Point } from '../../board/grid.ts';
import { polar, shift, TURN, times } from './geometry.ts';

/** A number from 0 up to 1 that depends only on the place and the salt, so that a map always looks the same. */
export function noise({ x, y }: Point, salt = 0): number {
  // The odd offset keeps the lattice's own points away from where rounding could go either way.
  let hash = Math.imul(Math.floor(x + 0.137), 0x27d4eb2d) ^ Math.imul(Math.floor(y + 0.137) + 7919, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const vary = (at: Point, salt: number, least: number, most: number): number =>
  least + noise(at, salt) * (most - least);

export const oneOf = <T>(options: readonly T[], at: Point, salt = 0): T =>
  item(options, Math.floor(noise(at, salt) * options.length));

export function jitter(point: Point, most: number, salt = 0): Point {
  return shift(point, vary(point, salt + 101, -most, most), vary(point, salt + 202, -most, most));
}

const GOLDEN_ANGLE = 2.39996;

/** Points spread evenly, but not regularly, over a disc. */
export function scatter(centre: Point, count: number, radius: number, salt = 0): Point[] {
  const start = noise(centre, salt) * TURN;
  const slack = (0.3 * radius) / Math.sqrt(count);
  return times(count, (index) =>
    jitter(polar(centre, start + index * GOLDEN_ANGLE, radius * Math.sqrt((index + 0.5) / count)), slack, salt),
  );
}

/** The corners of an uneven round figure. */
export function lump(centre: Point, radius: number, corners: number, salt = 0): Point[] {
  const start = noise(centre, salt) * TURN;
  return times(corners, (index) =>
    polar(centre, start + (index * TURN) / corners, radius * vary(centre, salt + index + 1, 0.72, 1.2)),
  );
}
