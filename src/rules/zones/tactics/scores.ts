import { cached } from '../../../board/basics.ts';
import type { Tactics } from '../../../engine/contracts/tactics.ts';
import { forceOf, unitOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { commandPenalty } from '../command.ts';
import { fireRefusal } from '../fire.ts';
import { type Group, has, weaponOf } from '../group.ts';
import { activeGroup, reactionTest } from '../reaction.ts';
import type { ZoneStep, Zones } from '../state.ts';
import { Appraisal } from './appraisal.ts';
import { gainOfMove } from './gains.ts';
import { bestShot, chanceToPass, DAMAGE } from './harm.ts';
import { gainOf, scoreOrders } from './spending.ts';
import { paceAcross } from './travel.ts';

/** Groups that can hurt or are hurt go first; those that lie in wait go last. */
function urgencyOf(mind: Appraisal): number {
  const { view, group, intent } = mind;
  if (group.dummy || mind.holdsFire || isPassenger(group)) return 0.001;
  const shot = mind.firepower(group.at, 2);
  if (has(group, 'leader')) {
    // He follows those whom he leads, unless some are waiting for him to bring them orders.
    const astray = forceOf(view, group.side).filter(
      ({ activated, dummy, at }) => !activated && !dummy && commandPenalty(view, group.side, at),
    );
    return 0.005 + 0.06 * astray.length + 0.5 * DAMAGE[group.state];
  }
  const guns = group.missions > 0 || group.purses > 0 || has(group, 'indirect') ? 0.1 : 0;
  const journey = 0.03 * Math.min(1, intent.remaining(group.at));
  const urgency = 0.01 + shot + guns + journey + 0.3 * DAMAGE[group.state];
  return commandPenalty(view, group.side, group.at) ? 0.4 * urgency : urgency;
}

/** A group has one try a turn, so it waits for a good shot with a fair chance, or uses it to get on. */
function worthOfReaction(mind: Appraisal, orders: number, charging: boolean): number {
  const { view, group } = mind;
  const active = activeGroup(view);
  const chance = chanceToPass(reactionTest(view.tables, group, orders));
  const bears = weaponOf(group) !== 'none' && !fireRefusal(view, group, active.at) && !mind.holdsFire;
  const shot = bears ? mind.harmTo(active, bestShot(view, group, orders)) : 0;
  const patience = chance < 0.55 && !charging ? 0.08 : 0.03;
  if (shot > 0 || group.hidden || mind.isPosted) return chance * shot - patience;
  const steps = view.board.links(group.at).filter((link) => paceAcross(view, group, link) > 0);
  const ahead = steps.filter(({ to }) => mind.progressTo(to) > 0 && view.board.distance(to, active.at) > 1);
  return chance * Math.max(0, ...ahead.map(({ to }) => gainOfMove(mind, [to]))) - patience;
}

export const scores: Tactics<Zones>['scores'] = (view, { step: anyStep, actions }, intentOf) => {
  const step = anyStep as ZoneStep;
  const minds = new Map<Group, Appraisal>();
  const mindOf = (group: Group) => cached(minds, group, () => new Appraisal(view, group, intentOf));
  if (step.kind === 'orders') return scoreOrders(mindOf(unitOf(view, step.unit)), actions);
  return actions.map((action) => {
    if (action.unit === undefined) return 0;
    const mind = mindOf(unitOf(view, action.unit));
    if (step.kind === 'pick') return urgencyOf(mind);
    return step.kind === 'react' ? worthOfReaction(mind, step.orders, step.charging) : gainOf(mind, action);
  });
};
