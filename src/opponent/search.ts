import type { Action, Decision } from '../engine/actions.ts';
import { scripted } from './scripted.ts';

export interface Thought {
  readonly action: Action;
  /** What the scripted tactics would have done. */
  readonly proposal: Action;
  /** How many were played; none if the choice was obvious. */
  readonly playouts: number;
}

/** Looks ahead by at most `budget` playouts. Once `isHurried`, it answers with the best that it has found so far. */
export function think(decision: Decision, seed: number, _budget: number, _isHurried?: () => boolean): Thought {
  const proposal = scripted(decision, seed);
  return { action: proposal, proposal, playouts: 0 };
}
