import { bearing, between, distance, polar, TURN, times } from '../../art/drawing/geometry.ts';
import { item } from '../../board/basics.ts';
import { type Grid, HEX_RADIUS, type Hex, type Point } from '../../board/grid.ts';
import { EDGES, type GameMap, ROADS } from '../../board/map.ts';
import { stretchesOf } from '../../scenario/edit/ground/roads.ts';
import type { Source } from './source.ts';

// Roads and hexsides from lines that were drawn over a map.

/** Longer than the largest map is from corner to corner. */
const LONGEST = 1000 * HEX_RADIUS;

/** Points along each stretch of a line, about so far apart, with the way that the line runs there. */
const along = (points: readonly Point[], step: number) =>
  points.slice(1).flatMap((to, index) => {
    const from = item(points, index);
    const count = Math.max(1, Math.round(Math.min(LONGEST, distance(from, to)) / step));
    return times(count, (part) => ({ ...between(from, to, (part + 0.5) / count), angle: bearing(from, to) }));
  });

const touch = (grid: Grid, isLand: (hex: Hex) => boolean, a: Hex, b: Hex) =>
  isLand(a) && isLand(b) && grid.distance(a, b) === 1;

/** A road runs through each hex that its line does. */
export function drawnRoads({ grid, lines = [] }: Source, isLand: (hex: Hex) => boolean) {
  return ROADS.flatMap((kind) =>
    lines
      .filter((line) => line.kind === kind)
      .flatMap(({ points }) => {
        const passed = [...points.slice(0, 1), ...along(points, HEX_RADIUS * 0.85), ...points.slice(-1)];
        const hexes = passed.map((point) => grid.atPoint(point)).filter((hex, step, all) => hex !== all[step - 1]);
        return stretchesOf(hexes, (from, to) => !touch(grid, isLand, from, to)).map((path) => ({ kind, path }));
      }),
  );
}

/** A hexside is lined where a line runs between its two hexes. */
export function drawnEdges({ grid, lines = [] }: Source, isLand: (hex: Hex) => boolean): NonNullable<GameMap['edges']> {
  return EDGES.flatMap((kind) => {
    const spots = lines.flatMap((line) => (line.kind === kind ? along(line.points, HEX_RADIUS) : []));
    const pairs = spots.flatMap((spot) => {
      const hand = (turn: number) => grid.atPoint(polar(spot, spot.angle + turn, HEX_RADIUS / 2));
      const pair = [hand(TURN / 4), hand(-TURN / 4)].sort((a, b) => a - b);
      return touch(grid, isLand, item(pair, 0), item(pair, 1)) ? pair.map((hex) => grid.label(hex)).join('/') : [];
    });
    return pairs.length > 0 ? [{ kind, between: [...new Set(pairs)].join(' ') }] : [];
  });
}
