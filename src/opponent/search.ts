import type { Action, Decision } from '../engine/actions.ts';
import { isPresent } from '../engine/position.ts';
import { race } from './race.ts';
import { rivalsTo } from './rivals.ts';
import { scripted } from './scripted.ts';
import type { Trial, Verdict } from './trial.ts';
import { weigh } from './weighing.ts';

export interface Thought extends Verdict {
  /** What the scripted tactics would have done. */
  readonly proposal: Action;
}

/**
 * What comes out of the budget for a playout, and for each answer in it that no earlier one has worked out, in a battle of
 * up to so many units. A usual playout costs 1, and a long one or one in a larger battle more, so a budget bounds the time.
 */
const COST = { playout: 0.2, answer: 0.08, units: 20 };

/**
 * Tries the scripted tactics' choice against its rivals, until it is clear which is best or the `budget` of playouts is
 * spent. Once `isHurried`, it answers with the one that leads.
 */
export function think(decision: Decision, seed: number, budget: number, isHurried?: () => boolean): Thought {
  const proposal = scripted(decision, seed);
  const { view } = decision;
  const { horizon, weighs } = view.ruleset.tactics.foresight;
  const size = Math.max(1, view.units.filter(isPresent).length / COST.units);
  let spent = 0;
  const trial: Trial = {
    decision,
    seed,
    entrants: [{ action: proposal }, ...rivalsTo(proposal, decision).map((rival) => ({ action: rival.action, rival }))],
    depth: Math.max(1, Math.round(Math.sqrt(budget / horizon.budget))),
    pays(work) {
      spent += COST[work] * size;
      return spent <= budget && !isHurried?.();
    },
    left: () => 1 - spent / budget,
  };
  // In the last turn the result itself is in sight, but only along playouts too long to weigh.
  const { action, playouts } = weighs && view.turn < view.script.lastTurn ? weigh(trial) : race(trial);
  return { action, proposal, playouts };
}
