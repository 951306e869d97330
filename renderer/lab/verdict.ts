import type { Side } from '../../src/board/basics.ts';
import type { Difference, Share } from '../../src/lab/results.ts';

/** A scenario counts as even while the first side's share of the decided battles is between these. */
export const EVEN = { low: 0.4, high: 0.6 };

interface Verdict {
  /** `even` and `lopsided` are sure; `edge` is a sure lead, of a size that may be fair; `open` is neither. */
  kind: 'drawn' | 'even' | 'lopsided' | 'edge' | 'open';
  /** The side that is ahead, and its share. */
  side: Side;
  share: number;
}

/** What the first side's share of so many decided battles says. It claims no more than the interval bears out. */
export function verdictOn(split: Share, decided: number): Verdict {
  const side = split.share < 0.5 ? 1 : 0;
  const [share, low, high] = side
    ? [1 - split.share, 1 - split.high, 1 - split.low]
    : [split.share, split.low, split.high];
  const sureLead = low > EVEN.high ? 'lopsided' : low > 0.5 ? 'edge' : 'open';
  const kind = decided === 0 ? 'drawn' : low >= EVEN.low && high <= EVEN.high ? 'even' : sureLead;
  return { kind, side, share };
}

/** The side whose share of wins has moved most from one version to the other, and whether that is beyond chance. */
export function shiftIn([first, second]: readonly [Difference, Difference]) {
  const isSure = ({ low, high }: Difference) => low > 0 || high < 0;
  const isSecond = isSure(first) === isSure(second) ? second.difference > first.difference : isSure(second);
  const moved = isSecond ? second : first;
  return { ...moved, side: (isSecond ? 1 : 0) as Side, isSure: isSure(moved) };
}

/** A half goes to the even number, so that two shares that make a whole are printed as 100. */
export function wholePercent(share: number): number {
  const points = Number((100 * share).toFixed(6));
  return points % 1 === 0.5 ? 2 * Math.round(points / 2) : Math.round(points);
}
