import type { Point } from '../../board/grid.ts';
import { around, type Bounds, between, grown, polar, TURN, times } from './geometry.ts';
import { PathData } from './path-data.ts';
import type { PathShape, Style } from './shapes.ts';

const tenths = (value: number) => Math.round(value * 10) / 10;

/** Writes path data and keeps its bounds. Closed figures run clockwise, so that those that overlap merge. */
export class Pen {
  private readonly data = new PathData();
  private readonly reach = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  get d(): string {
    return this.data.toString();
  }

  get bounds(): Bounds {
    return { ...this.reach };
  }

  shape(style: Style): PathShape {
    return { kind: 'path', d: this.d, ...style, bounds: grown(this.reach, style.stroke ? (style.width ?? 1) / 2 : 0) };
  }

  move(to: Point): this {
    return this.write('M', to);
  }

  curve(pull: Point, to: Point): this {
    return this.write('Q', pull).write(' ', to);
  }

  line(...points: readonly Point[]): this {
    for (const [index, point] of points.entries()) this.write(index === 0 ? 'M' : 'L', point);
    return this;
  }

  /** A line given as x, y, x, y... */
  trace(...numbers: readonly number[]): this {
    return this.line(
      ...times(numbers.length / 2, (at) => ({ x: around(numbers, at * 2), y: around(numbers, at * 2 + 1) })),
    );
  }

  close(): this {
    this.data.add('Z');
    return this;
  }

  polygon(points: readonly Point[]): this {
    return this.line(...points).close();
  }

  /** A polygon whose corners are rounded over a share of each side; at a half it is one smooth curve. */
  loop(points: readonly Point[], rounding = 0.5): this {
    for (const [index, corner] of points.entries()) {
      const start = between(corner, around(points, index - 1), rounding);
      if (index === 0 || rounding < 0.5) this.write(index === 0 ? 'M' : 'L', start);
      this.curve(corner, between(corner, around(points, index + 1), rounding));
    }
    return this.close();
  }

  circle({ x, y }: Point, radius: number): this {
    const r = tenths(radius);
    this.move({ x: x - r, y })
      .include(x - r, y - r)
      .include(x + r, y + r);
    for (const across of [2 * r, -2 * r]) this.data.add('a').pair(r, r).add(' 0 1 1 ').pair(across, 0);
    return this;
  }

  box({ left, top, right, bottom }: Bounds, radius = 0): this {
    if (radius === 0) return this.trace(left, top, right, top, right, bottom, left, bottom).close();
    const arc = `A${radius} ${radius} 0 0 1 `;
    this.move({ x: left, y: top + radius }).write(arc, { x: left + radius, y: top });
    this.write('L', { x: right - radius, y: top }).write(arc, { x: right, y: top + radius });
    this.write('L', { x: right, y: bottom - radius }).write(arc, { x: right - radius, y: bottom });
    this.write('L', { x: left + radius, y: bottom }).write(arc, { x: left, y: bottom - radius });
    return this.close();
  }

  star(centre: Point, points: number, outer: number, inner: number, angle = 0): this {
    return this.polygon(
      times(points * 2, (at) => polar(centre, angle + (at * TURN) / points / 2, at % 2 ? inner : outer)),
    );
  }

  /** A disc with a lobed edge, like a tree or a cloud. */
  puff(centre: Point, radius: number, lobes: number, angle = 0): this {
    const at = (lobe: number, reach: number) => polar(centre, angle + (lobe * TURN) / lobes, radius * reach);
    this.move(at(0, 0.86));
    for (let lobe = 0; lobe < lobes; lobe++) this.curve(at(lobe + 0.5, 1.25), at(lobe + 1, 0.86));
    return this.close();
  }

  private write(command: string, { x, y }: Point): this {
    this.data.add(command).pair(x, y);
    return this.include(x, y);
  }

  private include(x: number, y: number): this {
    const { reach } = this;
    reach.left = Math.min(reach.left, x);
    reach.top = Math.min(reach.top, y);
    reach.right = Math.max(reach.right, x);
    reach.bottom = Math.max(reach.bottom, y);
    return this;
  }
}

/** One path that holds the same figure for each of many things. */
export function penOf<T>(things: Iterable<T>, draw: (pen: Pen, thing: T) => void): Pen {
  const pen = new Pen();
  for (const thing of things) draw(pen, thing);
  return pen;
}
