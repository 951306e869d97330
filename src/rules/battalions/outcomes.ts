import type { Action } from '../../engine/actions.ts';
import { isPresent, stepInHand, unitOf } from '../../engine/position.ts';
import { orderOf, sameOrder } from './brigade.ts';
import { leaderOf, orderIn } from './orders.ts';
import type { Field } from './state.ts';
import { type Body, elementsOf, isRouted } from './unit.ts';

export const OUTCOMES = {
  'outcome.obeys': 0,
  'outcome.oldOrder': 1,
  'outcome.follows': 0,
  'outcome.halts': 0,
  'outcome.wins': 0,
  'outcome.stands': 0,
  'outcome.melee': 1,
  'outcome.stopped': 1,
  'outcome.recoilsHesitant': 1,
  'outcome.recoilsShaken': 2,
  'outcome.unhurt': 0,
  'outcome.losses': 1,
  'outcome.steady': 2,
  'outcome.hesitant': 2,
  'outcome.shaken': 3,
  'outcome.routed': 3,
  'outcome.destroyed': 3,
};

/** The unit that acts comes first. */
export function atStake(view: Field, action: Action): Body[] {
  const { verb, unit: id, target } = action;
  if (id === undefined) return [];
  const unit = unitOf(view, id);
  const step = stepInHand(view);
  switch (verb) {
    case 'order-hold':
    case 'order-move':
    case 'pursue':
    case 'rein-in':
      return [unit];
    case 'order-charge': {
      const leader = leaderOf(view, action);
      return leader ? [leader, unitOf(view, target)] : [unit];
    }
    case 'spurt':
    case 'charge':
      return step?.kind === 'declare' ? [unit, unitOf(view, step.target)] : [];
    case 'square':
    case 'volley':
      return step?.kind === 'receive' ? [unit, unitOf(view, step.unit)] : [];
    case 'fire':
      return [unitOf(view, target)];
    default:
      return [];
  }
}

function afterFire(after: Field, unit: Body, before: Body): string {
  if (!isPresent(unit)) return 'destroyed';
  if (unit.morale !== before.morale) return unit.morale;
  if (elementsOf(after.tables, unit) < elementsOf(after.tables, before)) return 'steady';
  return unit.losses > before.losses ? 'losses' : 'unhurt';
}

/** The odds of a charge run as far as the impact. */
function afterCharge(after: Field, unit: Body, before: Body, isCharger: boolean): string {
  if (!isPresent(unit)) return 'destroyed';
  if (isRouted(unit) && !isRouted(before)) return 'routed';
  if (unit.beaten && !before.beaten) return unit.morale === 'shaken' ? 'recoilsShaken' : 'recoilsHesitant';
  if (!isCharger) return 'stands';
  if (!unit.fought) return 'stopped';
  const target = orderOf(after, unit).target;
  return after.units.some(({ key, beaten }) => key === target && beaten) ? 'wins' : 'melee';
}

export function outcome(after: Field, unit: Body, action: Action, before: Body): string {
  const { verb } = action;
  const acts = unit.side === unitOf(after, action.unit).side;
  const order = acts && orderIn(after, action);
  if (order && !sameOrder(order, orderOf(after, unit))) return 'outcome.oldOrder';
  if (order && !unit.charge) return 'outcome.obeys';
  if (verb === 'fire') return `outcome.${afterFire(after, unit, before)}`;
  if (verb === 'pursue' || verb === 'rein-in') return unit.pursued ? 'outcome.follows' : 'outcome.halts';
  return `outcome.${afterCharge(after, unit, before, acts !== (verb === 'square' || verb === 'volley'))}`;
}
