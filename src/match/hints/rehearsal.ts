import type { Action, Decision } from '../../engine/actions.ts';
import { Battle } from '../../engine/battle.ts';
import { answer, refusalOf, ruleOf } from '../../engine/course.ts';
import { everyBranch } from '../../engine/dice/branches.ts';
import { type Dice, TypedDice } from '../../engine/dice/dice.ts';
import { clone, type Position } from '../../engine/position.ts';

// A side's answers, tried out on copies of its own view.

function answered(decision: Decision, action: Action, dice: Dice): Battle {
  const battle = new Battle(clone(decision.view), dice, null);
  answer(battle, decision, action);
  return battle;
}

/** The view as an answer leaves it, before any of the steps that it brings. */
export const viewAfter = (decision: Decision, action: Action): Position =>
  answered(decision, action, new TypedDice([])).position;

/** The side's own choice that comes next, if that is what comes next. */
function choiceOn(view: Position, { side, view: before }: Decision): Decision | null {
  const step = view.agenda.at(-1);
  if (step?.side !== side || view.agenda.length < before.agenda.length) return null;
  const rule = ruleOf(view, step);
  const actions = 'run' in rule ? [] : rule.actions(view, step);
  return actions.length > 0 ? { side, step, view, actions } : null;
}

/** The decision to which an answer leads with nothing in between. */
export const straightAfter = (decision: Decision, action: Action): Decision | null =>
  choiceOn(viewAfter(decision, action), decision);

/** The decision to which some answers lead, given one after another; null if they cannot be. */
export function decisionAfter(decision: Decision | null, [first, ...rest]: readonly Action[]): Decision | null {
  if (!first || !decision) return decision;
  return refusalOf(decision, first) ? null : decisionAfter(straightAfter(decision, first), rest);
}

/** A roll for points has fewer results than this. A pick that brings a shot has millions, and nothing to spend. */
const MOST_BRANCHES = 500;

/** The likeliest decision that a picked unit would come to once its dice have given it something to spend. */
export function likeliestAfter(decision: Decision, pick: Action): Decision | null {
  const runOn = (dice: Dice) => {
    const battle = answered(decision, pick, dice);
    const { position } = battle;
    // Only the steps that the pick has brought are run.
    for (let step = position.agenda.at(-1); step; step = position.agenda.at(-1)) {
      const rule = ruleOf(position, step);
      if (!('run' in rule) || step.kind === 'settle' || position.agenda.length < decision.view.agenda.length) break;
      position.agenda.pop();
      rule.run(battle, step);
    }
    return choiceOn(position, decision);
  };
  let best: { next: Decision | null; p: number } = { next: null, p: 0 };
  let branches = 0;
  everyBranch(runOn, (next, p) => {
    const allowance = next?.view.ruleset.presenter.allowance(next.view);
    if (allowance?.unit === pick.unit && allowance?.left && p >= best.p) best = { next, p };
    return ++branches < MOST_BRANCHES;
  });
  return best.next;
}
