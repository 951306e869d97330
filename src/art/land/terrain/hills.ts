import { cached, item } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import type { Point } from '../../../board/grid.ts';
import { blend, lighter, SEPIA } from '../../drawing/colours.ts';
import { clamp, times } from '../../drawing/geometry.ts';
import { jitter, vary } from '../../drawing/scatter.ts';
import { placed, type Shape } from '../../drawing/shapes.ts';
import { Heights } from '../heights.ts';
import type { Site } from '../lattice.ts';
import { loopsPen, shores } from '../outline.ts';
import type { Painter, Survey } from '../survey.ts';
import { hachures } from './relief.ts';

const MOST_LEVELS = 8;
const HILL_RINGS = 13;
const CONTOUR = '#8d5c28';

const levels = new WeakMap<Ground, number[]>();

/** One step up, lit from the north-west. */
function terrace(loops: readonly Point[][], fill: string, rise: number): Shape[] {
  const edge = loopsPen(loops);
  return [
    placed([edge.shape({ fill: '#fffbe6', alpha: 0.4 })], { x: -rise, y: -rise }),
    placed([edge.shape({ fill: SEPIA, alpha: 0.1 })], { x: rise * 2.2, y: rise * 2.4 }),
    placed([edge.shape({ fill: SEPIA, alpha: 0.17 })], { x: rise, y: rise * 1.1 }),
    edge.shape({ fill, stroke: blend(fill, CONTOUR, 0.7), width: 0.9 }),
  ];
}

/** The elevations above the lowest that get a contour, thinned out if there are many. */
function levelsOf({ elevation, cells }: Ground): number[] {
  const heights = [...new Set(elevation.filter((_, hex) => cells[hex]))].sort((a, b) => a - b).slice(1);
  const stride = Math.ceil(heights.length / MOST_LEVELS);
  return heights.filter((_, index) => index % stride === 0);
}

/** The map's elevations: tints to go under the terrain, and lines to go over its washes. */
export function contours({ board: { ground, scale }, lattice, palette, sites }: Survey): {
  tints: Shape[];
  lines: Shape[];
} {
  const rings = cached(levels, ground, () => levelsOf(ground)).map((level, index) => {
    const above = sites.filter(({ nearest }) => item(ground.elevation, nearest) >= level);
    return shores(lattice, above, 3 - index * 2);
  });
  const tint = (index: number) =>
    blend(palette.wash.open, palette.heights, (index + 1) * Math.min(0.2, 0.65 / rings.length));
  // A map of single hexes is seen from farther off, where a line alone does not tell uphill from down.
  const slopes = scale === 'hexes' ? rings.map((ring) => hachures(ring, 19, blend(palette.heights, CONTOUR, 0.6))) : [];
  return {
    tints: rings.flatMap((ring, index) => terrace(ring, tint(index), 2.6)),
    lines: [...slopes, ...rings.map((ring) => loopsPen(ring).shape({ stroke: CONTOUR, width: 1.4, alpha: 0.7 }))],
  };
}

/** Form lines that close in on the summits; a higher hill gets more of them. */
export const hill: Painter = (sites, { palette, board, lattice }) => {
  const isHill = ({ nearest }: Site) => board.ground.cells[nearest]?.terrain === 'hill';
  const heights = new Heights();
  for (const site of sites) {
    const elevation = clamp(item(board.ground.elevation, site.nearest), 1, 4);
    const core = lattice.neighbours(site).every(isHill) ? 0.75 : 0;
    heights.heap(jitter(site, 7), vary(site, 5, 0.95, 1.35) + (elevation - 1) * 0.15 + core);
  }
  const [foot, summit] = [blend(palette.wash.hill, palette.heights, 0.22), lighter(palette.wash.hill, 0.5)];
  return times(HILL_RINGS, (ring) =>
    terrace(heights.contour(0.72 + ring * 0.21), blend(foot, summit, Math.min(1, ring / 8)), 1.7),
  ).flat();
};
