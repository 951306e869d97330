import { item, lowest } from '../../../board/basics.ts';
import { dot, type Offset, turned } from '../../../board/facing.ts';
import { DIRECTIONS, type Grid, type Hex, NOWHERE, type Point, STEPS } from '../../../board/grid.ts';
import { unwound } from './shapes.ts';

/** Hex × 6 + direction, as in a `Ground`. Each has two such numbers, one from each of its hexes. */
export type Hexside = number;

/** Where three hexes meet, in thirds of axial coordinates. */
export type Vertex = Offset;

const SPOKES = STEPS.map((after, corner): Offset => {
  const before = item(STEPS, turned(corner, -1));
  return { q: before.q + after.q, r: before.r + after.r };
});

const along = ({ q, r }: Offset, spoke: number, times = 1): Offset => {
  const step = item(SPOKES, spoke % 6);
  return { q: q + step.q * times, r: r + step.r * times };
};

export const sameVertex = (a: Vertex, b: Vertex): boolean => a.q === b.q && a.r === b.r;

/** The hexes on either hand. The second may be NOWHERE. */
export function hexesBeside(grid: Grid, side: Hexside): [Hex, Hex] {
  const hex = Math.floor(side / 6);
  return [hex, grid.neighbour(hex, side % 6)];
}

/** The same hexside, from its other hex. */
export const reversed = (grid: Grid, side: Hexside): Hexside => hexesBeside(grid, side)[1] * 6 + turned(side % 6, 3);

export const bothWays = (grid: Grid, sides: Iterable<Hexside>): Set<Hexside> =>
  new Set([...sides].flatMap((side) => (hexesBeside(grid, side)[1] === NOWHERE ? [] : [side, reversed(grid, side)])));

export const vertexOf = (grid: Grid, hex: Hex, corner: number): Vertex =>
  along({ q: 3 * item(grid.q, hex), r: 3 * item(grid.r, hex) }, corner);

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Of a hex's corners, the nearest to a point. */
export function cornerNear(grid: Grid, hex: Hex, point: Point): number {
  const corners = grid.corners(hex);
  return lowest(DIRECTIONS, (corner) => gap(item(corners, corner), point)) ?? 0;
}

/** Of a hex's sides, the nearest to a point. */
export function sideNear(grid: Grid, hex: Hex, point: Point): Hexside {
  const corners = grid.corners(hex);
  const away = (side: number) => gap(item(corners, side), point) + gap(item(corners, turned(side, 1)), point);
  return hex * 6 + (lowest(DIRECTIONS, away) ?? 0);
}

/** The three spokes along which hexsides leave a vertex. A hex's centre lies the other way along each. */
const waysFrom = (vertex: Vertex) => DIRECTIONS.filter((spoke) => along(vertex, spoke, -1).q % 3 === 0);

function walk(from: Vertex, to: Vertex): Vertex[] {
  const whole = { q: to.q - from.q, r: to.r - from.r };
  const left = ({ q, r }: Vertex) => dot({ q: to.q - q, r: to.r - r }, { q: to.q - q, r: to.r - r });
  const swerve = ({ q, r }: Vertex) => Math.abs((q - from.q) * whole.r - (r - from.r) * whole.q);
  const way: Vertex[] = [];
  for (let at = from; !sameVertex(at, to); way.push(at)) {
    const here = at;
    const nearer = waysFrom(here)
      .map((spoke) => along(here, spoke))
      .filter((next) => left(next) < left(here));
    at = lowest(nearer, swerve) ?? to;
  }
  return way;
}

/** The hexsides along a way from vertex to vertex, with its gaps filled. Those on the edge of the grid are left out. */
export function sidesAlong(grid: Grid, vertices: readonly Vertex[]): Hexside[] {
  const filled = vertices.flatMap((vertex, step) => (step === 0 ? [vertex] : walk(item(vertices, step - 1), vertex)));
  const way = unwound(filled, sameVertex);
  return way.slice(1).flatMap((to, step) => {
    const from = item(way, step);
    const spoke = waysFrom(from).find((one) => sameVertex(along(from, one), to)) ?? 0;
    const [near = NOWHERE, far = NOWHERE] = [2, 4]
      .map((turn) => along(from, spoke + turn, -1))
      .map(({ q, r }) => grid.atAxial(q / 3, r / 3));
    return near === NOWHERE || far === NOWHERE ? [] : [near * 6 + grid.directionTo(near, far)];
  });
}

/** The sides by which some hexes touch others. */
export const sidesBetween = (grid: Grid, near: readonly Hex[], isFar: (hex: Hex) => boolean): Hexside[] =>
  near.flatMap((hex) => DIRECTIONS.filter((way) => isFar(grid.neighbour(hex, way))).map((way) => hex * 6 + way));

/** The sides that go round some hexes. */
export function outlineOf(grid: Grid, hexes: readonly Hex[]): Hexside[] {
  const inside = new Set(hexes);
  return sidesBetween(grid, hexes, (hex) => hex !== NOWHERE && !inside.has(hex));
}
