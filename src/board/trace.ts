import { item } from './basics.ts';
import { offsetOf, shifted } from './facing.ts';
import { type Grid, type Hex, NOWHERE, STEPS } from './grid.ts';

/** Three times each corner's offset from its hex's centre, so that it is whole. Side d joins corners d and d + 1. */
const CORNERS = STEPS.map((after, direction) => {
  const before = item(STEPS, (direction + 5) % 6);
  return { q: before.q + after.q, r: before.r + after.r };
});

/**
 * The hexes that a thread stretched between two centres crosses, in order, ends left out. Touching a corner is not
 * crossing. A thread that runs along hexsides gives two lines, one for each side of it. All in integers, so the answer
 * is the same there and back, and wherever and however the board lies. A line is given up at the first hex that `blocks`.
 */
export function trace(grid: Grid, from: Hex, to: Hex, blocks?: (hex: Hex) => boolean): Hex[][] {
  const end = offsetOf(grid, from, to);
  /** How far to the left of the thread each corner of a hex lies, if its centre is on it. */
  const spread = CORNERS.map((corner) => end.q * corner.r - end.r * corner.q);
  const widest = Math.max(...spread);
  let metCorner = false;

  /** Follows the thread, taking a corner that lies exactly on it to be on the side that `lean` names. */
  const walk = (lean: 1 | -1): Hex[] | null => {
    const crossed: Hex[] = [];
    const at = { q: 0, r: 0 };
    while (at.q !== end.q || at.r !== end.r) {
      const centre = 3 * (end.q * at.r - end.r * at.q);
      const onlyTouched = Math.abs(centre) === widest && spread.indexOf(-centre) === spread.lastIndexOf(-centre);
      const hex = (at.q === 0 && at.r === 0) || onlyTouched ? NOWHERE : shifted(grid, from, at);
      if (hex !== NOWHERE && blocks?.(hex)) return null;
      if (hex !== NOWHERE) crossed.push(hex);
      metCorner ||= spread.includes(-centre);
      let exit = 0;
      while ((centre + item(spread, exit) || lean) > 0 || (centre + item(spread, (exit + 1) % 6) || lean) < 0) exit++;
      at.q += item(STEPS, exit).q;
      at.r += item(STEPS, exit).r;
    }
    return crossed;
  };

  const left = walk(1);
  const right = metCorner ? walk(-1) : null;
  const isSame = left?.length === right?.length && left?.every((hex, index) => hex === right?.[index]);
  return [left, isSame ? null : right].filter((line) => line !== null);
}
