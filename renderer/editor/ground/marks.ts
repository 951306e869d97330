import { GOLD, INK, PAPER, RED } from '../../../src/art/drawing/colours.ts';
import { around, type Bounds, grown, shift } from '../../../src/art/drawing/geometry.ts';
import { Pen, penOf } from '../../../src/art/drawing/pen.ts';
import { type Shape, text } from '../../../src/art/drawing/shapes.ts';
import { Lattice, type Site } from '../../../src/art/land/lattice.ts';
import { borders, loopsPen } from '../../../src/art/land/outline.ts';
import { cached } from '../../../src/board/basics.ts';
import type { Board } from '../../../src/board/board.ts';
import { HEX_RADIUS, type Hex, NOWHERE, type Point } from '../../../src/board/grid.ts';
import type { Hexside } from '../../../src/scenario/edit/ground/corners.ts';

// What the tools of the ground and the zones draw over the map.

export const [ADDING, ERASING, CHOSEN] = [GOLD, RED, '#1768b8'];

/** The fewest CSS pixels to a map unit at which lettering in a hex can be read. */
export const LEGIBLE = 0.3;

const rims = new WeakMap<readonly Hex[], Pen>();

/** Round some hexes. It is traced once for a list, however long. */
export const rimOf = (board: Board, hexes: readonly Hex[]): Pen =>
  cached(rims, hexes, () => {
    const lattice = new Lattice(board);
    const sites = hexes.filter((hex) => hex < board.grid.size).map((hex) => lattice.of(hex));
    return loopsPen(borders(lattice, sites));
  });

export const washed = (rim: Pen, colour: string, alpha = 0.35): Shape[] => [
  rim.shape({ fill: colour, alpha }),
  rim.shape({ stroke: PAPER, width: 6, alpha: 0.9 }),
  rim.shape({ stroke: colour === ERASING || colour === CHOSEN ? colour : INK, width: 3 }),
];

export const ruled = (lines: Pen, colour: string): Shape[] => [
  lines.shape({ stroke: INK, width: 10, alpha: 0.8 }),
  lines.shape({ stroke: colour, width: 6 }),
];

export function struck({ grid }: Board, sides: readonly Hexside[], colour: string): Shape[] {
  const lines = penOf(sides, (pen, side) => {
    const corners = grid.corners(Math.floor(side / 6));
    pen.line(around(corners, side % 6), around(corners, (side % 6) + 1));
  });
  return ruled(lines, colour);
}

export const pin = (at: Point): Shape => new Pen().circle(at, 7).shape({ fill: PAPER, stroke: INK, width: 3 });

export const tag = (words: string, at: Point, size: number, fill = INK): Shape =>
  text(words, at, { font: 'label', size, fill, halo: PAPER, maxWidth: size * 9 });

/** The hexes in or near a region, holes left out. */
export const sitesIn = (board: Board, region: Bounds): Site[] =>
  new Lattice(board).within(grown(region, 2 * HEX_RADIUS)).filter(({ hex }) => board.spaceOf(hex) !== NOWHERE);

/** Every height but 0, in the lower half of its hex. */
export function drawHeights(board: Board, region: Bounds, scale: number): Shape[] {
  const { elevation } = board.ground;
  if (scale < LEGIBLE) return [];
  const size = Math.max(22, 10 / scale);
  return sitesIn(board, region).flatMap((site) => {
    const height = elevation[site.hex] ?? 0;
    const lettering = { font: 'figure', size, fill: height > 0 ? '#7a3410' : CHOSEN, halo: PAPER } as const;
    return height === 0 ? [] : text(String(height).replace('-', '−'), shift(site, 0, 4), lettering);
  });
}
