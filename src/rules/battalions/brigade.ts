import { isPresent } from '../../engine/position.ts';
import { type Field, unitCalled } from './state.ts';
import { type Body, isRouted, isTroops, type Order } from './unit.ts';

export const HOLD: Order = { kind: 'hold', target: null };
export const MOVE: Order = { kind: 'move', target: null };

export const sameOrder = (a: Order, b: Order): boolean => a.kind === b.kind && a.target === b.target;

export const commanderOf = (position: Field, unit: Body): Body | undefined => unitCalled(position, unit.commander);

/** Undefined for a unit that has none on the map. A brigadier is his own. */
export const brigadierOf = (position: Field, unit: Body): Body | undefined =>
  unit.type === 'brigadier' ? unit : commanderOf(position, unit);

export const membersOf = ({ units }: Field, { key, side }: Body): Body[] =>
  units.filter((unit) => unit.commander === key && unit.side === side && isPresent(unit) && isTroops(unit));

/** The order that a unit acts under: its own, or else its brigade's, which outlasts a brigadier who leaves the map. */
export function orderOf(position: Field, unit: Body): Order {
  if (unit.order !== null) return { kind: unit.order, target: unit.target };
  const brigadier =
    isTroops(unit) && unit.commander !== null && position.units.find(({ key }) => key === unit.commander);
  return brigadier ? orderOf(position, brigadier) : HOLD;
}

/** A specific order that is the same as the brigade's is taken off. */
export function setOrder(position: Field, unit: Body, order: Order): void {
  const brigadier = isTroops(unit) && commanderOf(position, unit);
  const follows = brigadier && sameOrder(order, orderOf(position, brigadier));
  unit.order = follows ? null : order.kind;
  unit.target = follows ? null : order.target;
}

/** Whether a unit's brigade, or a brigadier's, has so many units routed or lost that it may only hold or retire. */
export function isBroken({ units, tables }: Field, unit: Body): boolean {
  const brigade = unit.type === 'brigadier' ? unit.key : isTroops(unit) ? unit.commander : null;
  if (brigade === null) return false;
  let roll = 0;
  let gone = 0;
  for (const member of units) {
    if (member.side !== unit.side || member.commander !== brigade || member.fate === 'withdrawn') continue;
    roll++;
    if (member.fate === 'lost' || (isPresent(member) && isRouted(member))) gone++;
  }
  return gone > 0 && gone * 100 >= roll * tables.brigade.breaksAt.value;
}
