import type { Berth } from '../../src/art/berths.ts';
import { COUNTER_SIZE, drawCounter } from '../../src/art/counter.ts';
import { between, distance, overlap, squareAbout } from '../../src/art/geometry.ts';
import type { Stand } from '../../src/art/stacks.ts';
import type { Viewpoint } from './camera.ts';
import { Decal } from './decal.ts';
import { pins, rings } from './marks.ts';
import type { Backdrop, Hints } from './types.ts';

/** In a counter's own units; holds it with all its marks. */
const SURROUNDS = squareAbout({ x: 0, y: 0 }, 2 * COUNTER_SIZE);

/** One counter on screen. */
export class Piece {
  readonly body = new Decal();
  readonly pins = new Decal();
  /** Where it is drawn now, which lags behind its stand while it slides. */
  pose: Berth;
  private goal: Berth;
  private look = '';

  constructor(public stand: Stand) {
    this.pose = stand;
    this.goal = stand;
  }

  get moving(): boolean {
    return this.pose !== this.goal;
  }

  /** Gives the step that takes it to its new stand, if that is elsewhere. A later move cancels the step. */
  moveTo(stand: Stand): ((share: number) => void) | null {
    this.stand = stand;
    if (distance(stand, this.goal) === 0 && stand.size === this.goal.size) return null;
    const from = this.pose;
    this.goal = stand;
    return (share) => {
      if (this.goal !== stand) return;
      this.pose =
        share < 1 ? { ...between(from, stand, share), size: from.size + (stand.size - from.size) * share } : stand;
    };
  }

  dress({ colours, language }: Backdrop, hints: Hints, hits: number | undefined): void {
    const { counter } = this.stand;
    const [around, pinned] = [rings(counter.id, hints), pins(counter.id, hints, hits)];
    const look = JSON.stringify([{ ...counter, at: 0 }, around, pinned]);
    if (look === this.look) return;
    this.look = look;
    this.body.show([...around, ...drawCounter(counter, colours[counter.side], language)]);
    this.pins.show(pinned);
  }

  refresh({ region, resolution, zooming }: Viewpoint): void {
    const { pose, goal } = this;
    const inView = overlap(squareAbout(pose, pose.size), region);
    const snap = (value: number) => Math.round(value * resolution) / resolution;
    for (const decal of [this.body, this.pins]) {
      decal.node.position.set(snap(pose.x), snap(pose.y));
      decal.node.scale.set(pose.size / COUNTER_SIZE);
      if (inView) decal.refresh({ region: SURROUNDS, resolution: (resolution * goal.size) / COUNTER_SIZE, zooming });
      else decal.discard();
    }
  }

  destroy(): void {
    this.body.destroy();
    this.pins.destroy();
  }
}
