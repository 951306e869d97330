import { computed, signal } from '@preact/signals';
import { middleOf } from '../../src/art/drawing/geometry.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import { type Hex, NOWHERE } from '../../src/board/grid.ts';
import type { Commands } from '../commands.ts';
import { ARROWS } from '../common/map-keys.ts';
import type { Drag, MapListener, MapView, Spot } from '../map/types.ts';
import type { Bench } from './bench.ts';

/** What the pointer does on the map. */
export interface Tool {
  /** Says how it is used. */
  hint: string;
  /** Undefined leaves the press to pan the map. */
  press?(spot: Spot): Drag | undefined;
  /** A click that `press` did not take. */
  click?(): void;
  /** Shows what a press there would do. Any signal that it reads is followed. */
  preview?(spot: Spot): Shape[];
  /** What it shows wherever the pointer is. */
  mark?(): Shape[];
  /** What the menus and their keys do while it is in hand. */
  commands?: Commands;
  /** Takes a plain key, and says if it did. */
  key?(event: KeyboardEvent): boolean;
}

/**
 * A tool that a control has taken up for a while, until Escape or `drop`. One that is `bound` to a path in the draft is
 * put down at any change that it did not make, after which the path may lead elsewhere.
 */
export type BorrowedTool = Tool & { owner: string; bound?: boolean };

/** Works the tool in hand, by mouse or by keys: the arrows move a cursor, Enter clicks, and Space starts or ends a drag. */
export class Hand implements MapListener {
  readonly map = signal<MapView | null>(null);
  /** That of the open panel. */
  readonly usual = signal<Tool | null>(null);
  readonly borrowed = signal<BorrowedTool | null>(null);
  readonly tool = computed(() => this.borrowed.value ?? this.usual.value);
  readonly spot = signal<Spot | null>(null);
  /** The keys were the last to point. */
  readonly byKeys = signal(false);
  /** Counts the moves of the map, for what is laid over it. */
  readonly moves = signal(0);
  private releasing = false;
  private drag: { by: Drag; moved: boolean } | null = null;

  constructor(private readonly bench: Bench) {}

  press(spot: Spot): Drag | undefined {
    this.cancel();
    const by = this.tool.peek()?.press?.(spot);
    if (!by) return undefined;
    const drag = { by, moved: false };
    this.drag = drag;
    const whileHeld = (work: () => void) => this.drag === drag && work();
    return {
      move: (next) => whileHeld(() => this.move(next)),
      release: (last) => whileHeld(() => this.release(last)),
      cancel: () => whileHeld(() => this.cancel()),
    };
  }

  click(): void {
    this.tool.peek()?.click?.();
  }

  point(spot: Spot | null): void {
    if (spot) this.byKeys.value = false;
    if (!this.byKeys.peek()) this.spot.value = spot;
  }

  moved(): void {
    this.moves.value = this.moves.peek() + 1;
  }

  /** Gives up the drag that is under way. False if there was none. */
  cancel(): boolean {
    const { drag } = this;
    this.drag = null;
    drag?.by.cancel?.();
    this.bench.attempt(null);
    return drag !== null;
  }

  borrow(tool: BorrowedTool): void {
    this.cancel();
    this.borrowed.value = tool;
    document.querySelector<HTMLElement>('.editor .map')?.focus();
  }

  drop(): void {
    this.cancel();
    this.borrowed.value = null;
  }

  draftChanged(): void {
    if (this.borrowed.peek()?.bound && !this.releasing) this.drop();
  }

  /** Puts the keyboard's cursor on a hex, and brings that into view. */
  pointAt(hex: Hex, shift = false): void {
    const [map, board] = [this.map.peek(), this.bench.board.peek()];
    if (!map || hex === NOWHERE) return;
    const spot = { ...map.spotAt(board.grid.centre(hex)), shift };
    void map.bringIntoView(hex, 0);
    this.byKeys.value = true;
    this.spot.value = spot;
    this.move(spot);
  }

  key(event: KeyboardEvent): boolean {
    if (event.key === 'Escape' && (this.cancel() || this.borrowed.peek())) {
      this.drop();
      return true;
    }
    const onMap = (event.target as Element).matches('body, .map');
    return (this.tool.peek()?.key?.(event) ?? false) || (onMap && this.steer(event));
  }

  private steer({ key, shiftKey: shift }: KeyboardEvent): boolean {
    const [way, map, spot] = [ARROWS[key], this.map.peek(), this.spot.peek()];
    const { grid } = this.bench.board.peek();
    if (way && map) {
      const from = spot?.hex ?? NOWHERE;
      const next = grid.at(grid.column(from) + way.x, grid.row(from) + way.y);
      this.pointAt(from === NOWHERE ? Math.max(0, grid.atPoint(middleOf(map.region()))) : next, shift);
      return true;
    }
    if (!spot || !this.byKeys.peek() || (key !== 'Enter' && key !== ' ')) return false;
    const here = { ...(map?.spotAt(spot.point) ?? spot), shift };
    if (this.drag) this.release(here);
    else if (!this.press(here)) this.click();
    else if (key === 'Enter') this.release(here);
    return true;
  }

  private move(spot: Spot): void {
    if (!this.drag) return;
    this.drag.moved = true;
    this.drag.by.move?.(spot);
  }

  private release(spot: Spot): void {
    const { drag } = this;
    this.drag = null;
    this.releasing = true;
    drag?.by.release?.(spot, drag.moved);
    this.releasing = false;
    this.bench.attempt(null);
  }
}
