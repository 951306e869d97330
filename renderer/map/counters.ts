import { Container } from 'pixi.js';
import { fillsHex } from '../../src/art/pieces/close-order/tile.ts';
import { heartOf } from '../../src/art/pieces/spots.ts';
import { type Stand, standCounters } from '../../src/art/pieces/stacks.ts';
import { cached } from '../../src/board/basics.ts';
import type { Space } from '../../src/board/board.ts';
import type { Counter, Manner } from '../../src/board/pieces.ts';
import type { Viewpoint } from './camera.ts';
import { type Clock, easeOut } from './clock.ts';
import { Piece, type Step } from './piece.ts';
import { type Backdrop, type Hints, NO_HINTS } from './types.ts';

const SHUFFLE_MS = 180;

/** All the counters on screen. */
export class Counters {
  readonly bodies = new Container({ sortableChildren: true });
  readonly tags = new Container({ sortableChildren: true });
  readonly pins = new Container();
  /** Where they are or soon will be, the lowest first. */
  stands: readonly Stand[] = [];
  private readonly pieces = new Map<number, Piece>();
  private hints = NO_HINTS;
  private hits: ReadonlyMap<number, number> = new Map();
  private dressed = true;

  constructor(
    public backdrop: Backdrop,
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
    const steps = this.arrange(this.moved(id, { at: to }), Math.min(ms, SHUFFLE_MS));
    return this.clock.run(ms, (share) => {
      for (const step of steps) step(share);
    });
  }

  async travel(
    id: number,
    path: readonly Space[],
    facing: number | undefined,
    manner: Manner,
    ms: number,
  ): Promise<void> {
    const piece = this.pieces.get(id);
    if (!piece) return;
    const { counter } = piece.stand;
    const from = { heading: counter.facing ?? 0, ...piece.pose };
    const way = path.filter((space, step) => space !== (path[step - 1] ?? counter.at));
    const turned = manner === 'recoil' ? counter.facing : (facing ?? counter.facing);
    const moved = this.moved(id, { at: way.at(-1) ?? counter.at, facing: turned });
    for (const step of this.arrange(moved, Math.min(ms, SHUFFLE_MS))) step(1);
    const through = way.map((space) => heartOf(this.backdrop.board, space));
    await this.clock.run(ms, piece.travel(from, through, manner));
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
      if (!this.dressed) piece.dress(this.hints, this.hits.get(counter.id));
      // A ring would be lost under the neighbours of a piece that fills its hex.
      const ringed = fillsHex(counter) && [this.hints.active, this.hints.selected].includes(counter.id);
      piece.body.zIndex = height + this.stands.length * (piece.moving ? 2 : Number(ringed));
      piece.tags.node.zIndex = piece.body.zIndex;
      piece.refresh(viewpoint);
    }
    this.dressed = true;
  }

  /** All the counters, once one of them has moved with any that it carries. */
  private moved(id: number, to: Pick<Counter, 'at' | 'facing'>): Counter[] {
    return this.stands.map(({ counter }) => {
      if (counter.id === id) return { ...counter, ...to };
      return counter.carrier === id ? { ...counter, at: to.at } : counter;
    });
  }

  /** Shuffles the counters that stay in their space, and gives the steps of those that leave theirs. */
  private arrange(counters: readonly Counter[], shuffleMs: number): Step[] {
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
    const piece = new Piece(stand, this.backdrop);
    this.bodies.addChild(piece.body);
    this.tags.addChild(piece.tags.node);
    this.pins.addChild(piece.pins.node);
    return piece;
  }
}
