import type { Decision } from '../../engine/actions.ts';
import { think } from '../../opponent/search.ts';
import { hintFor } from '../hints/hint.ts';

/** How a search is to go. */
export interface Effort {
  seed: number;
  /** In playouts. */
  budget: number;
  /** In milliseconds, after which it makes do with what it has found. */
  deadline: number;
}

/** What a thinker can be asked of a decision. Each search that a task makes has the whole budget and deadline. */
export function tasksWith({ seed, budget, deadline }: Effort, isHurried: () => boolean, search = think) {
  const thoughtOn = (decision: Decision) => {
    const end = performance.now() + deadline;
    return search(decision, seed, budget, () => isHurried() || performance.now() > end);
  };
  return {
    /** The index of the action. */
    move(decision: Decision): number {
      const index = decision.actions.indexOf(thoughtOn(decision).action);
      if (index < 0) throw new Error('The search chose an action that is not on offer.');
      return index;
    },
    hint: (decision: Decision) => hintFor(decision, thoughtOn),
  };
}

type Tasks = ReturnType<typeof tasksWith>;
export type Task = keyof Tasks;
export type Fruit<Name extends Task> = ReturnType<Tasks[Name]>;
