import { cached, oncePer, otherSide } from '../../../board/basics.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { bandAt, factorsFor, weaponsOf, worthOf } from '../firepower.ts';
import { leadershipOf } from '../groups.ts';
import { oddsBetween, strengthOf } from '../melee.ts';
import { chanceOfAtMost } from '../morale.ts';
import type { Field } from '../state.ts';
import { addedBy, codeAt, columnFor, type SquadsTables } from '../tables.ts';
import { isArmour, isLeader, isRider, isWagon, type Piece } from '../unit.ts';

// What units and results are worth. The measure is a plain squad's might.

export function mightOf(tables: SquadsTables, unit: Piece): number {
  if (isWagon(unit)) return 0;
  if (isLeader(unit)) return 0.7 + 0.35 * unit.leadership;
  const firepower = weaponsOf(tables, unit).reduce((sum, weapon) => sum + weapon.firepower, 0);
  return (0.4 + 0.15 * firepower) * (isArmour(unit) ? 1.6 : unit.morale / 7) * (isRider(unit) ? 1.15 : 1);
}

/** What a point of victory is worth. */
export const POINT = 0.6;

/** Its might counts for less as the end draws near, and the points that it stands for do not. */
export function priceOf(view: Field, unit: Piece): number {
  const { script, turn, tables } = view;
  const points = script.victory.losses[otherSide(unit.side)] + (exitsFor(view, unit)[0]?.points ?? 0);
  const use = Math.min(1, 0.3 + (script.lastTurn - turn) / 3);
  return mightOf(tables, unit) * use * (unit.broken ? 0.5 : 1) + POINT * unit.worth * points;
}

const harms = oncePer((_: SquadsTables) => new Map<number, { killed: number; failed: number }>());

/** The chances that some fire kills a unit, and that it makes it fail a check. */
function harmOf(tables: SquadsTables, column: number, modifier: number, morale: number) {
  return cached(harms(tables), (column * 64 + modifier) * 32 + morale, () => {
    const harm = { killed: 0, failed: 0 };
    for (let total = 2; total <= 12; total++) {
      const [p, code] = [(6 - Math.abs(total - 7)) / 36, codeAt(tables, column, total + modifier)];
      if (code === 'k') harm.killed += p;
      else if (code !== 'none') harm.failed += p * (1 - chanceOfAtMost(morale - addedBy(code)));
    }
    return harm;
  });
}

/** The share of a unit that a failed check costs. One that breaks in the open is seldom able to get away. */
const FAILURE = { inCover: 0.42, inTheOpen: 0.85, wagon: 0.35 };

/** The share of a unit that some fire can be expected to cost. `help` is what a leader takes off its checks. */
export function lossOf(
  tables: SquadsTables,
  unit: Piece,
  firepower: number,
  modifier: number,
  isOpen: boolean,
  help = 0,
): number {
  const column = columnFor(firepower);
  if (column === 0 || isArmour(unit)) return 0;
  const morale = isWagon(unit) ? tables.morale.wagon.value : unit.morale + (isLeader(unit) ? 0 : help);
  const { killed, failed } = harmOf(tables, column, modifier, morale);
  const cost = unit.broken ? 1 : isWagon(unit) ? FAILURE.wagon : isOpen ? FAILURE.inTheOpen : FAILURE.inCover;
  return killed + failed * cost;
}

/** What the best leader among some units takes off the dice. */
export const helpIn = (units: readonly Piece[]): number => -((leadershipOf(units) || undefined)?.value ?? 0);

/** That of some units at each distance up to `most`, as if they had not moved. */
export function firepowerByDistance(tables: SquadsTables, units: readonly Piece[], most: number): Float32Array {
  const found = new Float32Array(most + 1);
  for (const unit of units) {
    for (const weapon of weaponsOf(tables, unit)) {
      const worthIn = (band: 'adjacent' | 'normal' | 'long') =>
        worthOf({
          weapon,
          factors: factorsFor(tables, unit, band).filter((factor) => factor !== tables.firepower.moved),
        });
      const worths = { adjacent: worthIn('adjacent'), normal: worthIn('normal'), long: worthIn('long'), out: 0 };
      for (let distance = 1; distance <= most; distance++)
        found[distance] = (found[distance] ?? 0) + worths[bandAt(tables, weapon.range, distance)];
    }
  }
  return found;
}

/** What some units can expect to kill in one round of close combat. */
function slaughter(view: Field, own: readonly Piece[], enemy: readonly Piece[]): number {
  const { tables } = view;
  const [attack, troops] = [strengthOf(tables, own), enemy.filter((unit) => !isArmour(unit))];
  if (attack === 0) return 0;
  const odds = oddsBetween(tables, attack, strengthOf(tables, troops));
  const chanceOf = (unit: Piece) =>
    strengthOf(tables, enemy) === 0
      ? 1
      : chanceOfAtMost((isArmour(unit) ? tables.armour.melee : odds).value + helpIn(own));
  return enemy.reduce((sum, unit) => sum + chanceOf(unit) * priceOf(view, unit), 0);
}

/** Their gain from it, less their loss. */
export const worthOfMelee = (view: Field, own: readonly Piece[], enemy: readonly Piece[]): number =>
  slaughter(view, own, enemy) - slaughter(view, enemy, own);
