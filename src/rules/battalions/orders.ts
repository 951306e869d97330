import { gather, lowest, otherSide, type Side } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import { forceOf, isPresent, unitOf } from '../../engine/position.ts';
import { brigadierOf, HOLD, isBroken, MOVE, membersOf, orderOf, sameOrder } from './brigade.ts';
import { chargeBar, openingRoute } from './charge-route.ts';
import { type Field, type Steps, troopsOf } from './state.ts';
import { type Body, isRouted, ORDERS, type Order } from './unit.ts';

const KINDS = new Map(ORDERS.map((kind) => [`order-${kind}`, kind]));

/** The order that an action gives: its verb is `hold`, `move` or `charge`, after "order-". */
export function orderIn(position: Field, { verb, target }: Action): Order | null {
  const kind = KINDS.get(verb);
  return kind ? { kind, target: target === undefined ? null : unitOf(position, target).key } : null;
}

/** Those whom an order would bind. */
const boundBy = (position: Field, unit: Body): Body[] =>
  (unit.type === 'brigadier' ? membersOf(position, unit) : unit.type === 'divisional' ? [] : [unit]).filter(
    (member) => !isRouted(member),
  );

/** Of the units that a Charge order would send, the one with the shortest way. */
export function leaderOf(position: Field, { unit, target }: Action): Body | undefined {
  if (target === undefined) return undefined;
  const sender = unitOf(position, unit);
  const costOf = (member: Body) => openingRoute(position, member, unitOf(position, target))?.cost ?? Infinity;
  const sent = boundBy(position, sender).filter(
    (member) => (member === sender || !member.chit) && costOf(member) < Infinity,
  );
  return lowest(sent, costOf);
}

/** Of some enemies, those that some units could be told to charge. */
function targetsFor(position: Field, bound: readonly Body[], enemies: readonly Body[]): Body[] {
  const { board, tables } = position;
  const chargers = bound.filter((member) => !chargeBar(position, member)).map(({ at }) => at);
  return enemies.filter(({ at }) => board.distanceToNearest(at, chargers) <= tables.within.chargeOrder.value);
}

/**
 * A brigade is not offered the order that all of it already follows. A unit is offered the one that it follows only
 * while its brigade has a new one, from which that would exempt it.
 */
function ordersFor(position: Field, unit: Body, enemies: readonly Body[]): Action[] {
  const bound = boundBy(position, unit);
  if (bound.length === 0) return [];
  const { id, chit } = unit;
  const exempts =
    unit.type !== 'brigadier' &&
    unit.commander !== null &&
    position.units.some((other) => other.chit && other.key === unit.commander);
  const usual = orderOf(position, unit);
  const isShared = !exempts && bound.every((one) => one === unit || sameOrder(orderOf(position, one), usual));
  const isNew = (order: Order) => !(isShared && sameOrder(usual, order)) && !(chit && sameOrder(chit, order));
  const actions: Action[] = [];
  if (isNew(HOLD)) actions.push({ verb: 'order-hold', unit: id });
  if (isNew(MOVE)) actions.push({ verb: 'order-move', unit: id });
  for (const enemy of targetsFor(position, bound, enemies))
    if (isNew({ kind: 'charge', target: enemy.key }))
      actions.push({ verb: 'order-charge', unit: id, target: enemy.id });
  if (chit) actions.push({ verb: 'take-back', unit: id });
  return actions;
}

export const orderSteps: Steps<'giveOrders'> = {
  // Nothing is logged until both sides' orders are shown.
  giveOrders: {
    actions(view, { side }) {
      const enemies = troopsOf(view, otherSide(side));
      return [{ verb: 'seal' }, ...gather(forceOf(view, side), (unit) => ordersFor(view, unit, enemies))];
    },
    prompt: () => ({ key: 'prompt.orders', values: { held: 'none' } }),
    refusal(view, { side }, action) {
      const unit = view.units[action.unit ?? -1];
      if (!unit || unit.side !== side || !isPresent(unit) || !action.verb.startsWith('order-')) return null;
      if (isRouted(unit)) return { key: 'refusal.routed', unit: unit.id };
      if (action.verb !== 'order-charge') return null;
      const bar = unit.type === 'brigadier' ? isBroken(view, unit) && 'broken' : chargeBar(view, unit);
      return bar ? { key: 'refusal.cannotCharge', unit: unit.id, values: { bar } } : { key: 'refusal.noSuchTarget' };
    },
    answer(battle, step, action) {
      if (action.verb === 'seal') return;
      unitOf(battle.position, action.unit).chit = orderIn(battle.position, action);
      battle.next(step);
    },
    rehearse(battle, _, action) {
      const { position } = battle;
      const unit = unitOf(position, action.unit);
      unit.chit = orderIn(position, action);
      const brigadier = brigadierOf(position, unit);
      const doer = unit === brigadier ? leaderOf(position, action) : unit;
      if (doer) battle.next({ kind: 'heed', unit: doer.id }, { kind: 'sizeUp', unit: doer.id });
      // The brigade's new order is tested first, and may spare the unit its own test.
      if (brigadier) battle.next({ kind: 'brigadeOrder', unit: brigadier.id });
    },
  },
};

/** The chits that the enemy has given stay face down until both sides have finished. */
export function conceal(view: Field, side: Side): void {
  if (view.state.phase === 'orders') for (const unit of view.units) if (unit.side !== side) unit.chit = null;
}
