import { cached, lowest } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { HEX_RADIUS, type Point } from '../../board/grid.ts';
import { clamp, distance, mean, shift, times } from '../drawing/geometry.ts';
import { captionsOf } from '../land/names.ts';
import { COUNTER_SIZE } from './counter.ts';

/** A square of the map that one pile of counters may fill. */
export interface Berth extends Point {
  readonly size: number;
}

const MOST_BERTHS = 9;
const IN_A_HEX = 55;
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];
/** Up to three piles stay readable even if they must overhang a small zone. */
const LEAST_SCALE_FOR_THREE = 0.68;
const GAP = 1.05;
/** How far each row slides to the side, and each column down. */
const SLANTS = [
  [0, 0],
  [0.5, 0],
  [-0.5, 0],
  [0, 0.5],
  [0, -0.5],
] as const;
const NUDGES = times(25, (index) => ({ x: ((index % 5) - 2) * 13, y: (Math.floor(index / 5) - 2) * 13 }));
const FEELERS = times(9, (index) => ({ x: ((index % 3) - 1) * 0.47, y: (Math.floor(index / 3) - 1) * 0.47 }));
const HEXES_CONSIDERED = 19;

const known = new WeakMap<Board, Map<number, Berth[]>>();

/** Room for so many piles in a space, as large as fits and not overlapping; a single hex has room for one. */
export function berthsIn(board: Board, space: Space, piles: number): readonly Berth[] {
  if (board.hexesOf(space).length === 1) return [{ ...board.grid.centre(space), size: IN_A_HEX }];
  const count = Math.min(piles, MOST_BERTHS, board.hexesOf(space).length * 2);
  const berths = cached(known, board, () => new Map<number, Berth[]>());
  return cached(berths, space * (MOST_BERTHS + 1) + count, () => arrange(board, space, count));
}

/** Ways to draw up so many unit squares about 0,0. */
function formations(count: number): Point[][] {
  return times(Math.min(count, 4), (index) => index + 1).flatMap((files) =>
    SLANTS.slice(0, count > 1 ? undefined : 1).map(([slide, drop]) => {
      const places = times(count, (index) => {
        const [file, rank] = [index % files, Math.floor(index / files)];
        return { x: file + rank * slide, y: rank + file * drop };
      });
      const middle = mean(places);
      return places.map((place) => shift(place, -middle.x, -middle.y));
    }),
  );
}

function arrange(board: Board, space: Space, count: number): Berth[] {
  const { grid } = board;
  const nearestFirst = board.hexesOf(space).toSorted((a, b) => grid.distance(a, space) - grid.distance(b, space));
  const hexes = nearestFirst.slice(0, HEXES_CONSIDERED).map((hex) => grid.centre(hex));
  const home = mean(hexes);
  const name = captionsOf(board).find((caption) => caption.space === space);
  const overName = ({ x, y, size }: Berth) =>
    name
      ? clamp(
          Math.min((size + name.width) / 2 - Math.abs(x - name.x), (size + name.size) / 2 - Math.abs(y - name.y)),
          0,
          20,
        )
      : 0;
  const stray = (x: number, y: number) => {
    let least = Infinity;
    for (const hex of hexes) least = Math.min(least, (hex.x - x) ** 2 + (hex.y - y) ** 2);
    return Math.max(0, Math.sqrt(least) - HEX_RADIUS) ** 2;
  };
  // In map units of a counter's side: what it is worth giving up to stay inside the zone and off its name.
  const cost = (berth: Berth) => {
    const { x, y, size } = berth;
    const spill = FEELERS.reduce((sum, feeler) => sum + stray(x + feeler.x * size, y + feeler.y * size), 0);
    return spill * 0.12 + overName(berth) * 0.9 + distance(berth, home) * 0.1 - size;
  };
  const options = formations(count).flatMap((places) =>
    SCALES.filter((scale) => count > 3 || scale >= LEAST_SCALE_FOR_THREE).flatMap((scale) =>
      NUDGES.map((nudge) => {
        const size = COUNTER_SIZE * scale;
        return places.map(({ x, y }) => ({
          x: home.x + nudge.x + x * size * GAP,
          y: home.y + nudge.y + y * size * GAP,
          size,
        }));
      }),
    ),
  );
  return lowest(options, (berths) => berths.reduce((sum, berth) => sum + cost(berth), 0)) ?? [];
}
