import type { Board } from '../../board/board.ts';
import { HEX_RADIUS } from '../../board/grid.ts';
import { PALETTES, PAPER } from '../drawing/colours.ts';
import { boundsOf, grown, times } from '../drawing/geometry.ts';
import { penOf } from '../drawing/pen.ts';
import type { Shape } from '../drawing/shapes.ts';
import { margin } from './sheet.ts';
import { groupBy } from './survey.ts';

/** A map whose hexes are a few pixels each, quickly: a stripe for each run of one terrain along a row, and the roads. */
export function drawRoughly(board: Board): Shape[] {
  const { grid, cells, roads, scenery } = board.ground;
  const terrainAt = (hex: number) => cells[hex]?.terrain;
  const starts = times(grid.size, (hex) => hex).filter(
    (hex) => grid.column(hex) === 0 || terrainAt(hex) !== terrainAt(hex - 1),
  );
  const runs = starts.map((first, index) => ({ first, last: (starts[index + 1] ?? grid.size) - 1 }));
  const stripes = [...groupBy(runs, ({ first }) => terrainAt(first))].map(([terrain, some]) =>
    penOf(some, (pen, { first, last }) =>
      pen.box(grown(boundsOf([grid.centre(first), grid.centre(last)]), HEX_RADIUS)),
    ).shape({
      fill: terrain ? PALETTES[scenery].wash[terrain] : PAPER,
    }),
  );
  const ways = penOf(roads, (pen, { path }) => pen.line(...path.map((hex) => grid.centre(hex))));
  const { under, over } = margin(board);
  return [under, ...stripes, ways.shape({ stroke: PAPER, width: HEX_RADIUS * 0.7 }), ...over];
}
