import { Container, type Sprite } from 'pixi.js';
import { type Bounds, distance, intersection, middleOf, overlap } from '../../src/art/geometry.ts';
import { drawLand, mapBounds } from '../../src/art/ground.ts';
import type { Board } from '../../src/board/board.ts';
import type { Viewpoint } from './camera.ts';
import { print } from './print.ts';

/** In device pixels. */
const TILE = 512;
const SPARE_TILES = 32;
/** Below this many device pixels to a map unit, trees and roofs would be specks. */
const LEAST_RESOLUTION_FOR_DETAIL = 0.24;
/** How long a frame may spend on the first sight of a map, which looks better whole than tile by tile. */
const OPENING_MS = 150;

/** The ground at one resolution, printed a tile at a time. */
class Printing {
  readonly node = new Container();
  /** The least recently seen first. */
  private readonly tiles = new Map<string, Sprite>();

  constructor(
    private readonly board: Board,
    readonly resolution: number,
  ) {}

  /** Prints the missing tile nearest to the middle of the region. False if there was none. */
  extend(region: Bounds): boolean {
    const { board } = this;
    const wanted = this.covering(intersection(region, mapBounds(board)));
    for (const { key } of wanted) this.touch(key);
    const missing = wanted.find(({ key }) => !this.tiles.has(key));
    if (!missing) return false;
    const shapes = drawLand(board, missing.bounds, this.resolution >= LEAST_RESOLUTION_FOR_DETAIL);
    this.tiles.set(missing.key, this.node.addChild(print(shapes, missing.bounds, this.resolution)));
    for (const [key, sprite] of this.tiles) {
      if (this.tiles.size <= wanted.length + SPARE_TILES) break;
      sprite.destroy();
      this.tiles.delete(key);
    }
    return true;
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }

  private touch(key: string): void {
    const sprite = this.tiles.get(key);
    if (sprite && this.tiles.delete(key)) this.tiles.set(key, sprite);
  }

  private covering(region: Bounds): { key: string; bounds: Bounds }[] {
    const side = TILE / this.resolution;
    const found = [];
    for (let row = Math.floor(region.top / side); row * side < region.bottom; row++) {
      for (let column = Math.floor(region.left / side); column * side < region.right; column++) {
        const bounds = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
        found.push({ key: `${column},${row}`, bounds: intersection(bounds, mapBounds(this.board)) });
      }
    }
    const remoteness = ({ bounds }: { bounds: Bounds }) => distance(middleOf(bounds), middleOf(region));
    return found.sort((a, b) => remoteness(a) - remoteness(b));
  }
}

/** The ground on screen. Where a sharp tile is not ready, an earlier printing shows through. */
export class Tiles {
  readonly node = new Container();
  /** The first holds the whole sheet and is kept; the last is at the present resolution. */
  private printings: Printing[] = [];

  constructor(private readonly board: Board) {}

  /** True while there is more to print. */
  refresh({ region, resolution, zooming }: Viewpoint): boolean {
    const sheet = mapBounds(this.board);
    const overview = this.printings[0] ?? this.begin(overviewResolution(sheet, resolution));
    const start = performance.now();
    while (overview.extend(sheet)) if (performance.now() - start > OPENING_MS) return true;
    if (zooming) {
      overview.node.visible = true;
      return false;
    }
    const current = this.printings.find((printing) => printing.resolution === resolution) ?? this.begin(resolution);
    const unfinished = overlap(region, sheet) && current.extend(region);
    overview.node.visible = unfinished || current === overview;
    const kept = [overview, current, unfinished ? this.printings.at(-2) : undefined];
    for (const printing of this.printings) if (!kept.includes(printing)) printing.destroy();
    this.printings = this.printings.filter((printing) => kept.includes(printing));
    return unfinished;
  }

  private begin(resolution: number): Printing {
    const printing = new Printing(this.board, resolution);
    this.printings.push(printing);
    this.node.addChild(printing.node);
    return printing;
  }
}

/** That of the view if the sheet is about fitted to it, so that the overview serves as it is. */
function overviewResolution({ left, top, right, bottom }: Bounds, resolution: number): number {
  const longest = Math.max(right - left, bottom - top);
  const pixels = longest * resolution;
  return pixels >= TILE && pixels <= 8 * TILE ? resolution : (2 * TILE) / longest;
}
