import type { Bounds } from '../../src/art/drawing/geometry.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import type { Tracing } from '../../src/art/overlays/overlay.ts';
import type { Language, Pair } from '../../src/board/basics.ts';
import type { Board, Space } from '../../src/board/board.ts';
import type { Hex, Point } from '../../src/board/grid.ts';
import type { Scan } from '../../src/board/map.ts';
import type { Numbering } from '../../src/board/numbering.ts';
import type { Blow, Counter, Flag, Landing, Manner, Mark, Obstacle } from '../../src/board/pieces.ts';
import type { Drawing } from './decal.ts';

/** What stays the same for a whole battle. */
export interface Backdrop {
  board: Board;
  /** A picture that is the map. */
  art?: Scan;
  /** Each side's colour, as #rrggbb. */
  colours: Pair<string>;
  language: Language;
}

/** A picture that is being traced. */
export interface Guide {
  scan: Scan;
  /** It shows past the sheet too, and the view can follow it there. */
  whole: boolean;
}

/** What lies on the map now. */
export interface Pieces {
  counters: readonly Counter[];
  obstacles: readonly Obstacle[];
  flags: readonly Flag[];
  marks: readonly Mark[];
  smoke?: readonly Space[];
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
  /** What a blast would cover, if it came down where it is aimed. */
  blast?: { at: Space; radius: number } | undefined;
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

/** A point of the sheet, and what lies there. */
export interface Spot {
  /** In map units. */
  point: Point;
  /** NOWHERE outside the grid. A hole is a hex, but no space. */
  hex: Hex;
  space: Space;
  counter: number | null;
  /** The shift key is down. */
  shift: boolean;
}

/** What becomes of a press on the map. */
export interface Drag {
  move?(spot: Spot): void;
  /** `moved` is false for a click. */
  release?(spot: Spot, moved: boolean): void;
  cancel?(): void;
}

/** Shapes in map units, or what draws them for a region and a scale. */
export type Sketch = readonly Shape[] | Drawing;
/**
 * A `stain` lies under the flags and names, and a `sketch` under the counters; `handles` lie over them, then a
 * `preview`, and a presenter's `ink` over all.
 */
export type SketchLayer = 'stain' | 'sketch' | 'handles' | 'preview' | 'ink';

export interface MapListener {
  /** Takes a press of the main button, which would otherwise click or pan. The other buttons always pan. */
  press?(spot: Spot): Drag | undefined;
  /** At every move of the pointer, and null when it leaves. */
  point?(spot: Spot | null): void;
  /** Null off the map. A drag is not a click. */
  click?(pick: Pick | null): void;
  /** Only when the space or the counter changes. */
  hover?(pick: Pick | null): void;
  /** The map was panned, zoomed or resized. */
  moved(): void;
}

export type { Blow };

/** The map on screen. Each animation lasts the milliseconds that it is given, and settles when it is over. */
export interface MapView {
  /** The pieces and the rest must be set again. A new grid is shown whole; on the same one, the view stays put. */
  setBackdrop(backdrop: Backdrop): void;
  setPieces(pieces: Pieces): void;
  setHints(hints: Hints): void;
  /** It lies under the hints. */
  setTracing(tracing: Tracing | null): void;
  setNumbering(numbering: Numbering): void;
  /** While there is one, the ground is only marked over it, as on clear film. */
  setGuide(guide: Guide | null): void;
  setThread(thread: Thread | null): void;
  setWay(way: Way | null): void;
  setSketch(layer: SketchLayer, sketch: Sketch): void;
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
  /** Shows just this much of the map, as nearly as the view's shape allows. */
  frame(bounds: Bounds): void;
  /** Puts a point of the map in the middle of the view, or as near to it as the sheet allows. */
  lookAt(point: Point): void;
  /** The part of the map that is in view. */
  region(): Bounds;
  /** CSS pixels to a map unit. */
  scale(): number;
  /** From map units to the window's CSS pixels. */
  inWindow(point: Point): Point;
  /** The reverse. */
  onMap(point: Point): Point;
  /** What lies at a point given in map units. */
  spotAt(point: Point): Spot;
  /** A spot of the space that no counter covers, if there is one; in the window's CSS pixels. */
  pointOfSpace(space: Space): Point;
  /** A spot of the counter that no other covers. */
  pointOfCounter(counter: number): Point | null;
  /** In the window's CSS pixels, once it has come to rest. */
  boundsOfCounter(counter: number): Bounds | null;
  destroy(): void;
}
