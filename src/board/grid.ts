import { defineHex, hexToOffset, Orientation, pointToCube } from 'honeycomb-grid';
import { item } from './basics.ts';

/** A hex's number: row × columns + column. */
export type Hex = number;
export const NOWHERE = -1;

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  columns: number;
  rows: number;
  orientation: 'flat' | 'pointy';
  shifted: 'odd' | 'even';
}

/** From a hex's centre to its corners, in map units. */
export const HEX_RADIUS = 40;

/** The six steps in axial coordinates, clockwise on screen. Direction 0 is east (pointy) or south-east (flat). */
export const STEPS = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
] as const;
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

/** Like `item`, for a grid's `q` and `r`. They are read more than anything else, and a lookup of one kind of list is quickest. */
export const coordinate = (axis: Int16Array, hex: Hex): number => axis[hex] ?? item(axis, hex);

const GRIDS_KEPT = 4;
const recentGrids = new Map<string, Grid>();

/** The geometry of a rectangle of hexes. honeycomb-grid lays it out once; the rules then read typed arrays. */
export class Grid {
  readonly size: number;
  readonly q: Int16Array;
  readonly r: Int16Array;
  private readonly isPointy: boolean;
  private readonly offset: -1 | 1;
  private readonly neighbours: Int32Array;
  private readonly Tile: ReturnType<typeof defineHex>;
  private readonly cornerOffsets: readonly Point[];

  /** The same grid for the same layout, if it was asked for lately. */
  static of({ columns, rows, orientation, shifted }: Layout): Grid {
    const key = [columns, rows, orientation, shifted].join();
    const grid = recentGrids.get(key) ?? new Grid({ columns, rows, orientation, shifted });
    recentGrids.delete(key);
    recentGrids.set(key, grid);
    for (const old of [...recentGrids.keys()].slice(0, -GRIDS_KEPT)) recentGrids.delete(old);
    return grid;
  }

  constructor(readonly layout: Layout) {
    this.size = layout.columns * layout.rows;
    this.isPointy = layout.orientation === 'pointy';
    this.offset = layout.shifted === 'odd' ? -1 : 1;
    this.Tile = defineHex({
      dimensions: HEX_RADIUS,
      orientation: this.isPointy ? Orientation.POINTY : Orientation.FLAT,
      offset: this.offset,
    });
    this.q = new Int16Array(this.size);
    this.r = new Int16Array(this.size);
    this.neighbours = new Int32Array(this.size * 6);
    for (let hex = 0; hex < this.size; hex++) {
      const { q, r } = new this.Tile({ col: this.column(hex), row: this.row(hex) });
      this.q[hex] = q;
      this.r[hex] = r;
      for (const [direction, step] of STEPS.entries()) {
        this.neighbours[hex * 6 + direction] = this.atAxial(q + step.q, r + step.r);
      }
    }
    const beside = STEPS.map((step) => new this.Tile(step));
    this.cornerOffsets = beside.map((after, direction) => {
      const before = item(beside, (direction + 5) % 6);
      return { x: (before.x + after.x) / 3, y: (before.y + after.y) / 3 };
    });
  }

  column(hex: Hex): number {
    return hex % this.layout.columns;
  }

  row(hex: Hex): number {
    return Math.floor(hex / this.layout.columns);
  }

  /** "column,row", as files and the command line write it. */
  label(hex: Hex): string {
    return `${this.column(hex)},${this.row(hex)}`;
  }

  /** NOWHERE when outside the rectangle, as for every method that finds a hex. */
  at(column: number, row: number): Hex {
    const { columns, rows } = this.layout;
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : NOWHERE;
  }

  atAxial(q: number, r: number): Hex {
    const { col, row } = hexToOffset({ q, r, offset: this.offset, isPointy: this.isPointy });
    return this.at(col, row);
  }

  atPoint(point: Point): Hex {
    const { q, r } = pointToCube(this.Tile.settings, point);
    return this.atAxial(q, r);
  }

  neighbour(hex: Hex, direction: number): Hex {
    return this.neighbours[hex * 6 + direction] ?? NOWHERE;
  }

  /** The direction that leads from a hex to its neighbour, or -1 if they do not touch. */
  directionTo(from: Hex, to: Hex): number {
    return DIRECTIONS.findIndex((direction) => this.neighbour(from, direction) === to);
  }

  distance(from: Hex, to: Hex): number {
    const q = coordinate(this.q, from) - coordinate(this.q, to);
    const r = coordinate(this.r, from) - coordinate(this.r, to);
    return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
  }

  centre(hex: Hex): Point {
    const { x, y } = new this.Tile({ q: coordinate(this.q, hex), r: coordinate(this.r, hex) });
    return { x, y };
  }

  /** Clockwise; the side toward direction d runs from corner d to corner d + 1. */
  corners(hex: Hex): Point[] {
    const { x, y } = this.centre(hex);
    return this.cornerOffsets.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
  }
}
