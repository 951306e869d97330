import { Container, type Sprite } from 'pixi.js';
import { type Bounds, distance, intersection, middleOf, overlap, union } from '../../src/art/drawing/geometry.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import type { Board } from '../../src/board/board.ts';
import { print, reprint } from './print.ts';

/** In device pixels: how much is kept of what has gone out of view. */
const SPARE_AREA = 6_000_000;
/** Below this many device pixels to a map unit, trees and roofs would be specks. */
const LEAST_RESOLUTION_FOR_DETAIL = 0.24;
/** How long a frame may go on mending tiles. */
const MENDING_MS = 12;
/** In device pixels: the most of one tile's height that it mends, so that the next stroke need not wait for it. */
const MENDING_BAND = 128;

/** Draws a region of a board, with or without its small features. */
type Press = (board: Board, region: Bounds, detail: boolean) => Shape[];

interface Tile {
  sprite: Sprite;
  bounds: Bounds;
  /** The part that shows an earlier board. */
  stale: Bounds | null;
}

/** The ground at one resolution, printed in tiles of so many device pixels a `side`. */
export class Printing {
  readonly node = new Container();
  /** The least recently seen first. */
  private readonly tiles = new Map<string, Tile>();

  constructor(
    private board: Board,
    readonly resolution: number,
    private readonly side: number,
    private readonly press: Press,
  ) {}

  reshape(board: Board, changed: Bounds | null): void {
    this.board = board;
    for (const tile of this.tiles.values()) {
      if (changed && overlap(tile.bounds, changed))
        tile.stale = intersection(tile.bounds, union([changed, tile.stale ?? changed]));
    }
  }

  /** Brings the tiles in a region up to date with the board. False if time ran out first. */
  mend(region: Bounds): boolean {
    const start = performance.now();
    for (const tile of this.tiles.values()) {
      if (!tile.stale || !overlap(tile.stale, region)) continue;
      if (performance.now() - start > MENDING_MS) return false;
      const { stale } = tile;
      const foot = Math.min(stale.bottom, stale.top + MENDING_BAND / this.resolution);
      reprint(tile.sprite, { ...stale, bottom: foot }, this.resolution, (patch) => this.draw(patch));
      tile.stale = foot < stale.bottom ? { ...stale, top: foot } : null;
      if (tile.stale) return false;
    }
    return true;
  }

  /** Prints the tiles that a region lacks, from its middle outward. False if time ran out first. */
  cover(region: Bounds, ms: number): boolean {
    const sheet = mapBounds(this.board);
    const wanted = overlap(region, sheet) ? this.covering(intersection(region, sheet)) : [];
    for (const { key } of wanted) this.touch(key);
    const missing = wanted.filter(({ key }) => !this.tiles.has(key));
    const start = performance.now();
    for (const { key, bounds } of missing) {
      if (performance.now() - start >= ms) break;
      const sprite = this.node.addChild(print(this.draw(bounds), bounds, this.resolution));
      this.tiles.set(key, { sprite, bounds, stale: null });
    }
    for (const [key, { sprite }] of this.tiles) {
      if (this.tiles.size <= wanted.length + SPARE_AREA / this.side ** 2) break;
      sprite.destroy();
      this.tiles.delete(key);
    }
    return missing.every(({ key }) => this.tiles.has(key));
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }

  private draw(region: Bounds) {
    return this.press(this.board, region, this.resolution >= LEAST_RESOLUTION_FOR_DETAIL);
  }

  private touch(key: string): void {
    const tile = this.tiles.get(key);
    if (tile && this.tiles.delete(key)) this.tiles.set(key, tile);
  }

  private covering(region: Bounds): { key: string; bounds: Bounds }[] {
    const { resolution, side } = this;
    const sheet = mapBounds(this.board);
    // They start at the pixel of the sheet's corner, so that its margin needs none of its own.
    const spans = (corner: number, from: number, to: number) => {
      const edge = (index: number) => (Math.floor(corner * resolution) + index * side) / resolution;
      const found = [];
      for (let index = Math.floor(((from - edge(0)) * resolution) / side); edge(index) < to; index++)
        found.push({ index, from: edge(index), to: edge(index + 1) });
      return found;
    };
    const found = spans(sheet.top, region.top, region.bottom).flatMap((row) =>
      spans(sheet.left, region.left, region.right).map((column) => ({
        key: `${column.index},${row.index}`,
        bounds: intersection({ left: column.from, top: row.from, right: column.to, bottom: row.to }, sheet),
      })),
    );
    const remoteness = ({ bounds }: { bounds: Bounds }) => distance(middleOf(bounds), middleOf(region));
    return found.sort((a, b) => remoteness(a) - remoteness(b));
  }
}
