import { sum } from '../../engine/figures.ts';
import { firearmIn, HOLDS } from './arms.ts';
import type { SkirmishTables } from './tables.ts';
import { isMounted, isVehicle, type Model, VALUES } from './unit.ts';

/** A vehicle comes with its crew, and its weapons are bought like any others. */
export function priceOf({ price, weapon, blade, vehicle, values }: SkirmishTables, unit: Model): number {
  if (unit.dummy) return 0;
  const arms = sum(HOLDS.flatMap((hold) => firearmIn(unit, hold) ?? []).map((name) => weapon[name].price));
  if (isVehicle(unit)) return vehicle[unit.type].price.value + arms;
  const gifts = VALUES.reduce((total, name) => total + Math.max(0, unit[name] - values.regular.value), 0);
  return (
    price.figure.value +
    price.value.value * gifts +
    arms +
    (unit.blade === 'none' ? 0 : blade[unit.blade].price.value) +
    weapon.grenade.price.value * unit.grenades +
    price.mine.value * unit.mines +
    (unit.horse || isMounted(unit) ? price.horse.value : 0)
  );
}
