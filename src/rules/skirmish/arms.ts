import type { Figure } from '../../engine/figures.ts';
import type { Field, Using } from './state.ts';
import { hexesIn, type Rate, type SkirmishTables } from './tables.ts';
import { type Condition, isVehicle, type Model } from './unit.ts';
import { type Blade, type Firearm, type HandWeapon, isBlade, natureOf, type Punch, type Weapon } from './weapons.ts';

// The weapons that a unit has, and the state that each is in.

export const HOLDS = ['weapon', 'second'] as const;
export type Hold = (typeof HOLDS)[number];
export type Slot = Hold | 'blade';
export const SLOTS: readonly Slot[] = [...HOLDS, 'blade'];

/** What each type has unless a scenario says otherwise. */
const USUAL_ARMS: Record<Model['type'], readonly Firearm[]> = {
  figure: ['rifle'],
  motorcycle: ['machine-gun'],
  jeep: ['machine-gun'],
  truck: [],
  'half-track': ['machine-gun'],
  'light-tank': ['gun', 'machine-gun'],
  'medium-tank': ['gun', 'machine-gun'],
  'heavy-tank': ['heavy-gun', 'machine-gun'],
};

export function firearmIn(unit: Model, hold: Hold): Firearm | null {
  const name = unit[hold] ?? USUAL_ARMS[unit.type][hold === 'weapon' ? 0 : 1] ?? 'none';
  return name === 'none' ? null : name;
}

export const heldIn = (unit: Model, slot: Slot): Firearm | Blade | null =>
  slot !== 'blade' ? firearmIn(unit, slot) : unit.blade === 'none' ? null : unit.blade;

export const conditionOf = (unit: Model, slot: Slot): Condition =>
  slot === 'weapon' ? unit.weaponState : slot === 'second' ? unit.secondState : unit.bladeState;

export function setCondition(unit: Model, slot: Slot, condition: Condition): void {
  if (slot === 'blade') unit.bladeState = condition === 'jammed' ? condition : 'ready';
  else Object.assign(unit, { [`${slot}State`]: condition, [`${slot}Fired`]: 0 });
}

export function equip(unit: Model, slot: Slot, weapon: Firearm | Blade | null, condition: Condition = 'ready'): void {
  Object.assign(unit, { [slot]: weapon ?? 'none' });
  setCondition(unit, slot, condition);
}

/** The first that holds anything. */
export const mainSlotOf = (unit: Model): Slot | undefined => SLOTS.find((slot) => heldIn(unit, slot));

export const isTowed = (weapon: Firearm | Blade | null): boolean =>
  weapon !== null && !isBlade(weapon) && natureOf(weapon).load === 'towed';

/** Where a figure has a weapon that he cannot carry. */
export const towedHoldOf = (unit: Model): Hold | undefined =>
  isVehicle(unit) ? undefined : HOLDS.find((hold) => isTowed(firearmIn(unit, hold)));

/** Puts a weapon on the ground, in the unit's hex. */
export function drop({ state }: Field, unit: Model, slot: Slot): void {
  const weapon = heldIn(unit, slot);
  if (weapon) state.litter = [...state.litter, { at: unit.at, weapon, state: conditionOf(unit, slot) }];
  equip(unit, slot, null);
}

export const holdsOf = (using: Using): readonly Hold[] =>
  using === 'both' ? HOLDS : using === 'grenade' ? [] : [using];

export function weaponOf(unit: Model, using: Using): Weapon | null {
  if (using === 'grenade') return unit.grenades > 0 && !isVehicle(unit) ? 'grenade' : null;
  if (using !== 'both') return firearmIn(unit, using);
  return !isVehicle(unit) && HOLDS.every((hold) => firearmIn(unit, hold) === 'pistol') ? 'pistol' : null;
}

/** Uses up what a shot takes. A vehicle's gunners reload as they go. */
export function expend({ weapon, shot }: SkirmishTables, unit: Model, using: Using, rate: Rate): void {
  if (using === 'grenade') Object.assign(unit, { grenades: unit.grenades - 1, primed: false });
  for (const hold of holdsOf(using)) {
    const name = firearmIn(unit, hold);
    if (name && !weapon[name].reload) equip(unit, hold, null);
    else if (name && !isVehicle(unit)) {
      const isSpent = weapon[name].rate.value === 1 || rate === 4 || ++unit[`${hold}Fired`] >= shot.magazine.value;
      if (isSpent) setCondition(unit, hold, 'unloaded');
    }
  }
}

/** In hexes. A grenade's is the furthest that it could be thrown. */
export function reachOf(tables: SkirmishTables, weapon: Weapon, agility: number): number {
  return hexesIn(weapon === 'grenade' ? agility + 10 : (tables.weapon[weapon].range?.value ?? Infinity));
}

export const penaltyOf = (tables: SkirmishTables, punch: Punch): Figure | null =>
  punch === 'small' ? null : tables.punch[punch];

/** What a figure fights with, hand to hand. */
export function handWeaponOf(unit: Model): HandWeapon {
  if (unit.blade !== 'none' && unit.bladeState === 'ready') return unit.blade;
  const carried = HOLDS.map((hold) => firearmIn(unit, hold)).find((one) => one && natureOf(one).load === 'carried');
  return !carried ? 'hands' : carried === 'pistol' ? 'pistol-butt' : 'rifle-butt';
}
