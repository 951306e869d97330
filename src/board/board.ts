import { cached, item, type Text } from './basics.ts';
import { DIRECTIONS, type Grid, type Hex, NOWHERE } from './grid.ts';
import type { Cell, EdgeKind, HexNumbers, RoadKind, Scenery, Terrain } from './map.ts';

/** What a unit stands in: a zone, or a single hex. It goes by the number of its central hex. */
export type Space = number;

/** Whether a ruleset plays on the map's zones or ignores them. */
export type Scale = 'zones' | 'hexes';

/** The border between two spaces, seen from one of them. */
export interface Link {
  readonly from: Space;
  readonly to: Space;
  /** A road crosses this border. */
  readonly road: boolean;
  /** What lines at least half of it. */
  readonly edge: EdgeKind | null;
}

/** A checked map. Hexsides are numbered hex × 6 + direction, and are listed from both of their hexes. */
export interface Ground {
  readonly grid: Grid;
  readonly scenery: Scenery;
  readonly numbers?: HexNumbers;
  /** Null for a hole. */
  readonly cells: readonly (Cell | null)[];
  readonly elevation: Int8Array;
  readonly zones: ReadonlyMap<string, readonly Hex[]>;
  readonly areas: ReadonlyMap<string, readonly Hex[]>;
  readonly names: readonly { readonly text: Text; readonly hexes: readonly Hex[] }[];
  readonly roads: readonly { readonly kind: RoadKind; readonly path: readonly Hex[] }[];
  readonly edges: ReadonlyMap<number, EdgeKind>;
}

/** Tables of distances are dropped when together they hold more entries than this. */
const MOST_DISTANCES_KEPT = 20_000_000;
const OUT_OF_REACH = 0xffff;

/** The ground as the rules see it: spaces, and the links between them. It never changes, so positions share it. */
export class Board {
  readonly grid: Grid;
  readonly spaces: readonly Space[];
  private readonly spaceOfHex: Int32Array;
  private readonly heights: Int8Array;
  private readonly zones = new Map<Space, { hexes: readonly Hex[]; centres: readonly Hex[] }>();
  private readonly names = new Map<Space, Text>();
  /** For each hex, a bit for each direction in which a road leaves it. */
  private readonly roadExits: Uint8Array;
  private readonly paved: Uint8Array;
  private readonly linksFrom: (readonly Link[] | undefined)[];
  private readonly distancesFrom: (Uint16Array | undefined)[];
  private distancesKept = 0;
  /** Distances are the grid's own. */
  private readonly isPlainGrid: boolean;

  constructor(
    readonly ground: Ground,
    readonly scale: Scale,
  ) {
    const { grid } = ground;
    this.grid = grid;
    this.linksFrom = new Array(grid.size);
    this.distancesFrom = new Array(grid.size);
    this.spaceOfHex = Int32Array.from(ground.cells, (cell, hex) => (cell ? hex : NOWHERE));
    this.heights = ground.elevation.slice();
    for (const hexes of scale === 'zones' ? ground.zones.values() : []) {
      const centres = centralHexes(grid, hexes);
      this.zones.set(item(centres, 0), { hexes, centres });
      for (const hex of hexes) this.spaceOfHex[hex] = item(centres, 0);
      this.heights[item(centres, 0)] = hexes.reduce(
        (top, hex) => Math.max(top, item(ground.elevation, hex)),
        -Infinity,
      );
    }
    this.spaces = [...this.spaceOfHex.filter((space, hex) => space === hex)];
    this.isPlainGrid = scale === 'hexes' || this.spaces.length === grid.size;
    const widestFirst = ground.names.toSorted((a, b) => b.hexes.length - a.hexes.length);
    for (const { text, hexes } of widestFirst) for (const hex of hexes) this.names.set(this.spaceOf(hex), text);
    this.roadExits = new Uint8Array(grid.size);
    this.paved = new Uint8Array(grid.size);
    for (const { path } of ground.roads) {
      for (let step = 1; step < path.length; step++) {
        this.pave(item(path, step - 1), item(path, step));
        this.pave(item(path, step), item(path, step - 1));
      }
    }
  }

  /** NOWHERE for a hole, or for no hex. */
  spaceOf(hex: Hex): Space {
    return this.spaceOfHex[hex] ?? NOWHERE;
  }

  isSpace(space: number): boolean {
    return this.spaceOfHex[space] === space;
  }

  spacesOf(hexes: readonly Hex[]): Space[] {
    return [...new Set(hexes.map((hex) => this.spaceOf(hex)))];
  }

  hexesOf(space: Space): readonly Hex[] {
    return this.zones.get(space)?.hexes ?? [space];
  }

  /** A space's most central hexes; several when they tie. */
  centresOf(space: Space): readonly Hex[] {
    return this.zones.get(space)?.centres ?? [space];
  }

  terrain(space: Space): Terrain {
    return this.ground.cells[space]?.terrain ?? 'open';
  }

  /** That of its highest hex. */
  elevation(space: Space): number {
    return this.heights[space] ?? item(this.heights, space);
  }

  name(space: Space): Text | undefined {
    return this.names.get(space);
  }

  hexHasRoad(hex: Hex): boolean {
    return item(this.roadExits, hex) !== 0;
  }

  hasRoad(space: Space): boolean {
    return this.paved[space] === 1;
  }

  links(from: Space): readonly Link[] {
    this.linksFrom[from] ??= this.survey(from);
    return this.linksFrom[from];
  }

  link(from: Space, to: Space): Link | undefined {
    return this.links(from).find((link) => link.to === to);
  }

  /** The fewest borders crossed, whatever the terrain. On zones, holes must be gone round. */
  distance(from: Space, to: Space): number {
    if (this.isPlainGrid) return this.grid.distance(from, to);
    return (
      this.distancesFrom[from]?.[to] ?? this.distancesFrom[to]?.[from] ?? this.measureFrom(from)[to] ?? OUT_OF_REACH
    );
  }

  /** Works something out once for each space that it is asked of. */
  perSpace<T extends NonNullable<unknown>>(compute: (space: Space) => T): (space: Space) => T {
    const known = new Array<T | undefined>(this.grid.size);
    return (space) => (known[space] ??= compute(space));
  }

  /** Infinity if there are none. */
  distanceToNearest(from: Space, others: readonly Space[]): number {
    let nearest = Infinity;
    for (const other of others) nearest = Math.min(nearest, this.distance(other, from));
    return nearest;
  }

  private pave(from: Hex, to: Hex): void {
    this.paved[this.spaceOf(from)] = 1;
    this.roadExits[from] = item(this.roadExits, from) | (1 << this.grid.directionTo(from, to));
  }

  private survey(from: Space): Link[] {
    const borders = new Map<Space, { sides: number; road: boolean; edges: EdgeKind[] }>();
    for (const hex of this.hexesOf(from)) {
      for (const direction of DIRECTIONS) {
        const to = this.spaceOf(this.grid.neighbour(hex, direction));
        if (to === NOWHERE || to === from) continue;
        const border = cached(borders, to, () => ({ sides: 0, road: false, edges: [] }));
        const edge = this.ground.edges.get(hex * 6 + direction);
        border.sides++;
        border.road ||= (item(this.roadExits, hex) & (1 << direction)) !== 0;
        if (edge) border.edges.push(edge);
      }
    }
    return [...borders].map(([to, { sides, road, edges }]) => ({
      from,
      to,
      road,
      edge: edges.length * 2 >= sides ? commonest(edges) : null,
    }));
  }

  private measureFrom(start: Space): Uint16Array {
    this.distancesKept += this.grid.size;
    if (this.distancesKept > MOST_DISTANCES_KEPT) {
      this.distancesFrom.fill(undefined);
      this.distancesKept = this.grid.size;
    }
    const distances = new Uint16Array(this.grid.size).fill(OUT_OF_REACH);
    distances[start] = 0;
    const queue = [start];
    for (const space of queue) {
      for (const { to } of this.links(space)) {
        if (distances[to] !== OUT_OF_REACH) continue;
        distances[to] = item(distances, space) + 1;
        queue.push(to);
      }
    }
    this.distancesFrom[start] = distances;
    return distances;
  }
}

/** Ties go by the alphabet, so that a border reads the same from both of its sides. */
function commonest(edges: readonly EdgeKind[]): EdgeKind {
  const count = (kind: EdgeKind) => edges.filter((edge) => edge === kind).length;
  return [...new Set(edges)].sort().reduce((best, kind) => (count(kind) > count(best) ? kind : best));
}

/** The hexes nearest to the centre of gravity, reckoned in integers so that ties are exact. */
function centralHexes(grid: Grid, hexes: readonly Hex[]): Hex[] {
  const sumQ = hexes.reduce((sum, hex) => sum + item(grid.q, hex), 0);
  const sumR = hexes.reduce((sum, hex) => sum + item(grid.r, hex), 0);
  const spread = (hex: Hex) => {
    const q = item(grid.q, hex) * hexes.length - sumQ;
    const r = item(grid.r, hex) * hexes.length - sumR;
    return q * q + q * r + r * r;
  };
  const least = hexes.reduce((best, hex) => Math.min(best, spread(hex)), Infinity);
  return hexes.filter((hex) => spread(hex) === least);
}
