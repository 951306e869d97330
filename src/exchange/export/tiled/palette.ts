import { INK, PAPER } from '../../../art/drawing/colours.ts';
import { shift, squareAbout } from '../../../art/drawing/geometry.ts';
import { Pen } from '../../../art/drawing/pen.ts';
import { clipped, placed, type Shape, text } from '../../../art/drawing/shapes.ts';
import { drawLand } from '../../../art/land/ground.ts';
import { Board, type Ground } from '../../../board/board.ts';
import { HEX_RADIUS } from '../../../board/grid.ts';
import { CELL_CODES } from '../../../board/map.ts';
import { groundOf } from '../../../board/read-map.ts';
import { nameOfCell } from '../../import/meaning.ts';
import type { TileSize } from '../../import/tiled/geometry.ts';
import { rasterise } from '../raster.ts';
import { Typesetter } from '../typesetter.ts';

/** A tile of the exported tileset, with the one property that says what it is. */
export type Swatch = { terrain: string; code: string } | { elevation: number };

const COLUMNS = 10;
/** Heights that are in the tileset even if the map has none of them, so that they can be painted. */
const USUAL_HEIGHTS = [-2, -1, 1, 2, 3, 4, 5];

/** About a pixel to a map unit, in the even numbers that Tiled wants. */
export const tileSizeFor = ({ grid }: Ground): TileSize =>
  grid.layout.orientation === 'flat'
    ? { width: 80, height: 70, side: HEX_RADIUS }
    : { width: 70, height: 80, side: HEX_RADIUS };

export function swatchesFor({ elevation }: Ground): Swatch[] {
  const heights = [...new Set([...USUAL_HEIGHTS, ...elevation])].filter(Boolean).sort((a, b) => a - b);
  return [
    ...[...CELL_CODES].map(([code, cell]) => ({ terrain: nameOfCell(cell), code })),
    ...heights.map((elevation) => ({ elevation })),
  ];
}

/** One hex in the map's own art, centred on 0,0. A crossing has a river to cross. */
function drawTerrain(code: string, { grid, scenery }: Ground): Shape[] {
  const isCrossing = code === 'br' || code === 'fd';
  const beside = isCrossing ? 'wa' : code === 'hi' || code === 'bk' ? '..' : code;
  const rows = [`${beside} ${beside} ${beside}`, isCrossing ? `.. ${code} ..` : `${beside} ${code} ${beside}`];
  const terrain = [0, 1, 0].map((row) => rows[row] ?? '');
  const board = new Board(
    groundOf({ orientation: grid.layout.orientation, shifted: 'odd', scenery, terrain }),
    'hexes',
  );
  const middle = board.grid.at(1, 1);
  const { x, y } = board.grid.centre(middle);
  // A little larger than the hex, so that no gap shows between two tiles.
  const corners = board.grid.corners(middle).map((corner) => shift(corner, (corner.x - x) / 40, (corner.y - y) / 40));
  return [
    placed([clipped(drawLand(board, squareAbout({ x, y }, HEX_RADIUS)), new Pen().polygon(corners))], { x: -x, y: -y }),
  ];
}

/** The tileset's picture. */
export async function sheetOf(swatches: readonly Swatch[], ground: Ground) {
  const tile = tileSizeFor(ground);
  const size = { width: COLUMNS * tile.width, height: Math.ceil(swatches.length / COLUMNS) * tile.height };
  const box = new Pen().box({
    left: -tile.width / 2,
    top: -tile.height / 2,
    right: tile.width / 2,
    bottom: tile.height / 2,
  });
  const shapes = swatches.map((swatch, index) => {
    const face =
      'code' in swatch
        ? drawTerrain(swatch.code, ground)
        : [text(String(swatch.elevation), { x: 0, y: -20 }, { font: 'figure', size: 17, fill: INK, halo: PAPER })];
    const at = { x: ((index % COLUMNS) + 0.5) * tile.width, y: (Math.floor(index / COLUMNS) + 0.5) * tile.height };
    return placed([clipped(face, box)], at);
  });
  const png = await rasterise(
    () => shapes,
    { left: 0, top: 0, right: size.width, bottom: size.height },
    size,
    new Typesetter(),
  );
  return { ...size, columns: COLUMNS, png };
}
