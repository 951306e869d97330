import { cached, item } from './basics.ts';
import type { Ground } from './board.ts';
import { DIRECTIONS, Grid, type Hex, NOWHERE } from './grid.ts';
import {
  CELL_CODES,
  type Cell,
  type EdgeKind,
  type GameMap,
  HIGHEST,
  HOLE,
  MOST_HEXES_A_SIDE,
  NO_ZONE,
} from './map.ts';
import { type Gazetteer, readHex, readPlaces, wordCount, words } from './places.ts';
import { Problems, quoted, type Remark, remark, terrainCalled } from './problems.ts';

/** Checks a map. Whatever it reports is left out of the ground; null means that not even the grid could be read. */
export function readMap(map: GameMap, problems: Problems): Ground | null {
  const grid = readGrid(map, problems.at('terrain'));
  if (!grid) return null;
  const cells = readCells(grid, map.terrain, problems.at('terrain'));
  const zones = readZones(grid, cells, map.zones, problems.at('zones'));
  const gazetteer = { grid, cells, zones, areas: readAreas({ grid, cells, zones, areas: new Map() }, map, problems) };
  return {
    ...gazetteer,
    scenery: map.scenery ?? 'temperate',
    numbers: map.numbers,
    elevation: readElevation(grid, map.elevation, problems.at('elevation')),
    names: Object.entries(map.names ?? {}).map(([place, text]) => ({
      text,
      hexes: readPlaces(gazetteer, place, problems.at('names', place)),
    })),
    roads: (map.roads ?? []).map(({ kind, path }, index) => ({
      kind,
      path: readRoad(gazetteer, path, problems.at('roads', index, 'path')),
    })),
    edges: readEdges(gazetteer, map, problems.at('edges')),
  };
}

/** For a map that has been checked before, or was made by code. */
export function groundOf(map: GameMap): Ground {
  const problems = new Problems();
  const ground = readMap(map, problems);
  if (!ground || problems.hasErrors) throw new Error(`A faulty map: ${JSON.stringify(problems.found)}`);
  return ground;
}

export function readGrid({ terrain, orientation, shifted }: GameMap, problems: Problems): Grid | null {
  const [columns, rows] = [wordCount(terrain[0] ?? ''), terrain.length];
  if (columns === 0) problems.error(remark('flaw.map.empty'));
  else if (Math.max(columns, rows) > MOST_HEXES_A_SIDE) {
    problems.error(remark('flaw.map.tooLarge', { columns, rows, limit: MOST_HEXES_A_SIDE }));
  } else return Grid.of({ columns, rows, orientation, shifted });
  return null;
}

/** Visits the word of each hex, in a layer that must have the grid's shape. A complaint's words are given the `hex`. */
function readLayer(
  grid: Grid,
  layer: readonly string[] | undefined,
  problems: Problems,
  visit: (word: string, hex: Hex, complain: (key: string, values: Remark['values']) => void) => void,
): void {
  if (!layer) return;
  const { columns, rows } = grid.layout;
  if (layer.length !== rows) problems.error(remark('flaw.map.rows', { found: layer.length, rows }));
  for (const [row, line] of layer.slice(0, rows).entries()) {
    const [found, here] = [wordCount(line), problems.at(row)];
    if (found !== columns) here.error(remark('flaw.map.columns', { found, columns }));
    for (const [column, word] of line.trimStart().toLowerCase().split(/\s+/, Math.min(found, columns)).entries()) {
      const hex = grid.at(column, row);
      visit(word, hex, (key, values) => here.on(grid, hex).error(remark(key, { ...values, hex: grid.label(hex) })));
    }
  }
}

function readCells(grid: Grid, layer: readonly string[], problems: Problems): (Cell | null)[] {
  const cells = new Array<Cell | null>(grid.size).fill({ terrain: 'open' });
  readLayer(grid, layer, problems, (code, hex, complain) => {
    const cell = code === HOLE ? null : CELL_CODES.get(code);
    if (cell !== undefined) cells[hex] = cell;
    else complain('flaw.map.code', { word: quoted(code), known: [...CELL_CODES.keys(), HOLE].join(' ') });
  });
  return cells;
}

function readElevation(grid: Grid, layer: readonly string[] | undefined, problems: Problems): Int8Array {
  const elevation = new Int8Array(grid.size);
  readLayer(grid, layer, problems, (word, hex, complain) => {
    if (/^[-+]?\d+$/.test(word) && Math.abs(Number(word)) <= HIGHEST) elevation[hex] = Number(word);
    else complain('flaw.map.elevation', { word: quoted(word), limit: HIGHEST });
  });
  return elevation;
}

function readZones(grid: Grid, cells: Ground['cells'], layer: readonly string[] | undefined, problems: Problems) {
  const zones = new Map<string, Hex[]>();
  readLayer(grid, layer, problems, (key, hex, complain) => {
    if (key === NO_ZONE || key === HOLE) return;
    if (!cells[hex]) return complain('flaw.zone.hole', { zone: quoted(key) });
    const zone = cached(zones, key, () => []);
    const [terrain, expected] = [cells[hex].terrain, cells[zone[0] ?? hex]?.terrain];
    if (expected && terrain !== expected)
      complain('flaw.zone.mixed', {
        zone: quoted(key),
        terrain: terrainCalled(terrain),
        expected: terrainCalled(expected),
      });
    zone.push(hex);
  });
  for (const [key, hexes] of zones) {
    const stray = cutOff(grid, hexes);
    if (stray === undefined) continue;
    const [first, second] = [grid.label(item(hexes, 0)), grid.label(stray)];
    problems
      .at(grid.row(stray))
      .on(grid, stray)
      .error(remark('flaw.zone.split', { zone: quoted(key), first, second }));
  }
  return zones;
}

/** A hex of the set that is not joined to its first, if there is one. */
function cutOff(grid: Grid, hexes: readonly Hex[]): Hex | undefined {
  const unreached = new Set(hexes.slice(1));
  const queue = hexes.slice(0, 1);
  for (const hex of queue) {
    for (const direction of DIRECTIONS) {
      const next = grid.neighbour(hex, direction);
      if (unreached.delete(next)) queue.push(next);
    }
  }
  return [...unreached][0];
}

function readAreas(ground: Gazetteer, map: GameMap, problems: Problems): Map<string, Hex[]> {
  const areas = new Map<string, Hex[]>();
  for (const [name, places] of Object.entries(map.areas ?? {})) {
    const [key, here] = [name.trim().toLowerCase(), problems.at('areas', name)];
    if (!/^[^\s,/]+$/.test(key)) here.error(remark('flaw.area.key', { word: quoted(name) }));
    if (ground.zones.has(key) || areas.has(key)) here.error(remark('flaw.area.taken', { word: quoted(name) }));
    areas.set(key, readPlaces(ground, places, here));
  }
  return areas;
}

function readRoad(ground: Gazetteer, line: string, problems: Problems): Hex[] {
  const path = words(line).map((word) => readHex(ground, word, problems));
  if (path.includes(NOWHERE)) return [];
  const { grid } = ground;
  const gap = path.findIndex((hex, step) => step > 0 && grid.distance(item(path, step - 1), hex) !== 1);
  if (path.length < 2) problems.error(remark('flaw.road.short'));
  else if (gap > 0) {
    const [from, to] = [item(path, gap - 1), item(path, gap)];
    problems.on(grid, from).error(remark('flaw.road.gap', { from: grid.label(from), to: grid.label(to) }));
  } else return path;
  return [];
}

/** Lists that held only pairs of touching hexes, as they were last read. They read alike while no hole comes or goes. */
const plainEdges = new WeakMap<object, Pick<Ground, 'grid' | 'cells' | 'edges'>>();

function readEdges(ground: Gazetteer, { edges: list = [] }: GameMap, problems: Problems): Ground['edges'] {
  const { grid, cells } = ground;
  const known = plainEdges.get(list);
  if (known?.grid === grid && known.cells.every((cell, hex) => !cell === !cells[hex])) return known.edges;
  const edges = new Map<number, EdgeKind>();
  let allPlain = true;
  for (const [index, { kind, between }] of list.entries()) {
    const here = problems.at(index, 'between');
    for (const pair of words(between)) {
      const plain = plainSide(ground, pair);
      allPlain &&= plain !== undefined;
      for (const side of plain ?? sharedSides(ground, pair, here)) edges.set(side, kind);
    }
  }
  if (allPlain) plainEdges.set(list, { grid, cells, edges });
  return edges;
}

/** A quick way with two hexes that touch, since a map of hedges has thousands and an editor reads it at every stroke. */
function plainSide({ grid, cells }: Gazetteer, pair: string): number[] | undefined {
  const match = /^(\d+),(\d+)\/(\d+),(\d+)$/.exec(pair);
  if (!match) return undefined;
  const [near, far] = [grid.at(Number(match[1]), Number(match[2])), grid.at(Number(match[3]), Number(match[4]))];
  const direction = cells[near] && cells[far] ? grid.directionTo(near, far) : -1;
  return direction < 0 ? undefined : [near * 6 + direction, far * 6 + ((direction + 3) % 6)];
}

export function sharedSides(ground: Gazetteer, pair: string, problems: Problems): number[] {
  const [near, far, extra] = pair.split('/');
  if (!near || !far || extra !== undefined) {
    problems.error(remark('flaw.hexside.pair', { word: quoted(pair) }));
    return [];
  }
  const [here, beyond] = [readPlaces(ground, near, problems), new Set(readPlaces(ground, far, problems))];
  const sides = here.flatMap((hex) =>
    DIRECTIONS.flatMap((direction) => {
      const next = ground.grid.neighbour(hex, direction);
      return beyond.has(next) ? [hex * 6 + direction, next * 6 + ((direction + 3) % 6)] : [];
    }),
  );
  if (sides.length === 0 && here.length > 0 && beyond.size > 0)
    problems.on(ground.grid, item(here, 0)).error(remark('flaw.hexside.apart', { near, far }));
  return sides;
}
