import type { Bounds } from '../../src/art/geometry.ts';
import type { Tracing } from '../../src/art/overlay.ts';
import type { Language, Pair } from '../../src/board/basics.ts';
import type { Board, Space } from '../../src/board/board.ts';
import type { Hex, Point } from '../../src/board/grid.ts';
import type { Numbering } from '../../src/board/numbering.ts';
import type { Blow, Counter, Flag, Landing, Manner, Mark, Obstacle } from '../../src/board/pieces.ts';

/** What stays the same for a whole battle. */
export interface Backdrop {
  board: Board;
  /** Each side's colour, as #rrggbb. */
  colours: Pair<string>;
  language: Language;
}

/** What lies on the map now. */
export interface Pieces {
  counters: readonly Counter[];
  obstacles: readonly Obstacle[];
  flags: readonly Flag[];
  marks: readonly Mark[];
}

/** `go` is somewhere to move to, `attack` something to strike, `work` any other place or unit to act on. */
export type Tone = 'go' | 'attack' | 'work';

/** What the player is being shown about a choice. The map is told what is legal; it works nothing out. */
export interface Hints {
  /** The counter being looked at. */
  selected: number | null;
  /** The counter whose go it is. */
  active: number | null;
  /** Counters that the player may pick. */
  ready: readonly number[];
  /** `tier` runs from 1, the strongest wash, to 3, the faintest. */
  spaces: readonly { space: Space; tone: Tone; tier: number; label: string }[];
  targets: readonly { counter: number; tone: Tone; label: string }[];
  /** An arrow through these spaces, the first being where it starts. */
  path: readonly Space[];
  /** Where counters would stand after the move that is being considered. */
  landings: readonly Landing[];
  /** Counters that would move together with the active one. */
  company: readonly number[];
}

export const NO_HINTS: Hints = {
  selected: null,
  active: null,
  ready: [],
  spaces: [],
  targets: [],
  path: [],
  landings: [],
  company: [],
};

/** A line of sight. It has no ends until there is a place to look at. */
export interface Thread {
  from: Space;
  ends?: readonly Hex[];
  blockers: readonly Space[];
}

/** A move that is not on offer, from the space where it starts. */
export interface Way {
  path: readonly Space[];
  barred: boolean;
}

/** What is under the pointer. A counter's space is the one that it stands in. */
export interface Pick {
  space: Space;
  counter: number | null;
  /** In the window's CSS pixels. */
  point: Point;
}

export interface MapListener {
  /** Null off the map. A drag is not a click. */
  click(pick: Pick | null): void;
  /** Only when the space or the counter changes. */
  hover(pick: Pick | null): void;
  /** The map was panned, zoomed or resized. */
  moved(): void;
}

export type { Blow };

/** The map on screen. Each animation lasts the milliseconds that it is given, and settles when it is over. */
export interface MapView {
  /** Starts afresh. A new board is shown whole; on the same one, the view stays where it is. */
  setBackdrop(backdrop: Backdrop): void;
  setPieces(pieces: Pieces): void;
  setHints(hints: Hints): void;
  /** It lies under the hints. */
  setTracing(tracing: Tracing | null): void;
  setNumbering(numbering: Numbering): void;
  setThread(thread: Thread | null): void;
  setWay(way: Way | null): void;
  /** Slides a counter, and any that it carries, to the next space. `setPieces` then confirms where it stands. */
  glide(counter: number, to: Space, ms: number): Promise<void>;
  /**
   * Takes a counter through these spaces in one sweep, and leaves it with this facing; with no spaces it only turns.
   * Several may travel at once.
   */
  travel(
    counter: number,
    path: readonly Space[],
    facing: number | undefined,
    manner: Manner,
    ms: number,
  ): Promise<void>;
  /** A tracer, a shell burst or a clash, at a space. A shell from off the map comes from no counter. */
  strike(blow: Blow, from: number | null, at: Space, ms: number): Promise<void>;
  /** Pins a hit marker on each of these counters, in place of the markers shown before. */
  setHits(hits: ReadonlyMap<number, number>): void;
  /** Pans just enough to bring a space into view. */
  bringIntoView(space: Space, ms: number): Promise<void>;
  /** Outlines a space as the mouse does, for the keyboard. */
  point(space: Space | null): void;
  /** Brings every animation to its end. */
  finish(): void;
  zoomBy(factor: number): void;
  fit(): void;
  /** Puts a point of the map in the middle of the view, or as near to it as the sheet allows. */
  lookAt(point: Point): void;
  /** The part of the map that is in view. */
  region(): Bounds;
  /** CSS pixels to a map unit. */
  scale(): number;
  /** A spot of the space that no counter covers, if there is one; in the window's CSS pixels. */
  pointOfSpace(space: Space): Point;
  /** A spot of the counter that no other covers. */
  pointOfCounter(counter: number): Point | null;
  destroy(): void;
}
