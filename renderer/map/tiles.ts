import { Container, type Sprite } from 'pixi.js';
import { drawAcetate } from '../../src/art/acetate.ts';
import { changedRegion } from '../../src/art/changes.ts';
import { type Bounds, distance, intersection, middleOf, overlap, union } from '../../src/art/geometry.ts';
import { drawLand, mapBounds } from '../../src/art/ground.ts';
import type { Shape } from '../../src/art/shapes.ts';
import type { Board } from '../../src/board/board.ts';
import type { Scan } from '../../src/board/map.ts';
import type { Viewpoint } from './camera.ts';
import { imageFrom } from './images.ts';
import { print, reprint } from './print.ts';

/** In device pixels. */
const TILE = 512;
const SPARE_TILES = 32;
/** Below this many device pixels to a map unit, trees and roofs would be specks. */
const LEAST_RESOLUTION_FOR_DETAIL = 0.24;
/** How long a frame may spend on the first sight of a map, which looks better whole than tile by tile. */
const OPENING_MS = 150;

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

/** The ground at one resolution, printed a tile at a time. */
class Printing {
  readonly node = new Container();
  /** The least recently seen first. */
  private readonly tiles = new Map<string, Tile>();

  constructor(
    private board: Board,
    readonly resolution: number,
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

  /** Prints the missing tile nearest to the middle of the region. False if there was none. */
  extend(region: Bounds): boolean {
    const { board } = this;
    const wanted = this.covering(intersection(region, mapBounds(board)));
    for (const { key } of wanted) this.touch(key);
    const missing = wanted.find(({ key }) => !this.tiles.has(key));
    if (!missing) return false;
    const { bounds } = missing;
    const sprite = this.node.addChild(print(this.draw(bounds), bounds, this.resolution));
    this.tiles.set(missing.key, { sprite, bounds, stale: null });
    for (const [key, { sprite }] of this.tiles) {
      if (this.tiles.size <= wanted.length + SPARE_TILES) break;
      sprite.destroy();
      this.tiles.delete(key);
    }
    return true;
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
    const { resolution } = this;
    const sheet = mapBounds(this.board);
    // They start at the pixel of the sheet's corner, so that its margin needs none of its own.
    const spans = (corner: number, from: number, to: number) => {
      const edge = (index: number) => (Math.floor(corner * resolution) + index * TILE) / resolution;
      const found = [];
      for (let index = Math.floor(((from - edge(0)) * resolution) / TILE); edge(index) < to; index++)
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

/** The ground on screen. Where a sharp tile is not ready, an earlier printing shows through. */
export class Tiles {
  readonly node = new Container();
  /** The first holds the whole sheet and is kept; the last is at the present resolution. */
  private printings: Printing[] = [];

  /** The art had not loaded when the last tile was printed. */
  private lacking = false;

  constructor(
    private board: Board,
    private readonly art?: Scan,
  ) {}

  /** For a board on the same grid. Only what has changed is printed again. */
  reshape(board: Board): void {
    const changed = changedRegion(this.board, board);
    this.board = board;
    for (const printing of this.printings) printing.reshape(board, changed);
  }

  /** True while there is more to print. */
  refresh({ region, resolution, zooming }: Viewpoint): boolean {
    const sheet = mapBounds(this.board);
    const lacking = this.art !== undefined && !imageFrom(this.art.source);
    if (this.lacking && !lacking) for (const printing of this.printings) printing.reshape(this.board, sheet);
    this.lacking = lacking;
    const overview = this.printings[0] ?? this.begin(overviewResolution(sheet, resolution));
    const start = performance.now();
    while (overview.extend(sheet)) if (performance.now() - start > OPENING_MS) return true;
    if (zooming) {
      overview.node.visible = true;
      return !overview.mend(region);
    }
    const current = this.printings.find((printing) => printing.resolution === resolution) ?? this.begin(resolution);
    const unfinished = overlap(region, sheet) && current.extend(region);
    overview.node.visible = unfinished || current === overview;
    const kept = [overview, current, unfinished ? this.printings.at(-2) : undefined];
    for (const printing of this.printings) if (!kept.includes(printing)) printing.destroy();
    this.printings = this.printings.filter((printing) => kept.includes(printing));
    return !current.mend(region) || unfinished;
  }

  private begin(resolution: number): Printing {
    const printing = new Printing(this.board, resolution, (...part) => drawLand(...part, this.art));
    this.printings.push(printing);
    this.node.addChild(printing.node);
    return printing;
  }
}

/** The ground as it is traced over a picture. It hides nothing, so only one printing may show at a time. */
export class Acetate {
  readonly node = new Container();
  private printing: Printing | null = null;

  constructor(private board: Board) {}

  reshape(board: Board): void {
    this.printing?.reshape(board, changedRegion(this.board, board));
    this.board = board;
  }

  refresh({ region, resolution, zooming }: Viewpoint): boolean {
    if (this.printing && zooming) return !this.printing.mend(region);
    if (this.printing?.resolution !== resolution) {
      this.printing?.destroy();
      this.printing = new Printing(this.board, resolution, drawAcetate);
      this.node.addChild(this.printing.node);
    }
    const start = performance.now();
    while (overlap(region, mapBounds(this.board)) && this.printing.extend(region))
      if (performance.now() - start > OPENING_MS) return true;
    return !this.printing.mend(region);
  }
}

/** That of the view if the sheet is about fitted to it, so that the overview serves as it is; or else two tiles' worth. */
function overviewResolution({ left, top, right, bottom }: Bounds, resolution: number): number {
  const longest = Math.max(right - left, bottom - top);
  const pixels = longest * resolution;
  return pixels >= TILE / 2 && pixels <= 8 * TILE ? resolution : (2 * TILE - 1) / longest;
}
