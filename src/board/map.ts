import type { Text } from './basics.ts';

export const TERRAINS = [
  'open',
  'field',
  'orchard',
  'vineyard',
  'paddy',
  'wood',
  'forest',
  'marsh',
  'bank',
  'dune',
  'rocks',
  'hill',
  'gully',
  'building',
  'bunker',
  'water',
  'ford',
  'bridge',
] as const;
export type Terrain = (typeof TERRAINS)[number];
export type Material = 'wood' | 'stone' | 'concrete';

export const OBSTACLES = ['trench', 'shell-hole', 'barricade', 'mines', 'traps', 'wire', 'wreck'] as const;
export type ObstacleKind = (typeof OBSTACLES)[number];

export const EDGES = ['hedge', 'wall', 'stream'] as const;
export type EdgeKind = (typeof EDGES)[number];

export const ROADS = ['road', 'track'] as const;
export type RoadKind = (typeof ROADS)[number];

/** What a map may have besides its terrain. */
export type Feature = ObstacleKind | EdgeKind | RoadKind | 'elevation';

export const SCENERIES = ['temperate', 'desert', 'jungle'] as const;
export type Scenery = (typeof SCENERIES)[number];

export const MOST_HEXES_A_SIDE = 300;
/** The greatest elevation, and the greatest depth. */
export const HIGHEST = 99;

/** What one hex is made of. Only a building has a material. */
export interface Cell {
  readonly terrain: Terrain;
  readonly material?: Material;
}

export const HOLE = '--';
export const NO_ZONE = '..';

export const CELL_CODES: ReadonlyMap<string, Cell> = new Map<string, Cell>([
  ['..', { terrain: 'open' }],
  ['fi', { terrain: 'field' }],
  ['or', { terrain: 'orchard' }],
  ['vi', { terrain: 'vineyard' }],
  ['pa', { terrain: 'paddy' }],
  ['wo', { terrain: 'wood' }],
  ['fo', { terrain: 'forest' }],
  ['ma', { terrain: 'marsh' }],
  ['ba', { terrain: 'bank' }],
  ['du', { terrain: 'dune' }],
  ['ro', { terrain: 'rocks' }],
  ['hi', { terrain: 'hill' }],
  ['gu', { terrain: 'gully' }],
  ['bu', { terrain: 'building', material: 'stone' }],
  ['bw', { terrain: 'building', material: 'wood' }],
  ['bc', { terrain: 'building', material: 'concrete' }],
  ['bk', { terrain: 'bunker' }],
  ['wa', { terrain: 'water' }],
  ['fd', { terrain: 'ford' }],
  ['br', { terrain: 'bridge' }],
]);

export function codeOf(terrain: Terrain): string {
  return [...CELL_CODES].find(([, cell]) => cell.terrain === terrain)?.[0] ?? HOLE;
}

export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

/** The hex numbers of a printed map. The hex in the corner that they run `from` has the first column and row. */
export interface HexNumbers {
  style: 'digits' | 'letters';
  firstColumn: number;
  firstRow: number;
  from: (typeof CORNERS)[number];
  /** The row is written before the column, and takes the letters. */
  rowFirst: boolean;
}

/** A picture that lies under the grid. Its middle and its size are in map units, and its angle in degrees clockwise. */
export interface Underlay {
  /** Its key among the scenario's pictures. */
  picture: string;
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
  /** In percent. */
  fade: number;
  /** It is the map in play, too, and not only a guide to trace. */
  art: boolean;
}

/** An underlay with its picture, as a data URL. */
export type Scan = Underlay & { source: string };

/**
 * A map as a scenario file holds it, not yet checked. Rows hold one word a hex, separated by spaces.
 * A *place* is a hex ("3,4": column, row), a zone's key or an area's key; several are separated by spaces.
 */
export interface GameMap {
  orientation: 'flat' | 'pointy';
  /** Which columns are pushed down (flat) or rows pushed right (pointy). */
  shifted: 'odd' | 'even';
  scenery?: Scenery;
  terrain: string[];
  elevation?: string[];
  zones?: string[];
  /** Key to places. */
  areas?: Record<string, string>;
  /** Place to the name printed on it. */
  names?: Record<string, Text>;
  /** Each path runs through neighbouring hexes. */
  roads?: { kind: RoadKind; path: string }[];
  /** `between` lists pairs of places, "3,4/3,5 farm/lane": every hexside that they share is lined. */
  edges?: { kind: EdgeKind; between: string }[];
  /** `side` is the id of the side that laid traps. */
  obstacles?: { kind: ObstacleKind; at: string; side?: string }[];
  numbers?: HexNumbers;
  underlay?: Underlay;
}
