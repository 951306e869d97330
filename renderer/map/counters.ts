import { Container } from 'pixi.js';
import { type Stand, standCounters } from '../../src/art/stacks.ts';
import { cached } from '../../src/board/basics.ts';
import type { Space } from '../../src/board/board.ts';
import type { Counter } from '../../src/board/pieces.ts';
import type { Viewpoint } from './camera.ts';
import { type Clock, easeOut } from './clock.ts';
import { Piece } from './piece.ts';
import { type Backdrop, type Hints, NO_HINTS } from './types.ts';

const SHUFFLE_MS = 180;

/** All the counters on screen. */
export class Counters {
  readonly bodies = new Container({ sortableChildren: true });
  readonly pins = new Container();
  /** Where they are or soon will be, the lowest first. */
  stands: readonly Stand[] = [];
  private readonly pieces = new Map<number, Piece>();
  private hints = NO_HINTS;
  private hits: ReadonlyMap<number, number> = new Map();
  private dressed = true;

  constructor(
    private readonly backdrop: Backdrop,
    private readonly clock: Clock,
  ) {}

  standOf(counter: number | null): Stand | undefined {
    return this.stands.find((stand) => stand.counter.id === counter);
  }

  /** A counter slides within its space, and jumps to another. */
  set(counters: readonly Counter[]): void {
    for (const step of this.arrange(counters, SHUFFLE_MS)) step(1);
  }

  glide(id: number, to: Space, ms: number): Promise<void> {
    const moved = this.stands.map(({ counter }) =>
      counter.id === id || counter.carrier === id ? { ...counter, at: to } : counter,
    );
    const steps = this.arrange(moved, Math.min(ms, SHUFFLE_MS));
    return this.clock.run(ms, (share) => {
      for (const step of steps) step(share);
    });
  }

  mark({ hints = this.hints, hits = this.hits }: { hints?: Hints; hits?: ReadonlyMap<number, number> }): void {
    this.hints = hints;
    this.hits = hits;
    this.dressed = false;
  }

  refresh(viewpoint: Viewpoint): void {
    for (const [height, { counter }] of this.stands.entries()) {
      const piece = this.pieces.get(counter.id);
      if (!piece) continue;
      if (!this.dressed) piece.dress(this.backdrop, this.hints, this.hits.get(counter.id));
      piece.body.node.zIndex = height + (piece.moving ? this.stands.length : 0);
      piece.refresh(viewpoint);
    }
    this.dressed = true;
  }

  /** Shuffles the counters that stay in their space, and gives the steps of those that leave theirs. */
  private arrange(counters: readonly Counter[], shuffleMs: number): ((share: number) => void)[] {
    this.stands = standCounters(this.backdrop.board, counters);
    this.dressed = false;
    const present = new Set(counters.map(({ id }) => id));
    for (const [id, piece] of this.pieces) if (!present.has(id) && this.pieces.delete(id)) piece.destroy();
    return this.stands.flatMap((stand) => {
      const piece = cached(this.pieces, stand.counter.id, () => this.add(stand));
      const stays = piece.stand.counter.at === stand.counter.at;
      const step = piece.moveTo(stand);
      if (step && stays) void this.clock.run(shuffleMs, (share) => step(easeOut(share)));
      return step && !stays ? [step] : [];
    });
  }

  private add(stand: Stand): Piece {
    const piece = new Piece(stand);
    this.bodies.addChild(piece.body.node);
    this.pins.addChild(piece.pins.node);
    return piece;
  }
}
