import { item } from '../../board/basics.ts';
import type { Point } from '../../board/grid.ts';
import { between, distance } from '../drawing/geometry.ts';

/** Between the points at which the height is kept. */
const MESH = 11;
const HEAP_RADIUS = 82;
/** A point's number is (row + BIAS) × STRIDE + column + BIAS, which holds the largest map and its bleed. */
const [STRIDE, BIAS] = [4096, 64];
const CLOCKWISE = [0, 1, STRIDE + 1, STRIDE];

const pointOf = (node: number): Point => ({
  x: ((node % STRIDE) - BIAS) * MESH,
  y: (Math.floor(node / STRIDE) - BIAS) * MESH,
});

/** A surface made of smooth heaps on a plain, from which contours are traced by marching squares. */
export class Heights {
  private readonly heights = new Map<number, number>();
  /** The range of the corners of each, found once for all the levels. */
  private squares?: { square: number; least: number; most: number }[];

  heap(centre: Point, height: number): void {
    this.squares = undefined;
    const middle = (Math.round(centre.y / MESH) + BIAS) * STRIDE + Math.round(centre.x / MESH) + BIAS;
    const reach = Math.ceil(HEAP_RADIUS / MESH);
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        const node = middle + down * STRIDE + right;
        const nearness = 1 - (distance(pointOf(node), centre) / HEAP_RADIUS) ** 2;
        if (nearness > 0) this.heights.set(node, this.at(node) + height * nearness ** 2);
      }
    }
  }

  /** Closed loops around the ground that is higher than a level, which must be above the skirts of the heaps. */
  contour(level: number): Point[][] {
    const onward = new Map<number, { point: Point; next: number }>();
    this.squares ??= this.survey();
    for (const { square, least, most } of this.squares) {
      if (least > level || most <= level) continue;
      const high = CLOCKWISE.map((step) => this.at(square + step) > level);
      const crossings = CLOCKWISE.flatMap((step, corner) => {
        const [from, to] = [square + step, square + item(CLOCKWISE, (corner + 1) % 4)];
        // The sum of its ends tells an edge from every other in its direction.
        const edge = (from + to) * 2 + (corner % 2);
        return high[corner] === high[(corner + 1) % 4] ? [] : [{ from, to, edge, falling: high[corner] }];
      });
      for (const [index, { from, to, edge, falling }] of crossings.entries()) {
        const point = between(pointOf(from), pointOf(to), (this.at(from) - level) / (this.at(from) - this.at(to)));
        if (falling) onward.set(edge, { point, next: item(crossings, (index + 1) % crossings.length).edge });
      }
    }
    const loops: Point[][] = [];
    for (const start of onward.keys()) {
      const loop: Point[] = [];
      for (let edge = start, step = onward.get(edge); step; edge = step.next, step = onward.get(edge)) {
        loop.push(step.point);
        onward.delete(edge);
      }
      loops.push(loop);
    }
    return loops;
  }

  private survey() {
    return [...this.heights.keys()].map((square) => {
      const corners = CLOCKWISE.map((step) => this.at(square + step));
      return { square, least: Math.min(...corners), most: Math.max(...corners) };
    });
  }

  private at(node: number): number {
    return this.heights.get(node) ?? 0;
  }
}
