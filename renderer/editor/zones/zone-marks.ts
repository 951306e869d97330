import { SEPIA } from '../../../src/art/drawing/colours.ts';
import { type Bounds, shift } from '../../../src/art/drawing/geometry.ts';
import { penOf } from '../../../src/art/drawing/pen.ts';
import { inked, type Shape } from '../../../src/art/drawing/shapes.ts';
import type { Board } from '../../../src/board/board.ts';
import { middleOf } from '../../../src/scenario/edit/ground/clip.ts';
import { zoneAt } from '../../../src/scenario/edit/reading.ts';
import { CHOSEN, ERASING, LEGIBLE, rimOf, sitesIn, tag, washed } from '../ground/marks.ts';

/** The key of each zone, a dot on each hex that has none, and the borders if the map itself does not show them. */
export function drawZones(board: Board, chosen: string | null, region: Bounds, scale: number): Shape[] {
  const { ground, grid } = board;
  const sites = scale < LEGIBLE ? [] : sitesIn(board, region);
  const keys = new Set(sites.map(({ hex }) => zoneAt(ground, hex)));
  const zones = [...ground.zones].filter(([key]) => keys.has(key));
  const playsOnZones = board.scale === 'zones';
  const loose = sites.filter(({ hex }) => playsOnZones && ground.zones.size > 0 && zoneAt(ground, hex) === undefined);
  const size = Math.max(15, 10 / scale);
  return inked([
    ...(playsOnZones ? [] : zones.map(([, hexes]) => rimOf(board, hexes).shape({ stroke: SEPIA, width: 4 }))),
    penOf(loose, (pen, site) => pen.circle(site, 5)).shape({ fill: ERASING, alpha: 0.7 }),
    ...washed(rimOf(board, ground.zones.get(chosen ?? '') ?? []), CHOSEN, 0.18),
    ...zones.map(([key, hexes]) => tag(key, shift(grid.centre(middleOf(grid, hexes)), 0, -12), size, SEPIA)),
  ]);
}
