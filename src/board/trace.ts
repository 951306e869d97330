import { item } from './basics.ts';
import { CORNERS, type Offset, offsetOf, shifted } from './facing.ts';
import { type Grid, type Hex, NOWHERE, STEPS } from './grid.ts';

/** The hexes that a thread crosses, as offsets from its start: one line, or two if it runs along hexsides. */
type Thread = readonly (readonly Offset[])[];

/** A thread's shape is the same wherever it lies, so those of up to this length are kept. */
const LONGEST_KEPT = 64;
const threads = new Array<Thread | undefined>((2 * LONGEST_KEPT + 1) ** 2);

function threadTo(end: Offset): Thread {
  if (Math.abs(end.q) > LONGEST_KEPT || Math.abs(end.r) > LONGEST_KEPT) return stretch(end);
  const place = (end.q + LONGEST_KEPT) * (2 * LONGEST_KEPT + 1) + end.r + LONGEST_KEPT;
  threads[place] ??= stretch(end);
  return threads[place];
}

function stretch(end: Offset): Thread {
  /** How far to the left of the thread each corner of a hex lies, if its centre is on it. */
  const spread = CORNERS.map((corner) => end.q * corner.r - end.r * corner.q);
  const widest = Math.max(...spread);

  /** Follows the thread, taking a corner that lies exactly on it to be on the side that `lean` names. */
  const walk = (lean: 1 | -1): Offset[] => {
    const crossed: Offset[] = [];
    for (let q = 0, r = 0; q !== end.q || r !== end.r; ) {
      const centre = 3 * (end.q * r - end.r * q);
      const onlyTouched = Math.abs(centre) === widest && spread.indexOf(-centre) === spread.lastIndexOf(-centre);
      if ((q !== 0 || r !== 0) && !onlyTouched) crossed.push({ q, r });
      let exit = 0;
      while ((centre + item(spread, exit) || lean) > 0 || (centre + item(spread, (exit + 1) % 6) || lean) < 0) exit++;
      q += item(STEPS, exit).q;
      r += item(STEPS, exit).r;
    }
    return crossed;
  };

  const [left, right] = [walk(1), walk(-1)];
  return JSON.stringify(left) === JSON.stringify(right) ? [left] : [left, right];
}

/** Null if it is blocked. */
function lineAlong(grid: Grid, from: Hex, offsets: readonly Offset[], blocks?: (hex: Hex) => boolean): Hex[] | null {
  const crossed: Hex[] = [];
  for (const offset of offsets) {
    const hex = shifted(grid, from, offset);
    if (hex === NOWHERE) continue;
    if (blocks?.(hex)) return null;
    crossed.push(hex);
  }
  return crossed;
}

/**
 * The hexes that a thread stretched between two centres crosses, in order, ends left out. Touching a corner is not
 * crossing. A thread that runs along hexsides gives two lines, one for each side of it. All in integers, so the answer
 * is the same there and back, and wherever and however the board lies. A line is given up at the first hex that `blocks`.
 */
export function trace(grid: Grid, from: Hex, to: Hex, blocks?: (hex: Hex) => boolean): Hex[][] {
  const lines: Hex[][] = [];
  for (const offsets of threadTo(offsetOf(grid, from, to))) {
    const line = lineAlong(grid, from, offsets, blocks);
    if (line) lines.push(line);
  }
  return lines;
}
