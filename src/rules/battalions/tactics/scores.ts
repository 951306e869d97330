import type { Action } from '../../../engine/actions.ts';
import type { Tactics } from '../../../engine/contracts/tactics.ts';
import { unitOf } from '../../../engine/position.ts';
import type { BattalionStep, Battalions, Field } from '../state.ts';
import { type Appraiser, appraiserOf } from './appraisal.ts';
import { worthAgainst, worthOfMelee } from './charges.ts';
import { only } from './choosing.ts';
import { objectiveAt } from './errands.ts';
import { scoreManoeuvre } from './manoeuvre.ts';
import { DISORDER } from './odds.ts';
import { promiseNow } from './openings.ts';
import { nextOrder } from './orders.ts';
import { nextShot } from './volleys.ts';

/** The answer to a question that a charge raises. */
function replyTo(
  view: Field,
  step: BattalionStep,
  actions: readonly Action[],
  appraise: Appraiser,
): Action | undefined {
  if (step.kind !== 'declare' && step.kind !== 'receive' && step.kind !== 'pursue') return undefined;
  const [unit, target] = [unitOf(view, step.unit), unitOf(view, step.target)];
  const say = (verb: string) => actions.find((action) => action.verb === verb);
  if (step.kind === 'receive') {
    const safer = worthAgainst(view, unit, target, 'square') <= worthAgainst(view, unit, target, 'pointBlank');
    return say(safer ? 'square' : 'volley');
  }
  const mind = appraise(unit);
  if (step.kind === 'pursue') {
    const leavesPost = mind.errand.pressing && objectiveAt(view, unit.at) && !objectiveAt(view, target.at);
    return say(!leavesPost && worthOfMelee(view, unit, target) > DISORDER ? 'pursue' : 'rein-in');
  }
  // In reach, the die costs nothing, and its paces serve for a pursuit.
  return ((promiseNow(mind, target) ?? 0) <= 0 && say('forgo')) || say('spurt');
}

export const scores: Tactics<Battalions>['scores'] = (view, { step: anyStep, actions }, intentOf) => {
  const step = anyStep as BattalionStep;
  const appraise = appraiserOf(view, intentOf);
  switch (step.kind) {
    case 'giveOrders':
      return only(actions, nextOrder(view, step.side, actions, appraise), { verb: 'seal' });
    case 'manoeuvre':
      return scoreManoeuvre(view, step, actions, appraise);
    case 'aim':
      return only(actions, nextShot(view, step.side, actions, appraise));
    default:
      return only(actions, replyTo(view, step, actions, appraise));
  }
};
