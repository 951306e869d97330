import { item } from './basics.ts';
import { CORNERS, type Offset, offsetOf } from './facing.ts';
import { coordinate, type Grid, type Hex, NOWHERE, STEPS } from './grid.ts';

/** The hexes that a thread crosses, as offsets from its start. It is followed only as far as anyone has asked. */
class Thread {
  /** It has met a corner that lies exactly on it, so the thread that leans the other way may differ. */
  metCorner = false;
  private readonly crossed: Offset[] = [];
  private at: Offset = { q: 0, r: 0 };
  /** How far to the left of the thread each corner of a hex lies, if its centre is on it. */
  private readonly spread: number[];

  /** A corner that lies exactly on it is taken to be on the side that `lean` names. */
  constructor(
    private readonly end: Offset,
    private readonly lean: 1 | -1,
  ) {
    this.spread = CORNERS.map((corner) => end.q * corner.r - end.r * corner.q);
  }

  /** Its hexes when it starts from one; null if it meets a hex that `blocks`. */
  from(grid: Grid, start: Hex, blocks?: (hex: Hex) => boolean): Hex[] | null {
    const { crossed } = this;
    const q = coordinate(grid.q, start);
    const r = coordinate(grid.r, start);
    const line: Hex[] = [];
    for (let index = 0; index < crossed.length || this.goOn(); index++) {
      const offset = crossed[index] ?? item(crossed, index);
      const hex = grid.atAxial(q + offset.q, r + offset.r);
      if (hex === NOWHERE) continue;
      if (blocks?.(hex)) return null;
      line.push(hex);
    }
    return line;
  }

  /** Finds one more hex that it crosses; false if there is none before the end. */
  private goOn(): boolean {
    const { end, lean, spread } = this;
    while (this.at.q !== end.q || this.at.r !== end.r) {
      const { at } = this;
      const centre = 3 * (end.q * at.r - end.r * at.q);
      const touched = spread.indexOf(-centre);
      const isOnlyTouched =
        touched >= 0 && touched === spread.lastIndexOf(-centre) && Math.abs(centre) === Math.max(...spread);
      this.metCorner ||= touched >= 0;
      let exit = 0;
      while ((centre + item(spread, exit) || lean) > 0 || (centre + item(spread, (exit + 1) % 6) || lean) < 0) exit++;
      this.at = { q: at.q + item(STEPS, exit).q, r: at.r + item(STEPS, exit).r };
      if (isOnlyTouched || (at.q === 0 && at.r === 0)) continue;
      this.crossed.push(at);
      return true;
    }
    return false;
  }
}

const MOST_THREADS_KEPT = 20_000;
/** A thread's shape is the same wherever it lies. */
const threads = new Map<number, Thread>();

function threadTo(end: Offset, lean: 1 | -1): Thread {
  const key = (end.q * 4096 + end.r) * 4 + lean;
  let thread = threads.get(key);
  if (thread) return thread;
  if (threads.size >= MOST_THREADS_KEPT) threads.clear();
  thread = new Thread(end, lean);
  threads.set(key, thread);
  return thread;
}

/**
 * The hexes that a thread stretched between two centres crosses, in order, ends left out. Touching a corner is not
 * crossing. A thread that runs along hexsides gives two lines, one for each side of it. All in integers, so the answer
 * is the same there and back, and wherever and however the board lies. A line is given up at the first hex that `blocks`.
 */
export function trace(grid: Grid, from: Hex, to: Hex, blocks?: (hex: Hex) => boolean): Hex[][] {
  const end = offsetOf(grid, from, to);
  const thread = threadTo(end, 1);
  const left = thread.from(grid, from, blocks);
  const right = thread.metCorner ? threadTo(end, -1).from(grid, from, blocks) : null;
  if (!left || !right) return left ? [left] : right ? [right] : [];
  return left.length === right.length && left.every((hex, index) => hex === right[index]) ? [left] : [left, right];
}
