import { oncePer, otherSide } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { sum } from '../../../engine/figures.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { armourOf } from '../aiming.ts';
import { conditionOf, firearmIn, HOLDS, handWeaponOf, penaltyOf } from '../arms.ts';
import { isStranded } from '../driver.ts';
import { specialOf } from '../melee.ts';
import { chanceToPass } from '../rolls.ts';
import type { Field } from '../state.ts';
import type { Rate, SkirmishTables, Wound } from '../tables.ts';
import { abilityOf, has, isVehicle, type Model } from '../unit.ts';
import { natureOf, type Punch, type Weapon } from '../weapons.ts';

// What units and results are worth. The measure is a regular rifleman's might.

function firepowerOf(tables: SkirmishTables, weapon: Weapon): number {
  const { punch, blast } = natureOf(weapon);
  const { rate, range } = tables.weapon[weapon];
  if (blast) return blast === 'grenade' ? 0.8 : 1.4;
  return punch !== 'small' ? 0.6 : (0.3 + 0.2 * rate.value) * ((range?.value ?? 0) > 30 ? 1 : 0.7);
}

export function mightOf(tables: SkirmishTables, unit: Model): number {
  let [best, all] = [0, 0];
  for (const hold of HOLDS) {
    const weapon = firearmIn(unit, hold);
    if (!weapon || conditionOf(unit, hold) === 'empty' || (unit.damage.length > 0 && has(unit, `${hold}-out`)))
      continue;
    best = Math.max(best, firepowerOf(tables, weapon));
    all += firepowerOf(tables, weapon);
  }
  if (isVehicle(unit))
    return (0.3 + all * (tables.vehicle[unit.type].side.value - unit.dents) * 0.25) * (isStranded(unit) ? 0.7 : 1);
  const skill = abilityOf(tables, unit, 'shooting') / tables.values.regular.value;
  return (0.5 + best * skill + 0.05 * unit.grenades) * (unit.wounded ? 0.75 : 1);
}

/** What a point of victory is worth. */
export const POINT = 0.7;

/** Its might counts for less as the end draws near, and the points that it stands for do not. */
export function stakeIn(view: Field, unit: Model): number {
  const { script, turn, tables } = view;
  const exit = script.victory.exits.length > 0 ? (exitsFor(view, unit)[0]?.points ?? 0) : 0;
  const points = (script.victory.losses[otherSide(unit.side)] + exit) * (isFaceDown(unit) ? 1 : unit.worth);
  return unit.dummy ? 0.1 : mightOf(tables, unit) * Math.min(1, 0.3 + (script.lastTurn - turn) / 4) + POINT * points;
}

const SHARES: Record<Wound, number> = { out: 1, wounded: 0.35, stunned: 0.2, down: 0.04, unhurt: 0 };
const OF_A_VEHICLE = 0.24;

/** The share of a figure that a roll for damage costs: if he is whole, and if he is wounded. */
const tollsOf = oncePer(({ damage }: SkirmishTables) => {
  const lines = Object.values(damage).map(({ value }) => value);
  const mean = (second: number) =>
    lines.reduce((all, line) => all + (line === 'wounded' ? second : SHARES[line]), 0) / lines.length;
  return { whole: mean(SHARES.wounded), wounded: mean(1) };
});

export const tollOn = (tables: SkirmishTables, { wounded }: Model): number =>
  tollsOf(tables)[wounded ? 'wounded' : 'whole'];

/** The share of a unit that one hit can be expected to cost. */
export function harmOf(
  view: Field,
  target: Model,
  punch: Punch | 'splash',
  from: Space | null,
  sheltered = false,
): number {
  const { tables } = view;
  const penalty = (punch === 'splash' ? tables.punch.splash : penaltyOf(tables, punch))?.value ?? 0;
  const defence = isVehicle(target) ? sum(armourOf(view, target, from)) : abilityOf(tables, target, 'defence');
  if (isVehicle(target) && (punch === 'small' || punch === 'splash') && defence >= tables.armour.proof.value) return 0;
  const fails = 1 - chanceToPass(defence + penalty);
  return (sheltered ? fails * fails : fails) * (isVehicle(target) ? OF_A_VEHICLE : tollOn(tables, target));
}

export const skillOf = (tables: SkirmishTables, unit: Model): number =>
  isVehicle(unit) ? tables.values.regular.value : abilityOf(tables, unit, 'shooting');

/** The share of a target that a shot can be expected to cost. `skill` is what it needs, the rate aside. */
export function lossBy(tables: SkirmishTables, rate: Rate, skill: number, harm: number): number {
  const { shots, shift } = tables.rate[rate];
  const [each, dice] = [chanceToPass(skill + shift.value) * harm, shots.value];
  return each * dice * (1 - 0.4 * each * (dice - 1));
}

/** The share of his enemy that a figure can expect to cost him in one exchange, hand to hand. */
export function swingOf(view: Field, unit: Model, enemy: Model): number {
  const { tables } = view;
  const needs = abilityOf(tables, unit, 'combat') + (handWeaponOf(unit) === 'hands' ? tables.melee.hands.value : 0);
  const isBeaten = specialOf(tables, enemy) === 'first' && specialOf(tables, unit) !== 'first';
  return unit.stunned ? 0 : chanceToPass(needs) * harmOf(view, enemy, 'small', null) * (isBeaten ? 0.87 : 1);
}
