import { distance, frame, radians } from '../../../art/drawing/geometry.ts';
import { Grid, HEX_RADIUS, type Layout, type Point } from '../../../board/grid.ts';
import { EDGES, type GameMap, ROADS } from '../../../board/map.ts';
import { Problems, quoted, remark, unknownWord } from '../../../board/problems.ts';
import { readMap } from '../../../board/read-map.ts';
import { FileError } from '../../../scenario/files/findings.ts';
import { parseDocument } from '../../../scenario/files/json.ts';
import { mapSchema } from '../../../scenario/schema.ts';
import { type Source, type SourceHex, tileMaker } from '../source.ts';
import { pixelsOn } from './geometry.ts';
import { declaredIn, type Extent, layersIn, patchesIn } from './layers.ts';
import { JsonNode, type Node, parseNode } from './node.ts';
import { Tilesets } from './tilesets.ts';

/** The property in which an export keeps what Tiled has no place for. */
export const ORIGINAL = 'sandtable';

/** In hexsides: more than enough to line and pave the whole of the largest map. */
const MOST_DRAWN = 1_000_000;

/** A longer file has its sizes checked before its tiles are read. */
const LONG_TEXT = 1_000_000;

export const looksLikeTiled = (text: string): boolean => /^\s*([<{]|\/[/*])/.test(text);

function checkHexagonal(map: Node): void {
  if (map.text('format')?.trim().toLowerCase().startsWith('sandtable-')) throw map.error(remark('import.ours'));
  if (map.kind !== 'map') throw map.error(remark(map.kind === 'tileset' ? 'tiled.isTileset' : 'import.foreign'));
  const orientation = map.keyword('orientation', 'orthogonal');
  if (orientation !== 'hexagonal')
    throw map.error(remark('tiled.notHexagonal', { orientation: orientation.slice(0, 40) }), 'orientation');
}

function layoutOf(map: Node, { x, y, width, height }: Extent): Layout {
  const isSecond = (name: string, usual: string, other: string) => {
    const word = map.keyword(name, usual);
    if (word === usual || word === other) return word === other;
    throw map.error(remark('shape.notOneOf', { known: `${usual}, ${other}`, found: `${name}=${quoted(word)}` }), name);
  };
  const isFlat = isSecond('staggeraxis', 'y', 'x');
  // Counting from an odd line makes the odd ones even.
  const isEven = isSecond('staggerindex', 'odd', 'even') !== Boolean((isFlat ? x : y) & 1);
  return { columns: width, rows: height, orientation: isFlat ? 'flat' : 'pointy', shifted: isEven ? 'even' : 'odd' };
}

function pointsOf(object: Node): Point[] {
  if (object instanceof JsonNode)
    return object.all([], 'polyline').map((at) => ({ x: at.number('x'), y: at.number('y') }));
  const pairs =
    object.all(['polyline'], '')[0]?.text('points')?.replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(',').map(Number)).map(([x = 0, y = 0]) => ({ x, y }));
}

const LINES = [...ROADS, ...EDGES];

/** The polylines whose class is a kind of road or of hexside. Any other class is added to the `strange`. */
function linesOn(map: Node, grid: Grid, corner: Extent, strange: Set<string>): NonNullable<Source['lines']> {
  const size = { width: map.number('tilewidth'), height: map.number('tileheight'), side: map.number('hexsidelength') };
  const { step, toUnits } = pixelsOn(grid, size);
  let drawn = 0;
  return layersIn(map).flatMap(({ node }) =>
    node.all(['object'], 'objects').flatMap((object) => {
      const called = object.keyword('class') || object.keyword('type');
      const kind = LINES.find((one) => one === called);
      if (!kind && called && pointsOf(object).length > 0) strange.add(called);
      if (!kind) return [];
      const origin = { x: object.number('x') - corner.x * step.x, y: object.number('y') - corner.y * step.y };
      const place = frame(origin, radians(object.number('rotation')));
      const points = pointsOf(object).map(({ x, y }) => toUnits(place(x, y)));
      for (const [index, point] of points.entries()) drawn += distance(point, points[index - 1] ?? point) / HEX_RADIUS;
      if (!(drawn <= MOST_DRAWN)) throw object.error(remark('tiled.line'));
      return [{ kind, points }];
    }),
  );
}

/** Undefined if it is damaged, or no longer fits the map. */
function originalIn(written: string, { layout }: Grid): GameMap | undefined {
  try {
    const map = mapSchema
      .omit({ underlay: true, elevation: true, roads: true, edges: true })
      .safeParse(parseDocument('', written).value).data;
    const problems = new Problems();
    const ground = map && readMap(map, problems);
    return !problems.hasErrors && JSON.stringify(ground?.grid.layout) === JSON.stringify(layout) ? map : undefined;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** A map less its lists of tiles, line for line. Millions of them take seconds to parse. */
const withoutTiles = (text: string) =>
  text
    .replace(/<tile( gid="\d+")? ?\/>/g, '')
    .replace(/(?<="data" ?: ?\[)[\d\s,]+/g, (list) => list.replace(/[^\n]+/g, ''));

export async function readTiled(file: string, text: string): Promise<Source> {
  if (text.length > LONG_TEXT) {
    const bare = parseNode(file, withoutTiles(text));
    checkHexagonal(bare);
    declaredIn(bare);
  }
  const map = parseNode(file, text);
  checkHexagonal(map);
  const { extent, patches } = await patchesIn(map);
  const grid = Grid.of(layoutOf(map, extent));
  const tilesets = new Tilesets(file, map);
  const hexes = Array.from({ length: grid.size }, (): SourceHex => ({ tiles: [] }));
  let layerName = '';
  const tile = tileMaker(file, (gid: number) => tilesets.tile(gid, layerName));
  for (const { layer, x, y, width, gids } of patches) {
    layerName = layer.text('name') ?? '';
    for (const [index, gid] of gids.entries())
      if (gid !== 0)
        hexes[grid.at(x + (index % width) - extent.x, y + Math.floor(index / width) - extent.y)]?.tiles.push(tile(gid));
  }
  const kept = map.properties().find(([name]) => name.trim().toLowerCase() === ORIGINAL)?.[1];
  const original = kept === undefined ? undefined : originalIn(kept, grid);
  const warnings = [...tilesets.warnings(), ...(kept !== undefined && !original ? [remark('tiled.original')] : [])];
  const strange = new Set<string>();
  const lines = linesOn(map, grid, extent, strange);
  for (const word of [...strange].slice(0, 10)) warnings.push(unknownWord('line', word, LINES));
  return { format: 'tiled', grid, hexes, lines, original, warnings };
}
