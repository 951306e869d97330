import { item } from '../../board/basics.ts';
import type { Point } from '../../board/grid.ts';
import { bearing, between, clamp, distance, onCurve, times } from './geometry.ts';

const STEPS_A_BEND = 6;

/** A smooth line from the first of some points to the last. A zigzag between two directions comes out straight. */
export class Route {
  readonly points: readonly Point[];
  readonly length: number;
  /** How far along each point lies. */
  private readonly reached: number[] = [];

  constructor(through: readonly Point[]) {
    const last = through.length - 1;
    const pulls = through.map((point, index) =>
      index === 0 || index === last
        ? point
        : between(point, between(item(through, index - 1), item(through, index + 1))),
    );
    const bends = pulls.slice(1, -1).flatMap((pull, index) => {
      const [from, to] = [between(item(pulls, index), pull), between(pull, item(pulls, index + 2))];
      return times(STEPS_A_BEND, (step) => onCurve(from, pull, to, step / STEPS_A_BEND));
    });
    this.points = [item(through, 0), ...bends, item(through, last)];
    let length = 0;
    for (const [index, point] of this.points.entries()) {
      length += distance(this.points[index - 1] ?? point, point);
      this.reached.push(length);
    }
    this.length = length;
  }

  /** The point so far along it, in map units. */
  at(along: number): Point {
    const { points, reached } = this;
    const next = reached.findIndex((length) => length > Math.max(0, along));
    if (next < 0) return item(points, points.length - 1);
    const [from, to] = [item(reached, next - 1), item(reached, next)];
    return between(item(points, next - 1), item(points, next), clamp((along - from) / (to - from), 0, 1));
  }

  /** The way that it runs there, judged over `span` to either side. */
  bearingAt(along: number, span: number): number {
    return bearing(this.at(along - span), this.at(along + span));
  }

  /** Its points between two distances along it. */
  stretch(from: number, to: number): Point[] {
    const within = this.points.filter((_, index) => item(this.reached, index) > from && item(this.reached, index) < to);
    return [this.at(from), ...within, this.at(to)];
  }
}
