import { cached, item } from '../../board/basics.ts';
import type { Action, Decision } from '../actions.ts';
import type { Intent, Tactics } from '../contracts/tactics.ts';
import type { Parts, Position, Unit } from '../position.ts';

// What the tactics of several rulesets share.

/** For weighing a unit apart from any plan. */
export const AIMLESS: Intent = { posture: 'hold', within: 0, remaining: () => 0 };

/** Scores that allow one action alone: by default the first. */
export const only = (actions: readonly Action[], chosen = actions[0]): number[] =>
  actions.map((action) => (action === chosen ? 0 : -Infinity));

/** Scores that are kept, since the search asks again for its doubts. */
export function keptScores<P extends Parts>(
  weigh: (view: Position<P>, decision: Decision, intentOf: (unit: Unit) => Intent) => number[],
): Tactics<P>['scores'] {
  const known = new WeakMap<readonly Action[], number[]>();
  return (view, decision, intentOf) => cached(known, decision.actions, () => weigh(view, decision, intentOf));
}

/** Every action is out of the question, so the tactics' own choice stands. */
export const beyondDoubt = (actions: readonly Action[]): number[] => actions.map(() => 1);

/**
 * Doubts by how far each action's worth falls short of the best. One that is short by `hopeless` is out of the
 * question, and so is one that is like a better.
 */
export function doubtsByWorth(
  actions: readonly Action[],
  worths: readonly number[],
  hopeless: number,
  isLike: (one: Action, other: Action) => boolean,
): number[] {
  const [doubts, best] = [beyondDoubt(actions), Math.max(...worths)];
  const shortfallOf = (index: number) => (best - item(worths, index)) / hopeless;
  const hopeful = [...actions.keys()].filter((index) => shortfallOf(index) < 1);
  const tried: Action[] = [];
  for (const index of hopeful.sort((a, b) => shortfallOf(a) - shortfallOf(b))) {
    const action = item(actions, index);
    if (tried.some((other) => isLike(action, other))) continue;
    tried.push(action);
    doubts[index] = shortfallOf(index);
  }
  return doubts;
}
