import type { Space } from './board.ts';

/** One state of a mover on its way. A ruleset adds what else its moves depend on, such as facing. */
export interface Stride {
  readonly space: Space;
  /** Equal for strides that can go on in the same ways. */
  readonly key: number;
  /** A small whole number that never falls along a path; of two ways, the cheaper is kept. */
  readonly cost: number;
  readonly previous: Stride | null;
}

/** Every state that can be reached, cheapest first, the start included. Finite as long as the keys are. */
export function reach<S extends Stride>(start: S, onward: (from: S, offer: (next: S) => void) => void): S[] {
  const reached: S[] = [];
  const done = new Set<number>();
  const byCost: S[][] = [];
  const offer = (stride: S) => {
    if (done.has(stride.key)) return;
    const waiting = byCost[stride.cost];
    if (waiting) waiting.push(stride);
    else byCost[stride.cost] = [stride];
  };
  offer(start);
  for (let cost = 0; cost < byCost.length; cost++) {
    const waiting = byCost[cost];
    if (!waiting) continue;
    for (const stride of waiting) {
      if (done.has(stride.key)) continue;
      done.add(stride.key);
      reached.push(stride);
      onward(stride, offer);
    }
  }
  return reached;
}

/** The spaces entered on the way to a stride, the start left out. */
export function pathTo(stride: Stride): Space[] {
  const path: Space[] = [];
  for (let at = stride; at.previous; at = at.previous) {
    if (at.space !== at.previous.space) path.push(at.space);
  }
  return path.reverse();
}
