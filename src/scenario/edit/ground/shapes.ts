import { item, lowest } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import { dot, offsetOf } from '../../../board/facing.ts';
import { DIRECTIONS, type Grid, type Hex, NOWHERE } from '../../../board/grid.ts';
import { zoneAt } from '../reading.ts';

// The sets of hexes that tools work on.

export const neighboursOf = (grid: Grid, hex: Hex): Hex[] =>
  DIRECTIONS.map((direction) => grid.neighbour(hex, direction)).filter((next) => next !== NOWHERE);

/** What a round brush covers at some hexes, each hex once, those nearest to its middle first. Size 1 is one hex. */
export function brush(grid: Grid, hexes: Iterable<Hex>, size: number): Hex[] {
  const covered = new Set(hexes);
  covered.delete(NOWHERE);
  let rim = [...covered];
  for (let ring = 1; ring < size; ring++) {
    rim = rim.flatMap((hex) => neighboursOf(grid, hex).filter((next) => !covered.has(next) && covered.add(next)));
  }
  return [...covered];
}

/** The straightest chain of hexes from one to another, both included. */
export function line(grid: Grid, from: Hex, to: Hex): Hex[] {
  const whole = offsetOf(grid, from, to);
  const swerve = (hex: Hex) => {
    const part = offsetOf(grid, from, hex);
    return dot(part, part) * dot(whole, whole) - dot(part, whole) ** 2;
  };
  const chain = [from];
  for (let hex = from; hex !== to; chain.push(hex)) {
    const left = grid.distance(hex, to);
    const nearer = neighboursOf(grid, hex).filter((next) => grid.distance(next, to) < left);
    hex = lowest(nearer, swerve) ?? to;
  }
  return chain;
}

/** The hexes that a pointer was seen in, with the gaps between them filled. */
export const trail = (grid: Grid, hexes: readonly Hex[]): Hex[] =>
  hexes
    .filter((hex) => hex !== NOWHERE)
    .flatMap((hex, step, all) => (step === 0 ? [hex] : line(grid, item(all, step - 1), hex).slice(1)));

/** A way less the steps that were taken back, so that a drag can be corrected without letting go. */
export function unwound<T>(steps: readonly T[], same: (a: T, b: T) => boolean = Object.is): T[] {
  const kept: T[] = [];
  for (const step of steps) {
    if (kept.length > 1 && same(item(kept, kept.length - 2), step)) kept.pop();
    else kept.push(step);
  }
  return kept;
}

/** Whether the way is open from a hex to its neighbour in a direction. */
export type Joins = (from: Hex, to: Hex, direction: number) => boolean;

/** All that can be reached from a hex. */
export function spread(grid: Grid, start: Hex, joins: Joins): Hex[] {
  const reached = new Set([start]);
  for (const hex of reached) {
    for (const direction of DIRECTIONS) {
      const next = grid.neighbour(hex, direction);
      if (next !== NOWHERE && !reached.has(next) && joins(hex, next, direction)) reached.add(next);
    }
  }
  return [...reached];
}

/** Some hexes as the connected pieces that they make, in the order of their first hexes. */
export function piecesOf(grid: Grid, hexes: Iterable<Hex>, joins: Joins = () => true): Hex[][] {
  const left = new Set(hexes);
  const pieces: Hex[][] = [];
  for (const start of left) {
    const piece = spread(grid, start, (from, to, direction) => left.has(to) && joins(from, to, direction));
    for (const hex of piece) left.delete(hex);
    pieces.push(piece);
  }
  return pieces;
}

/** The stretch of like terrain, or of level ground, that a hex is in. */
export function flood({ grid, cells, elevation }: Ground, start: Hex, by: 'terrain' | 'elevation'): Hex[] {
  const first = cells[start];
  return spread(grid, start, (_, hex) =>
    by === 'terrain'
      ? cells[hex]?.terrain === first?.terrain && cells[hex]?.material === first?.material
      : elevation[hex] === elevation[start] && !cells[hex] === !first,
  );
}

/** The zones that some hexes are in, whole. A hex in no zone stands for itself. */
export const wholeZones = (ground: Ground, hexes: readonly Hex[]): Hex[] => [
  ...new Set(hexes.flatMap((hex) => ground.zones.get(zoneAt(ground, hex) ?? '') ?? [hex])),
];

/** The columns and rows between two opposite corners. */
export function rectangle(grid: Grid, from: Hex, to: Hex): Hex[] {
  const between = (a: number, b: number) => Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);
  const columns = between(grid.column(from), grid.column(to));
  return between(grid.row(from), grid.row(to)).flatMap((row) => columns.map((column) => grid.at(column, row)));
}

export const everyHex = (grid: Grid): Hex[] => Array.from({ length: grid.size }, (_, hex) => hex);
