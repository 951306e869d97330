import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import type { Intent } from '../engine/contracts/tactics.ts';
import type { Unit } from '../engine/position.ts';
import { intentsIn, plannedFor } from './intents.ts';

/** How many are listed, as a rule. */
export const RIVALS = 7;
/** Each action of a kind already listed adds this much doubt, so that the list is not all moves. */
const MORE_OF_THE_SAME = 0.1;

/** An action that may be better than the one proposed. */
export interface Rival {
  readonly action: Action;
  /** From 0 to 1, by the ruleset's tactics. */
  readonly doubt: number;
  /** How many moves further from its plan's goal it leaves its unit. */
  readonly delay: number;
}

/** None if the choice is obvious. None takes a unit away from where its plan sends it, further than the proposal does. */
export function rivalsTo(proposal: Action, decision: Decision, most = RIVALS): Rival[] {
  const { view, actions, step } = decision;
  if (!(step.kind in view.ruleset.steps) || view.script.free) return [];
  const doubts = view.ruleset.tactics.foresight.doubts(view, decision, intentsIn(view));
  const unit = view.units[proposal.unit ?? -1];
  const plan = unit && plannedFor(view, unit);
  const listed = new Map<string, number>();
  return actions
    .flatMap((action, index) => {
      const doubt = item(doubts, index);
      if (doubt >= 1 || action === proposal) return [];
      const delay = plan && action.unit === unit.id ? delayOf(action, proposal, unit, plan) : 0;
      return delay === null ? [] : { action, doubt, delay };
    })
    .sort((a, b) => a.doubt - b.doubt)
    .map((rival) => {
      const before = listed.get(rival.action.verb) ?? 0;
      listed.set(rival.action.verb, before + 1);
      return { rival, rank: rival.doubt + MORE_OF_THE_SAME * before };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ rival }) => rival);
}

/** Null for a step back. A unit that supports others is sent to no place of its own, and may take one. */
function delayOf(action: Action, proposal: Action, { at }: Unit, { posture, remaining }: Intent): number | null {
  const after = ({ path, to }: Action) => remaining(path && to !== undefined ? to : at);
  if (posture !== 'support' && after(action) > Math.max(remaining(at), after(proposal))) return null;
  return Math.max(0, after(action) - after(proposal));
}
