import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createNoise2D } from 'simplex-noise';
import { item } from '../../../board/basics.ts';
import type { Scale } from '../../../board/board.ts';
import { Grid, HEX_RADIUS, type Hex, type Layout, type Point } from '../../../board/grid.ts';
import type { EdgeKind, RoadKind } from '../../../board/map.ts';
import { bothWays, type Hexside } from '../ground/corners.ts';
import { OPEN } from '../ground/layers.ts';
import { everyHex } from '../ground/shapes.ts';

/** A number for each hex. */
export type Field = (hex: Hex) => number;

const GRAIN = 2 ** 30;
const HEX_WIDTH = Math.sqrt(3) * HEX_RADIUS;

/** A map in the making. It is measured in hexes `along` its longer side and `across` it. */
export class Land {
  readonly grid: Grid;
  readonly hexes: readonly Hex[];
  readonly length: number;
  readonly breadth: number;
  readonly codes: string[];
  readonly heights: number[];
  readonly roads: { kind: RoadKind; path: Hex[] }[] = [];
  readonly paved = new Set<Hex>();
  /** From both of their hexes. */
  readonly sides = new Map<Hexside, EdgeKind>();
  readonly names = new Map<Hex, string>();
  private readonly generator;
  private readonly centres: readonly Point[];
  private readonly wide: boolean;

  constructor(
    layout: Layout,
    readonly scale: Scale,
    seed: number,
  ) {
    this.grid = Grid.of(layout);
    this.hexes = everyHex(this.grid);
    this.wide = layout.columns >= layout.rows;
    this.length = Math.max(layout.columns, layout.rows);
    this.breadth = Math.min(layout.columns, layout.rows);
    this.codes = this.hexes.map(() => OPEN);
    this.heights = this.hexes.map(() => 0);
    this.centres = this.hexes.map((hex) => this.grid.centre(hex));
    this.generator = mersenne(seed | 0);
  }

  /** From `low` up to `high`. */
  random(low = 0, high = 1): number {
    return low + (uniformInt(this.generator, 0, GRAIN - 1) / GRAIN) * (high - low);
  }

  chance(share: number): boolean {
    return this.random() < share;
  }

  pick<T>(items: readonly T[]): T {
    return item(items, Math.floor(this.random(0, items.length)));
  }

  /** A smooth field from about -1 to 1, whose humps are about so many hexes long and broad, and lie at any angle. */
  noise(long: number, broad = long): Field {
    const simplex = createNoise2D(() => this.random());
    const angle = this.random(0, Math.PI);
    const [cos, sin] = [Math.cos(angle) / HEX_WIDTH / 2, Math.sin(angle) / HEX_WIDTH / 2];
    const [right, down] = [this.random(0, 99), this.random(0, 99)];
    const values = this.centres.map(({ x, y }) => {
      const [u, v] = [(x * cos + y * sin) / long + right, (y * cos - x * sin) / broad + down];
      return 0.8 * simplex(u, v) + 0.25 * simplex(2.3 * u, 2.3 * v);
    });
    return (hex) => item(values, hex);
  }

  /** The nearest hex on the map. */
  at(along: number, across: number): Hex {
    const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, Math.round(value)));
    const [a, b] = [within(along, this.length), within(across, this.breadth)];
    return this.wide ? this.grid.at(a, b) : this.grid.at(b, a);
  }

  along(hex: Hex): number {
    return this.wide ? this.grid.column(hex) : this.grid.row(hex);
  }

  across(hex: Hex): number {
    return this.wide ? this.grid.row(hex) : this.grid.column(hex);
  }

  /** How many hexes lie between one and the edge of the map. */
  inset(hex: Hex): number {
    const [along, across] = [this.along(hex), this.across(hex)];
    return Math.min(along, across, this.length - 1 - along, this.breadth - 1 - across);
  }

  is(hex: Hex, ...codes: string[]): boolean {
    return codes.includes(this.codes[hex] ?? '');
  }

  paint(hexes: Iterable<Hex>, code: string): void {
    for (const hex of hexes) this.codes[hex] = code;
  }

  /** Those that are not lined yet. */
  line(sides: readonly Hexside[], kind: EdgeKind): void {
    for (const side of bothWays(this.grid, sides)) if (!this.sides.has(side)) this.sides.set(side, kind);
  }

  /** How far each hex is from the nearest of some. */
  distanceFrom(hexes: Iterable<Hex>): Field {
    const distances = new Map([...hexes].map((hex) => [hex, 0]));
    for (const [hex, distance] of distances) {
      for (let direction = 0; direction < 6; direction++) {
        const next = this.grid.neighbour(hex, direction);
        if (next >= 0 && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
    return (hex) => distances.get(hex) ?? this.length;
  }
}
