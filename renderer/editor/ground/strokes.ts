import { signal } from '@preact/signals';
import { distance } from '../../../src/art/drawing/geometry.ts';
import { item, lowest } from '../../../src/board/basics.ts';
import type { Ground } from '../../../src/board/board.ts';
import { type Grid, type Hex, NOWHERE } from '../../../src/board/grid.ts';
import type { Edit } from '../../../src/scenario/edit/draft.ts';
import { brush, flood, line, rectangle, trail, wholeZones } from '../../../src/scenario/edit/ground/shapes.ts';
import type { Drag, Spot } from '../../map/types.ts';
import type { Bench } from '../bench.ts';
import type { Tool } from '../hand.ts';
import { rimOf, washed } from './marks.ts';

export type Nib = 'brush' | 'line' | 'fill' | 'zone' | 'box';

/** How a stroke picks its hexes. `by` is what a fill follows. */
export interface Reach {
  nib: Nib;
  size: number;
  by?: 'terrain' | 'elevation';
}

export const BRUSH_SIZES = [1, 2, 3, 5];
export const brushSize = signal(1);

/** The hex at a spot, or the nearest on the edge of the grid. */
export function hexNear(grid: Grid, { hex, point }: Spot): Hex {
  if (hex !== NOWHERE) return hex;
  const [columns, rows] = [grid.layout.columns - 1, grid.layout.rows - 1];
  const [first, right, foot, last] = [0, grid.at(columns, 0), grid.at(0, rows), grid.at(columns, rows)];
  const edges = [
    rectangle(grid, first, right),
    rectangle(grid, first, foot),
    rectangle(grid, right, last),
    rectangle(grid, foot, last),
  ];
  return lowest(edges.flat(), (one) => distance(grid.centre(one), point)) ?? 0;
}

let lastFill: { ground: Ground; by: string; hexes: Hex[] } | undefined;

/** The same list while the pointer stays within it, since it may be most of the map. */
function filled(ground: Ground, hex: Hex, by: NonNullable<Reach['by']>): Hex[] {
  if (lastFill?.ground !== ground || lastFill.by !== by || !lastFill.hexes.includes(hex))
    lastFill = { ground, by, hexes: flood(ground, hex, by) };
  return lastFill.hexes;
}

/** `runs` are the hexes that the pointer was seen in, a list for each time that it was on the map. */
function covered(ground: Ground, runs: readonly (readonly Hex[])[], { nib, size, by = 'terrain' }: Reach): Hex[] {
  const { grid } = ground;
  const seen = runs.flat();
  const [first, last] = [item(seen, 0), item(seen, seen.length - 1)];
  if (nib === 'fill') return filled(ground, first, by);
  if (nib === 'box') return rectangle(grid, first, last);
  const way = nib === 'line' ? line(grid, first, last) : runs.flatMap((run) => trail(grid, run));
  return nib === 'zone' ? wholeZones(ground, way) : brush(grid, way, size);
}

/** Follows a drag, and tells what it covers on the ground as it was: at its start, at each new hex, and at its end. */
export function sweep(
  bench: Bench,
  start: Spot,
  reach: Reach,
  tell: (hexes: Hex[], ended: boolean) => void,
): Drag | undefined {
  if (start.hex === NOWHERE) return undefined;
  const { ground } = bench.board.peek();
  const runs = [[start.hex]];
  let outside = false;
  const reaches = (spot: Spot) => {
    const isFree = reach.nib === 'brush' || reach.nib === 'zone';
    if (reach.nib === 'fill' || (isFree && outside && spot.hex === NOWHERE)) return false;
    if (isFree && outside) runs.push([]);
    outside = spot.hex === NOWHERE;
    const [run, hex] = [item(runs, runs.length - 1), hexNear(ground.grid, spot)];
    return run.at(-1) !== hex && run.push(hex) > 0;
  };
  tell(covered(ground, runs, reach), false);
  return {
    move: (spot) => reaches(spot) && tell(covered(ground, runs, reach), false),
    release(spot) {
      reaches(spot);
      tell(covered(ground, runs, reach), true);
    },
  };
}

/** What a click would cover. */
export const coveredAt = (bench: Bench, { hex }: Spot, reach: Reach): Hex[] =>
  hex === NOWHERE || hex >= bench.board.value.grid.size ? [] : covered(bench.board.value.ground, [[hex]], reach);

export interface Painting {
  hint: string;
  reach: Reach;
  /** Of the preview. */
  colour(spot: Spot): string;
  /** The edit that a stroke from that spot makes of its hexes. */
  begin(spot: Spot): (hexes: Hex[]) => Edit;
  /** Those of the hexes under the pointer that would be changed; by default, all. */
  takes?(hexes: Hex[], spot: Spot): Hex[];
}

/** A tool whose stroke is shown as it goes, and made in one edit. */
export function paintingTool(bench: Bench, { hint, reach, colour, begin, takes = (hexes) => hexes }: Painting): Tool {
  return {
    hint,
    press(spot) {
      if (spot.hex === NOWHERE) return undefined;
      const editOf = begin(spot);
      let dry = new Set<Hex>();
      return sweep(bench, spot, reach, (hexes, ended) => {
        if (ended) return bench.edit(editOf(hexes));
        const wet = rimOf(bench.board.peek(), dry.size > 0 ? hexes.filter((hex) => !dry.has(hex)) : hexes);
        const drying: Edit = (draft) => {
          dry = new Set(hexes);
          return editOf(hexes)(draft);
        };
        bench.attemptAtRest(drying, [wet.shape({ fill: colour(spot), alpha: 0.75 })]);
      });
    },
    preview: (spot) => washed(rimOf(bench.board.value, takes(coveredAt(bench, spot, reach), spot)), colour(spot)),
  };
}
