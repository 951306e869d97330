import type { Action, Decision } from '../engine/actions.ts';
import type { Rival } from './rivals.ts';

/** The scripted tactics' choice against its rivals. */
export interface Trial {
  readonly decision: Decision;
  /** The proposal comes first, and is no `rival`. */
  readonly entrants: readonly { action: Action; rival?: Rival }[];
  readonly seed: number;
  /** How many of the ruleset's horizons a playout passes. */
  readonly depth: number;
  /** Takes a playout, or an answer in one that no earlier one has worked out, from the budget; false if the search must stop. */
  pays(work: 'playout' | 'answer'): boolean;
  /** The share of the budget that is left. */
  left(): number;
}

export interface Verdict {
  /** One of the decision's own. */
  readonly action: Action;
  /** How many were played; none if the choice was obvious. */
  readonly playouts: number;
}

/** Even a rival that the tactics like as well is doubted so much. */
export const LEAST_DOUBT = 0.15;
