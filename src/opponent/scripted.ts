import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { stir } from '../engine/dice/chance.ts';
import { isSetUp } from '../engine/script/set-up.ts';
import { intentsIn } from './intents.ts';
import { setUpByPlan } from './setting-up.ts';

/** Scores this close are as good as equal, and are settled by lot, so that no direction on the map is favoured. */
const WHIM = 0.0005;

/** What the ruleset's tactics think of each action, given the scenario's plans. */
export function scoresOf(decision: Decision, seed: number): number[] {
  const { view } = decision;
  return view.ruleset.tactics
    .scores(view, decision, intentsIn(view))
    .map((score, index) => score + (WHIM * stir(seed, index)) / 2 ** 32);
}

/** Takes the action that scores best. */
export function scripted(decision: Decision, seed: number): Action {
  const { step, actions } = decision;
  if (isSetUp(step)) return setUpByPlan(decision, step, seed);
  const scores = scoresOf(decision, seed);
  return item(
    actions,
    scores.reduce((best, score, index) => (score > item(scores, best) ? index : best), 0),
  );
}
