import type { Space } from './board.ts';
import { Slate } from './slate.ts';

/** A space, and how a mover came to it. */
export interface Trail {
  readonly space: Space;
  readonly previous: Trail | null;
}

/** One state of a mover on its way. A ruleset adds what else its moves depend on, such as facing. */
export interface Stride extends Trail {
  /** Equal for strides that can go on in the same ways. */
  readonly key: number;
  /** A small whole number that never falls along a path; of two ways, the cheaper is kept. */
  readonly cost: number;
  readonly previous: Stride | null;
}

/** A stride that has been offered, and the number of the one that was offered for its space before it. */
interface Offer<S> {
  readonly stride: S;
  readonly earlier: number;
  isBeaten: boolean;
}

/** A search holds one while it lasts, so that another may start within it. */
const spareSlates: Slate[] = [];

/** Every state that can be reached, cheapest first, the start included. Finite as long as the keys are. */
export function reach<S extends Stride>(start: S, onward: (from: S, offer: (next: S) => void) => void): S[] {
  /** For each space, the number of its latest offer. Offers count from 1. */
  const latest = (spareSlates.pop() ?? new Slate()).wipe();
  const offers: (Offer<S> | null)[] = [null];
  const byCost: (Offer<S>[] | undefined)[] = [];
  const offer = (stride: S) => {
    const earlier = latest.at(stride.space);
    let rival = offers[earlier];
    while (rival && rival.stride.key !== stride.key) rival = offers[rival.earlier];
    if (rival && rival.stride.cost <= stride.cost) return;
    if (rival) rival.isBeaten = true;
    const made = { stride, earlier, isBeaten: false };
    latest.write(stride.space, offers.push(made) - 1);
    const waiting = byCost[stride.cost];
    if (waiting) waiting.push(made);
    else byCost[stride.cost] = [made];
  };
  const reached: S[] = [];
  offer(start);
  for (let cost = 0; cost < byCost.length; cost++) {
    const waiting = byCost[cost];
    if (!waiting) continue;
    for (const { stride, isBeaten } of waiting) {
      if (isBeaten) continue;
      reached.push(stride);
      onward(stride, offer);
    }
  }
  spareSlates.push(latest);
  return reached;
}

/** The spaces entered on the way to a stride, the start left out. */
export function pathTo(stride: Trail): Space[] {
  let length = 0;
  for (let at = stride; at.previous; at = at.previous) if (at.space !== at.previous.space) length++;
  const path = new Array<Space>(length);
  for (let at = stride; at.previous; at = at.previous) if (at.space !== at.previous.space) path[--length] = at.space;
  return path;
}
