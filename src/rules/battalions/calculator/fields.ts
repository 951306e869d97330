import type { Gauge, Part } from '../../../engine/calculator/layout.ts';
import { whole, word } from '../../../engine/fields.ts';
import { isPresent, unitOf } from '../../../engine/position.ts';
import type { Field } from '../state.ts';
import { ARMS, elementsLostBy, MORALES, type OrderKind, orderWord, UNIT_FIELDS } from '../unit.ts';

export const { cohesion, morale, formation, elements, quality } = UNIT_FIELDS;
export const type = word(ARMS).default('infantry');
export const chargerType = word(['infantry', 'cavalry']).default('infantry');
export const order = orderWord.default('hold');
export const losses = whole(0, 999).default(0);

export const UNIT = { role: 'unit', side: 0, at: 0 } as const;
export const TARGET = { role: 'target', side: 1, at: 1 } as const;

export const coverFor = (covered: boolean) => (covered ? 'vineyard' : 'open');

/** A Charge order has to name an enemy. */
export const under = (kind: OrderKind, enemy: string) => ({ order: kind, target: kind === 'charge' ? enemy : null });

export const target = (...keys: string[]): Part => ({ role: 'target', seat: 'target', keys });
/** `charging` is whether it is still on its way in, unless the result says otherwise. */
export const charger = (charging: boolean, ...keys: string[]): Part => ({
  role: 'charger',
  seat: 'actor',
  keys,
  implies: { order: 'charge', charging },
});

export const MORALE: Gauge = { called: 'morale', scale: [...MORALES, 'destroyed'] };

export const elementsLostSince = (before: Field, after: Field, id: number): number =>
  elementsLostBy(after.tables, unitOf(after, id)) - elementsLostBy(before.tables, unitOf(before, id));

export function moraleOf(position: Field, id: number): string {
  const unit = unitOf(position, id);
  return isPresent(unit) ? unit.morale : 'destroyed';
}
