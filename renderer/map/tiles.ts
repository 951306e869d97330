import { Container } from 'pixi.js';
import { type Bounds, distance, middleOf, ORIGIN } from '../../src/art/drawing/geometry.ts';
import { drawAcetate } from '../../src/art/land/acetate.ts';
import { changedRegion } from '../../src/art/land/changes.ts';
import { drawLand, mapBounds } from '../../src/art/land/ground.ts';
import type { Board } from '../../src/board/board.ts';
import type { Scan } from '../../src/board/map.ts';
import type { Viewpoint } from './camera.ts';
import { imageFrom } from './images.ts';
import { Printing } from './printing.ts';

/** In device pixels. A small tile can be printed between two frames of a pan; large ones make a whole sheet sooner. */
const [SMALL_TILE, LARGE_TILE] = [256, 512];
/** How long a frame may spend on the first sight of a map, which looks better whole than tile by tile. */
const OPENING_MS = 150;
/** How long a frame may go on beginning new tiles after that. The browser then takes as long again to ink them. */
const PRINTING_MS = 5;
/** While the view moves, only one frame in so many prints, so that the map keeps up with the hand. */
const FRAMES_A_PRINT = 3;

/** The ground on screen. Where a sharp tile is not ready, an earlier printing shows through. */
export class Tiles {
  readonly node = new Container();
  /** The first holds the whole sheet and is kept; the last is at the present resolution. */
  private printings: Printing[] = [];

  /** The art had not loaded when the last tile was printed. */
  private lacking = false;
  /** The middle of the last view, and for how many frames it has been moving. */
  private motion = { middle: ORIGIN, frames: 0 };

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
    const overview = this.printings[0] ?? this.begin(overviewResolution(sheet, resolution), LARGE_TILE);
    if (!overview.cover(sheet, OPENING_MS)) return true;
    if (zooming) {
      overview.node.visible = true;
      return !overview.mend(region);
    }
    const current =
      this.printings.find((printing) => printing.resolution === resolution) ?? this.begin(resolution, SMALL_TILE);
    const unfinished = !current.cover(region, this.timeToPrint(region));
    overview.node.visible = unfinished || current === overview;
    const kept = [overview, current, unfinished ? this.printings.at(-2) : undefined];
    for (const printing of this.printings) if (!kept.includes(printing)) printing.destroy();
    this.printings = this.printings.filter((printing) => kept.includes(printing));
    return !current.mend(region) || unfinished;
  }

  private timeToPrint(region: Bounds): number {
    const middle = middleOf(region);
    const frames = distance(middle, this.motion.middle) > 0 ? this.motion.frames + 1 : 0;
    this.motion = { middle, frames };
    return frames % FRAMES_A_PRINT === 0 ? PRINTING_MS : 0;
  }

  private begin(resolution: number, side: number): Printing {
    const printing = new Printing(this.board, resolution, side, (...part) => drawLand(...part, this.art));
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
      this.printing = new Printing(this.board, resolution, LARGE_TILE, drawAcetate);
      this.node.addChild(this.printing.node);
    }
    return !this.printing.cover(region, OPENING_MS) || !this.printing.mend(region);
  }
}

/** That of the view if the sheet is about fitted to it, so that the overview serves as it is; or else two tiles' worth. */
function overviewResolution({ left, top, right, bottom }: Bounds, resolution: number): number {
  const longest = Math.max(right - left, bottom - top);
  const pixels = longest * resolution;
  return pixels >= LARGE_TILE / 2 && pixels <= 8 * LARGE_TILE ? resolution : (2 * LARGE_TILE - 1) / longest;
}
