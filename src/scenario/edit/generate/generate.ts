import { item } from '../../../board/basics.ts';
import type { Scale } from '../../../board/board.ts';
import type { Hex, Layout } from '../../../board/grid.ts';
import { CELL_CODES, EDGES, type GameMap } from '../../../board/map.ts';
import { reversed } from '../ground/corners.ts';
import { keyMaker } from '../ground/keys.ts';
import { all, blankMap, withWords } from '../ground/layers.ts';
import { addEntries, labelsOf } from '../ground/lists.ts';
import { pairFor, written } from '../ground/pairs.ts';
import { USUAL_ZONE, zonesFor } from '../ground/zones.ts';
import { groundIn } from '../reading.ts';
import { Land } from './land.ts';
import { LANDSCAPES, type Landscape } from './landscapes.ts';

export interface Recipe {
  landscape: Landscape;
  layout: Layout;
  /** The ruleset's. */
  scale: Scale;
  seed: number;
}

/** So that a line of a file can be read, and an edit writes only a little of it again. */
const PAIRS_A_LINE = 12;

function hexsidesOf({ grid, sides }: Land): NonNullable<GameMap['edges']> {
  return EDGES.flatMap((kind) => {
    const lined = [...sides.keys()].filter((side) => sides.get(side) === kind && side < reversed(grid, side));
    const pairs = lined.map((side) => pairFor(grid, side));
    return Array.from({ length: Math.ceil(pairs.length / PAIRS_A_LINE) }, (_, line) => ({
      kind,
      between: written(pairs.slice(line * PAIRS_A_LINE, (line + 1) * PAIRS_A_LINE)),
    }));
  });
}

function zoneKeys(land: Land, map: GameMap): Map<Hex, string> {
  const fresh = keyMaker(new Set());
  const zones = zonesFor(groundIn(map), land.hexes, USUAL_ZONE);
  const keyOf = (hexes: readonly Hex[]) =>
    hexes.flatMap((hex) => land.names.get(hex) ?? [])[0] ?? CELL_CODES.get(item(land.codes, item(hexes, 0)))?.terrain;
  return new Map(zones.flatMap((hexes) => [...all(hexes, fresh(keyOf(hexes) ?? 'zone'))]));
}

/** The same recipe always gives the same map. Its roads are one network that reaches every edge, and cross its rivers. */
export function generateMap({ landscape, layout, scale, seed }: Recipe): GameMap {
  const land = new Land(layout, scale, seed);
  const { grid } = land;
  const { scenery, make } = LANDSCAPES[landscape];
  make(land);
  const { terrain, ...lie } = blankMap(layout);
  let map = withWords({ ...lie, scenery, terrain }, grid, 'terrain', land.codes.entries());
  map = withWords(map, grid, 'elevation', land.heights.map(String).entries());
  const roads = land.roads.map(({ kind, path }) => ({ kind, path: labelsOf(grid, path).join(' ') }));
  const lined = addEntries(addEntries(map, 'roads', roads), 'edges', hexsidesOf(land));
  const keys = scale === 'zones' ? zoneKeys(land, lined) : new Map<Hex, string>();
  const names = [...land.names].map(([hex, name]) => [keys.get(hex) ?? grid.label(hex), name]);
  const zoned = withWords(lined, grid, 'zones', keys);
  return names.length > 0 ? { ...zoned, names: Object.fromEntries(names) } : zoned;
}
