import { HEX_WIDTH } from '../../../art/land/lattice.ts';
import { type Grid, HEX_RADIUS, type Point } from '../../../board/grid.ts';

/** A tile's size in pixels, and the length of its two straight sides. Tiled's hexes need not be regular. */
export interface TileSize {
  width: number;
  height: number;
  side: number;
}

/** Turns Tiled's pixels, counted from the top left corner of a grid, into map units, and back. */
export function pixelsOn(grid: Grid, { width, height, side }: TileSize) {
  const { orientation, shifted } = grid.layout;
  const isFlat = orientation === 'flat';
  const step = isFlat ? { x: (width + side) / 2, y: height } : { x: width, y: (height + side) / 2 };
  const pitch = isFlat ? { x: HEX_RADIUS * 1.5, y: HEX_WIDTH } : { x: HEX_WIDTH, y: HEX_RADIUS * 1.5 };
  const pushed = shifted === 'even' ? 1 : 0.5;
  const first = { x: width * (isFlat ? 0.5 : pushed), y: height * (isFlat ? pushed : 0.5) };
  return {
    /** From one column and one row to the next. */
    step,
    toUnits: ({ x, y }: Point): Point => ({
      x: ((x - first.x) * pitch.x) / step.x,
      y: ((y - first.y) * pitch.y) / step.y,
    }),
    toPixels: ({ x, y }: Point): Point => ({
      x: first.x + (x * step.x) / pitch.x,
      y: first.y + (y * step.y) / pitch.y,
    }),
  };
}
