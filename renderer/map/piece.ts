import { Container } from 'pixi.js';
import { between, distance, overlap, shift, squareAbout } from '../../src/art/drawing/geometry.ts';
import type { Berth } from '../../src/art/pieces/berths.ts';
import { COUNTER_SIZE, counterLayers } from '../../src/art/pieces/counter.ts';
import { isDistant, type Stand } from '../../src/art/pieces/stacks.ts';
import type { Point } from '../../src/board/grid.ts';
import type { Manner } from '../../src/board/pieces.ts';
import type { Viewpoint } from './camera.ts';
import { Decal } from './decal.ts';
import { journey } from './journey.ts';
import { pins, rings } from './marks.ts';
import { type Backdrop, type Hints, NO_HINTS } from './types.ts';

/** In a counter's own units; holds it with all its marks. */
const SURROUNDS = squareAbout({ x: 0, y: 0 }, 2 * COUNTER_SIZE);

/** It has a heading only while it travels; otherwise it points as its counter faces. */
type Pose = Berth & { readonly heading?: number };

/** Moves a piece on to a share of its time. */
export type Step = (share: number) => void;

/** One counter on screen. */
export class Piece {
  private readonly rings = new Decal();
  private readonly face = new Decal();
  readonly body = new Container({ children: [this.rings.node, this.face.node] });
  readonly tags = new Decal();
  readonly pins = new Decal();
  /** It lags behind the stand while the piece slides. */
  private slid: Berth;
  private goal: Berth;
  /** While there is one, it overrides any slide. */
  private trip: { pose: Pose } | null = null;
  private marked: { hints: Hints; hits?: number } = { hints: NO_HINTS };
  /** What the prints were made for: the sight is cheap to compare, and is cleared when a look may have changed. */
  private sight = '';
  private readonly looks = new Map<Decal, string>();

  constructor(
    public stand: Stand,
    private readonly backdrop: Backdrop,
  ) {
    this.slid = stand;
    this.goal = stand;
  }

  /** Where it is drawn now. */
  get pose(): Pose {
    return this.trip?.pose ?? this.slid;
  }

  get moving(): boolean {
    return this.pose !== this.goal;
  }

  /** Gives the step that takes it to its new stand, if that is elsewhere. A later move cancels the step. */
  moveTo(stand: Stand): Step | null {
    const from = this.pose;
    if (stand.counter.at !== this.stand.counter.at) this.trip = null;
    this.stand = stand;
    if (distance(stand, this.goal) === 0 && stand.size === this.goal.size) return null;
    this.goal = stand;
    return (share) => {
      if (this.goal !== stand) return;
      this.slid =
        share < 1 ? { ...between(from, stand, share), size: from.size + (stand.size - from.size) * share } : stand;
    };
  }

  /** Gives the step that brings it from a pose to its stand, by way of some points. A later trip cancels the step. */
  travel(from: Required<Pose>, through: readonly Point[], manner: Manner): Step {
    const end = through.at(-1) ?? from;
    const poseAt = journey([from, ...through], from.heading, this.stand.counter.facing ?? 0, manner);
    const trip = { pose: from };
    this.trip = trip;
    return (share) => {
      if (this.trip !== trip) return;
      // Its stand may shift on the way, as others enter or leave the same space.
      const { goal } = this;
      const { heading, ...point } = poseAt(share);
      const size = from.size + (goal.size - from.size) * share;
      trip.pose = { ...shift(point, (goal.x - end.x) * share, (goal.y - end.y) * share), size, heading };
      if (share === 1) this.trip = null;
    };
  }

  dress(hints: Hints, hits: number | undefined): void {
    this.marked = { hints, hits };
    this.sight = '';
  }

  refresh({ region, resolution, zooming }: Viewpoint): void {
    const { pose, goal } = this;
    const inView = overlap(squareAbout(pose, pose.size), region);
    // A zoom stretches the face that is there, and leaves the lettering to when it has settled.
    if (inView && !(zooming && this.sight)) this.draw(resolution / devicePixelRatio);
    const snap = (value: number) => Math.round(value * resolution) / resolution;
    for (const decal of [this.rings, this.face, this.tags, this.pins]) {
      decal.node.position.set(snap(pose.x), snap(pose.y));
      decal.node.scale.set(pose.size / COUNTER_SIZE);
      if (inView) decal.refresh({ region: SURROUNDS, resolution: (resolution * goal.size) / COUNTER_SIZE, zooming });
      else decal.discard();
    }
  }

  destroy(): void {
    this.body.destroy({ children: true });
    this.tags.destroy();
    this.pins.destroy();
  }

  private draw(scale: number): void {
    const { counter } = this.stand;
    const heading = counter.facing === undefined ? 0 : Math.round(this.pose.heading ?? counter.facing);
    const distant = isDistant(this.stand, scale);
    const sight = `${heading} ${distant}`;
    if (sight === this.sight) return;
    this.sight = sight;
    const { hints, hits } = this.marked;
    const [around, pinned] = [rings(counter, heading, hints), pins(counter, hints, hits)];
    if (this.isNew(this.rings, around)) this.rings.show(around);
    if (this.isNew(this.pins, pinned)) this.pins.show(pinned);
    if (!this.isNew(this.face, [{ ...counter, at: 0 }, sight])) return;
    const { colours, language } = this.backdrop;
    const { body, tags } = counterLayers(counter, colours[counter.side], language, { distant, heading });
    if (this.isNew(this.tags, tags)) this.tags.show(tags);
    this.face.show(body);
  }

  private isNew(decal: Decal, subject: unknown): boolean {
    const [last, look] = [this.looks.get(decal), JSON.stringify(subject)];
    this.looks.set(decal, look);
    return look !== last;
  }
}
