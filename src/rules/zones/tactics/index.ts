import { cached } from '../../../board/basics.ts';
import type { Action } from '../../../engine/actions.ts';
import { type Unit, unitOf } from '../../../engine/position.ts';
import type { Intent, Tactics } from '../../../engine/tactics.ts';
import { fireRefusal } from '../fire.ts';
import { type Group, has, isPassenger, weaponOf } from '../group.ts';
import { allowanceOf, difficultyOf, isMined } from '../movement.ts';
import { goOf, VERBS } from '../orders.ts';
import { activeGroup, reactionTest } from '../reaction.ts';
import type { ZonePosition, ZoneStep, Zones } from '../state.ts';
import { Appraisal, bestShot } from './appraisal.ts';
import { GAINS, type Thinking } from './gains.ts';
import { chanceToPass, DAMAGE } from './harm.ts';

const gainOf = (thinking: Thinking, action: Action) => GAINS[action.verb]?.(thinking, action) ?? 0;

/** What comes later in an activation is less sure: the enemy may react first. */
const LATER = 0.85;

/** Each action's own gain, plus the best that the orders left after it could probably add. */
function scoreOrders(thinking: Thinking, actions: readonly Action[]): number[] {
  const { view, group, appraisal } = thinking;
  const go = goOf(view, group.id);
  const { stint } = go;
  const gains = actions.map((action) => gainOf(thinking, action));
  const best = (verb: string) => Math.max(0, ...gains.filter((_, index) => actions[index]?.verb === verb));
  const [bestMove, bestRally] = [best('move'), best('rally')];
  const movesLeft = stint.kind === 'activation' ? view.tables.limit.moves.value - stint.moves : 1 - stint.moves;

  return actions.map((action, index) => {
    const verb = VERBS.get(action.verb);
    const gain = gains[index] ?? 0;
    if (!verb || verb.uses === 'everything' || gain < -0.5) return gain;
    const left = stint.orders - verb.cost(go, action);
    const moved = verb.uses === 'move';
    const zone = moved ? (action.to ?? group.at) : group.at;
    const mayFire = !stint.fired && verb.uses !== 'shot' && stint.kind === 'activation' && !appraisal.holdsFire;
    const shot = (orders: number) => (mayFire ? appraisal.firepower(zone, orders) : 0);
    const onward = 0.4 * appraisal.haste * Math.min(1, appraisal.intent.remaining(zone));
    const nextMove = moved ? (movesLeft > 1 && appraisal.progressTo(zone) > 0 ? onward : 0) : bestMove;
    const other = Math.max(nextMove, action.verb === 'rally' ? 0 : 0.8 * bestRally);
    const later = left < 1 ? 0 : Math.max(shot(left), other + shot(left - 1));
    // A useless action must not win on the strength of what could be done without it.
    return gain <= 0 && !moved ? gain - 0.001 : gain + LATER * later;
  });
}

/** Groups that can hurt or are hurt go first; those that lie in wait go last. */
function urgencyOf({ view, group, appraisal }: Thinking): number {
  const journey = Math.min(1, appraisal.intent.remaining(group.at));
  const shot = appraisal.holdsFire ? 0 : appraisal.firepower(group.at, 2);
  const guns = group.missions > 0 || has(group, 'indirect') ? 0.1 : 0;
  const idle = journey === 0 && group.state === 'unharmed' && (group.dummy || appraisal.holdsFire);
  const enemyDone = view.units.every(
    ({ side, activated, fate }) => side === group.side || activated || fate !== 'present',
  );
  if (idle) return enemyDone ? -1 : 0.001;
  // A leader follows those whom he leads, and a passenger waits to see where it is taken.
  const follows = has(group, 'leader') || isPassenger(group);
  return 0.01 + shot + guns + 0.5 * DAMAGE[group.state] + (follows ? 0.01 : 0.03) * journey;
}

/** A group has one try a turn, so it waits for a good shot with a fair chance, or uses it to get on. */
function worthOfReaction({ view, group, appraisal }: Thinking, orders: number, charging: boolean): number {
  const active = activeGroup(view);
  const chance = chanceToPass(view.tables, reactionTest(view.tables, group, orders));
  const bears = weaponOf(group) !== 'none' && !fireRefusal(view, group, active.at) && !appraisal.holdsFire;
  const shot = bears ? appraisal.harmTo(active, bestShot(view, group, orders)) : 0;
  const travelling = !group.hidden && appraisal.intent.remaining(group.at) >= 1 && appraisal.danger(group.at) < 0.1;
  const patience = chance < 0.55 && !charging ? 0.12 : 0.03;
  return chance * Math.max(shot, travelling && chance > 0.8 ? 0.04 : 0) - patience;
}

export const tactics: Tactics<Zones> = {
  gait: (group) =>
    `${group.type} ${group.side} ${has(group, 'all-terrain')} ${has(group, 'fast')} ${has(group, 'sapper')}`,

  travelCost(view, group, link) {
    const allowance = (position: ZonePosition) => allowanceOf(view.tables, group, difficultyOf(position, group, link));
    const zones = allowance(view);
    const mines = isMined(view, group, link.to) ? (has(group, 'sapper') ? 0.3 : 1.2) : 0;
    if (zones > 0) return 1 / (zones + (link.road ? 0.5 : 0)) + mines;
    // An obstacle may be cleared, so the group waits before it when there is no way round.
    return allowance({ ...view, obstacles: [] }) > 0 ? 6 : Infinity;
  },

  scores(view, { step: anyStep, actions }, intentOf: (unit: Unit) => Intent) {
    const step = anyStep as ZoneStep;
    const minds = new Map<Group, Thinking>();
    const thinkingOf = (group: Group) =>
      cached(minds, group, () => ({ view, group, intentOf, appraisal: new Appraisal(view, group, intentOf(group)) }));
    if (step.kind === 'orders') return scoreOrders(thinkingOf(unitOf(view, step.unit)), actions);
    return actions.map((action) => {
      if (action.unit === undefined) return 0;
      const thinking = thinkingOf(unitOf(view, action.unit));
      if (step.kind === 'pick') return urgencyOf(thinking);
      return step.kind === 'react' ? worthOfReaction(thinking, step.orders, step.charging) : gainOf(thinking, action);
    });
  },
};
