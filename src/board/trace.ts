import { entry, item } from './basics.ts';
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
  const left = walk(grid, from, to, 1);
  const right = walk(grid, from, to, -1);
  return left.length === right.length && left.every((hex, index) => hex === right[index]) ? [left] : [left, right];
}

/** Follows the thread, taking a corner that lies exactly on it to be on the side that `lean` names. */
function walk(grid: Grid, from: Hex, to: Hex, lean: 1 | -1): Hex[] {
  const [startQ, startR] = [entry(grid.q, from), entry(grid.r, from)];
  const [endQ, endR] = [entry(grid.q, to) - startQ, entry(grid.r, to) - startR];
  const crossed: Hex[] = [];
  const leanings = CORNERS.map((corner) => endQ * corner.r - endR * corner.q);
  let [q, r] = [0, 0];
  while (q !== endQ || r !== endR) {
    const centre = 3 * (endQ * r - endR * q);
    let [exit, against, on] = [-1, 0, 0];
    for (let corner = 0; corner < 6; corner++) {
      const side = centre + (leanings[corner] ?? 0);
      if (side === 0) on++;
      else if (side * lean < 0) against++;
      if ((side || lean) < 0 && (centre + (leanings[(corner + 1) % 6] ?? 0) || lean) > 0) exit = corner;
    }
    const onlyTouched = against === 5 && on === 1;
    if ((q !== 0 || r !== 0) && !onlyTouched) crossed.push(grid.atAxial(startQ + q, startR + r));
    q += item(STEPS, exit).q;
    r += item(STEPS, exit).r;
  }
  return crossed.filter((hex) => hex !== NOWHERE);
}
