import { cached } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { HEX_RADIUS, type Point } from '../../board/grid.ts';
import type { Counter } from '../../board/pieces.ts';
import {
  type Bounds,
  boundsOf,
  distance,
  grown,
  mean,
  ORIGIN,
  overlap,
  polar,
  shift,
  squareAbout,
  TURN,
  times,
} from '../drawing/geometry.ts';
import { type Stand, squareOf, standCounters } from './stacks.ts';

const ring = (centre: Point, radius: number) => times(12, (hour) => polar(centre, (hour * TURN) / 12, radius));

function wellInside(board: Board, space: Space, point: Point): boolean {
  return ring(point, 14).every((near) => board.spaceOf(board.grid.atPoint(near)) === space);
}

const hearts = new WeakMap<Board, Map<Space, Point>>();

/** The middle of a space, which is always inside it. */
export const heartOf = (board: Board, space: Space): Point =>
  cached(
    cached(hearts, board, () => new Map()),
    space,
    () => findHeart(board, space),
  );

function findHeart(board: Board, space: Space): Point {
  const middle = mean(board.hexesOf(space).map((hex) => board.grid.centre(hex)));
  return wellInside(board, space, middle) ? middle : board.grid.centre(space);
}

/** Room for a label. */
const ELBOW_ROOM = 16;

/** A point of a space, near its middle and as clear of counters as can be. */
export function openSpot(
  board: Board,
  space: Space,
  stands: readonly Stand[],
  alsoTaken: readonly Bounds[] = [],
): Point {
  const heart = heartOf(board, space);
  const centres = board.hexesOf(space).map((hex) => board.grid.centre(hex));
  const reach = grown(boundsOf(centres), HEX_RADIUS);
  const covered = [...stands.map(squareOf), ...alsoTaken].filter((square) => overlap(square, reach));
  if (covered.length === 0) return heart;
  const room = ({ x, y }: Point) =>
    covered.reduce(
      (least, { left, top, right, bottom }) => Math.min(least, Math.max(left - x, x - right, top - y, y - bottom)),
      ELBOW_ROOM,
    );
  const spots = [heart, ...centres.flatMap((centre) => [centre, ...ring(centre, 17), ...ring(centre, 31)])];
  const marginal = (spot: Point) => (wellInside(board, space, spot) ? 0 : ELBOW_ROOM / 2);
  let [best, least] = [heart, Infinity];
  for (const spot of spots) {
    const [clear, far] = [room(spot), distance(spot, heart) / 100];
    // The margin is slow to find, and can only add to the cost.
    if (far - clear >= least) continue;
    const cost = (clear > 0 ? marginal(spot) : ELBOW_ROOM) - clear + far;
    if (cost < least) [best, least] = [spot, cost];
  }
  return best;
}

/** In map units. */
const SMALL_GHOST = 3 * ELBOW_ROOM;

/** Where counters are shown before they move. In a zone where others stay they are small, and keep clear of them. */
export function standGhosts(board: Board, moved: readonly Counter[], stands: readonly Stand[]): Stand[] {
  const staying = stands.filter(({ counter }) => !moved.some(({ id }) => id === counter.id));
  const ghosts: Stand[] = [];
  for (const ghost of standCounters(board, moved)) {
    const { at } = ghost.counter;
    const isShared = board.scale === 'zones' && staying.some(({ counter }) => counter.at === at);
    ghosts.push(isShared ? { ...ghost, size: SMALL_GHOST, ...openSpot(board, at, [...staying, ...ghosts]) } : ghost);
  }
  return ghosts;
}

/** Points of a unit square, from the middle outward; the last ones graze the edge that a fan leaves bare. */
const PROBES = [
  ...times(81, (at) => ({ x: ((at % 9) - 4) / 10, y: (Math.floor(at / 9) - 4) / 10 })).sort(
    (a, b) => distance(a, ORIGIN) - distance(b, ORIGIN),
  ),
  ...[0.45, 0.48, 0.4999].flatMap((up) => [0, -0.4, 0.4].map((x) => ({ x, y: -up }))),
];

/** A point of a counter that no other covers, with room around it if possible. */
export function bareSpot(stands: readonly Stand[], stand: Stand): Point | undefined {
  const above = stands.slice(stands.indexOf(stand) + 1).filter((other) => overlap(squareOf(other), squareOf(stand)));
  const spotOf = ({ x, y }: Point) => shift(stand, x * stand.size, y * stand.size);
  const clearBy = (room: number) =>
    PROBES.find((probe) => !above.some((other) => overlap(squareOf(other), squareAbout(spotOf(probe), room))));
  const probe = clearBy(4) ?? clearBy(0);
  return probe && spotOf(probe);
}
