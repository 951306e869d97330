import { around } from '../../../art/drawing/geometry.ts';
import { item } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import type { Point } from '../../../board/grid.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { nameOfCell } from '../../import/meaning.ts';
import { pixelsOn } from '../../import/tiled/geometry.ts';
import { ORIGINAL } from '../../import/tiled/map.ts';
import { sheetOf, swatchesFor, tileSizeFor } from './palette.ts';

const property = (name: string, value: string | number) => ({
  name,
  type: typeof value === 'number' ? 'int' : 'string',
  value,
});

/** Roads run from the middle of one hex to the next, and hexsides from corner to corner. */
function linesOn({ grid, roads, edges }: Ground) {
  const hexsides = [...edges].flatMap(([side, kind]) => {
    const [corners, direction] = [grid.corners(Math.floor(side / 6)), side % 6];
    // Each is listed from both of its hexes.
    return direction < 3 ? [{ kind, points: [around(corners, direction), around(corners, direction + 1)] }] : [];
  });
  return {
    Roads: roads.map(({ kind, path }) => ({ kind, points: path.map((hex) => grid.centre(hex)) })),
    Hexsides: hexsides,
  };
}

const LINE_COLOURS: Record<string, string> = { Roads: '#a8552b', Hexsides: '#1f6f5c' };

/** A scenario's ground as Tiled's JSON has it, and the picture of its tileset, which it names as `image`. */
export async function tiledDocument({ file, setup }: Scenario, image: string) {
  const { ground } = setup.board;
  const { columns: width, rows: height, orientation, shifted } = ground.grid.layout;
  const [size, swatches] = [tileSizeFor(ground), swatchesFor(ground)];
  const sheet = await sheetOf(swatches, ground);
  const gids = new Map(swatches.map((swatch, id) => ['code' in swatch ? swatch.terrain : swatch.elevation, id + 1]));
  const tiles = {
    Terrain: ground.cells.map((cell) => (cell && gids.get(nameOfCell(cell))) ?? 0),
    Elevation: ground.cells.map((cell, hex) => (cell && gids.get(item(ground.elevation, hex))) ?? 0),
  };
  const { toPixels } = pixelsOn(ground.grid, size);
  const rounded = (point: Point) => ({ x: Math.round(toPixels(point).x), y: Math.round(toPixels(point).y) });
  let [layers, objects] = [0, 0];
  const layer = (name: string) => ({ id: ++layers, name, x: 0, y: 0, opacity: 1, visible: true });
  const tileLayers = Object.entries(tiles).map(([name, data]) => ({ ...layer(name), width, height, data }));
  const objectLayers = Object.entries(linesOn(ground)).map(([name, lines]) => ({
    ...layer(name),
    color: LINE_COLOURS[name],
    objects: lines.map(({ kind, points }) => {
      const { x, y } = rounded(item(points, 0));
      const polyline = points.map(rounded).map((point) => ({ x: point.x - x, y: point.y - y }));
      return { id: ++objects, type: kind as string, x, y, polyline };
    }),
  }));
  // Traps are a side's secret.
  const { underlay, elevation, roads, edges, obstacles, ...rest } = file.map;
  const original = { ...rest, obstacles: obstacles?.filter(({ kind }) => kind !== 'traps') };
  const tilesize = { tilewidth: size.width, tileheight: size.height };
  return {
    png: sheet.png,
    head: {
      version: '1.8',
      orientation: 'hexagonal',
      renderorder: 'right-down',
      ...{ width, height, ...tilesize, hexsidelength: size.side },
      ...{ staggeraxis: orientation === 'flat' ? 'x' : 'y', staggerindex: shifted },
      ...{ nextlayerid: layers + 1, nextobjectid: objects + 1 },
    },
    properties: [property(ORIGINAL, JSON.stringify(original))],
    tileset: {
      firstgid: 1,
      name: 'sandtable',
      ...tilesize,
      tilecount: (sheet.height / size.height) * sheet.columns,
      columns: sheet.columns,
    },
    picture: { source: image, width: sheet.width, height: sheet.height },
    tiles: swatches.map((swatch, id) => ({
      id,
      properties: ['code' in swatch ? property('terrain', swatch.terrain) : property('elevation', swatch.elevation)],
    })),
    tileLayers,
    objectLayers,
  };
}
