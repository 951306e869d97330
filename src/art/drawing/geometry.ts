import { item } from '../../board/basics.ts';
import type { Point } from '../../board/grid.ts';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const TURN = 2 * Math.PI;
export const ORIGIN: Point = { x: 0, y: 0 };

export const shift = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const radians = (angle: number): number => (angle * TURN) / 360;
export const degrees = (angle: number): number => (angle * 360) / TURN;

/** The shorter turn from one heading to another, in degrees clockwise. */
export const turnBetween = (from: number, to: number): number => to - from - 360 * Math.round((to - from) / 360);
export const arcBetween = (a: number, b: number): number => Math.abs(turnBetween(a, b));

export function polar(from: Point, angle: number, length: number): Point {
  return shift(from, Math.cos(angle) * length, Math.sin(angle) * length);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return shift(a, (b.x - a.x) * share, (b.y - a.y) * share);
}

export function mean(points: readonly Point[]): Point {
  return points.reduce((sum, { x, y }) => shift(sum, x / points.length, y / points.length), ORIGIN);
}

/** Places points given along and across a direction. */
export type Frame = (along: number, across: number) => Point;

export function frame(origin: Point, angle = 0, scale = 1): Frame {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return (along, across) => shift(origin, along * cos - across * sin, along * sin + across * cos);
}

/** The corners of a rectangle about a frame's origin. */
export function oblong(at: Frame, halfLength: number, halfWidth: number): Point[] {
  return [
    at(-halfLength, -halfWidth),
    at(halfLength, -halfWidth),
    at(halfLength, halfWidth),
    at(-halfLength, halfWidth),
  ];
}

/** A rectangle by its middle and its size, turned by so many degrees clockwise. */
export interface Lie extends Readonly<Point> {
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

/** Clockwise from its own top left. */
export const cornersOf = (lie: Lie): Point[] => oblong(frame(lie, radians(lie.angle)), lie.width / 2, lie.height / 2);

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < Math.floor(count); index++) made.push(make(index));
  return made;
}

/** An item of a closed loop, whatever the index. */
export const around = <T>(loop: readonly T[], index: number): T =>
  item(loop, ((index % loop.length) + loop.length) % loop.length);

/** A point of the curve that leaves `from` and reaches `to`, drawn toward `pull`. */
export function onCurve(from: Point, pull: Point, to: Point, share: number): Point {
  return between(between(from, pull, share), between(pull, to, share), share);
}

export function squareAbout({ x, y }: Point, half: number): Bounds {
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

export function grown({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function union(all: readonly Bounds[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const bounds of all) {
    left = Math.min(left, bounds.left);
    top = Math.min(top, bounds.top);
    right = Math.max(right, bounds.right);
    bottom = Math.max(bottom, bounds.bottom);
  }
  return { left, top, right, bottom };
}

export const boundsOf = (points: readonly Point[]): Bounds => union(points.map((point) => squareAbout(point, 0)));
export const widthOf = ({ left, right }: Bounds): number => right - left;
export const heightOf = ({ top, bottom }: Bounds): number => bottom - top;
export const middleOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function contains(bounds: Bounds, { x, y }: Point): boolean {
  return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

export function intersection(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}
