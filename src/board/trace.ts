import { cached, item } from './basics.ts';
import { type Offset, offsetOf, shifted } from './facing.ts';
import { type Grid, type Hex, NOWHERE, STEPS } from './grid.ts';

/** Three times each corner's offset from its hex's centre, so that it is whole. Side d joins corners d and d + 1. */
const CORNERS = STEPS.map((after, direction) => {
  const before = item(STEPS, (direction + 5) % 6);
  return { q: before.q + after.q, r: before.r + after.r };
});

/**
 * The hexes that a thread stretched between two centres crosses, in order, ends left out. Touching a corner is not
 * crossing. A thread that runs along hexsides gives two lines, one for each side of it. All in integers, so the answer
 * is the same there and back, and wherever and however the board lies.
 */
export function trace(grid: Grid, from: Hex, to: Hex): Hex[][] {
  const lines = threadsTo(offsetOf(grid, from, to)).map((thread) =>
    thread.map((offset) => shifted(grid, from, offset)).filter((hex) => hex !== NOWHERE),
  );
  const [left = [], right = left] = lines;
  return left.length === right.length && left.every((hex, index) => hex === right[index]) ? [left] : lines;
}

const MOST_THREADS_KEPT = 10_000;
const threads = new Map<number, Offset[][]>();

/** A thread's shape depends only on where one end lies from the other. */
function threadsTo(end: Offset): Offset[][] {
  if (threads.size > MOST_THREADS_KEPT) threads.clear();
  return cached(threads, end.q * 4096 + end.r, () => {
    const [left, right] = [walk(end, 1), walk(end, -1)];
    return JSON.stringify(left) === JSON.stringify(right) ? [left] : [left, right];
  });
}

/** Follows the thread, taking a corner that lies exactly on it to be on the side that `lean` names. */
function walk(end: Offset, lean: 1 | -1): Offset[] {
  const crossed: Offset[] = [];
  let [q, r] = [0, 0];
  while (q !== end.q || r !== end.r) {
    const sides = CORNERS.map((corner) => Math.sign(end.q * (3 * r + corner.r) - end.r * (3 * q + corner.q)));
    const onlyTouched = sides.filter((side) => side === -lean).length === 5 && sides.includes(0);
    if ((q !== 0 || r !== 0) && !onlyTouched) crossed.push({ q, r });
    const exit = sides.findIndex((side, corner) => (side || lean) < 0 && (sides[(corner + 1) % 6] || lean) > 0);
    q += item(STEPS, exit).q;
    r += item(STEPS, exit).r;
  }
  return crossed;
}
