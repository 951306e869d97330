import { cached, item, oncePer } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { sum } from '../../../engine/figures.ts';
import { WEARY } from '../aftermath.ts';
import { assaultModifiers, rowFor } from '../assault.ts';
import { checkModifiers, levelsLostBy } from '../check.ts';
import { fireModifiers, fireResultOf } from '../fire.ts';
import { type Field, stackIn, type Trial } from '../state.ts';
import { CODES, type Code, type CohesionTables } from '../tables.ts';
import { cohesionOf, levelOf, type Piece, ROUTED } from '../unit.ts';

// The tactics count in levels: it is worth 1 to shake a plain unit that is in good order.

/** What each status has cost a unit. */
export const DISMAY = [0, 1, 2.2, 3.6, 8];
export const EXHAUSTION = 0.7;
/** For throwing the enemy back, ground aside. */
const UPPER_HAND = 0.4;

/** Each total of two dice, with its chance. */
const TWO_DICE = Array.from({ length: 11 }, (_, index) => ({ total: index + 2, p: (6 - Math.abs(index - 5)) / 36 }));

export const weightOf = ({ strength, worth }: Piece): number => 0.45 + strength / 12.5 + 0.15 * worth;

const lossOf = (level: number, levels: number) => item(DISMAY, Math.min(ROUTED, level + levels)) - item(DISMAY, level);

const checks = oncePer((_: CohesionTables) => new Map<number, number>());

/** The mean harm of a check, to a plain unit at some level that needs so much or less on the dice. */
function harmOfCheck(tables: CohesionTables, level: number, needs: number): number {
  return (
    checks(tables).get(needs * 8 + level) ??
    cached(checks(tables), needs * 8 + level, () =>
      TWO_DICE.reduce((mean, { total, p }) => mean + p * lossOf(level, levelsLostBy(tables, total - needs)), 0),
    )
  );
}

export const harmOfTrial = ({ tables }: Field, unit: Piece, trial: Trial): number =>
  weightOf(unit) *
  harmOfCheck(tables, levelOf(unit), cohesionOf(tables, unit) - sum(checkModifiers(tables, unit, trial)));

/** For each of the result `CODES`, in their order. */
export type Harms = readonly number[];

/** What each result of a table would cost some units. */
export function harmsTo({ tables }: Field, units: readonly Piece[], charged = false): Harms {
  const harms = { none: 0, cc: 0, cc1: 0, cc2: 0, one: 0, two: 0 };
  for (const unit of units) {
    const [level, weight] = [levelOf(unit), weightOf(unit)];
    const needs = cohesionOf(tables, unit) - sum(checkModifiers(tables, unit, { code: 'cc', charged }));
    harms.cc += weight * harmOfCheck(tables, level, needs);
    harms.cc1 += weight * harmOfCheck(tables, level, needs - tables.check.cc1.value);
    harms.cc2 += weight * harmOfCheck(tables, level, needs - tables.check.cc2.value);
    harms.one += weight * lossOf(level, 1);
    harms.two += weight * lossOf(level, 2);
  }
  return CODES.map((code) => harms[code]);
}

export const harmBy = (harms: Harms, code: Code): number => item(harms, CODES.indexOf(code));

/** For each modifier, what a table makes of each total of two dice. */
function readingsOf<T>(read: (tables: CohesionTables, total: number) => T) {
  const known = oncePer((_: CohesionTables) => new Map<number, (T & { p: number })[]>());
  return (tables: CohesionTables, modifier: number) =>
    known(tables).get(modifier) ??
    cached(known(tables), modifier, () => TWO_DICE.map(({ total, p }) => ({ p, ...read(tables, total + modifier) })));
}

const volleysAt = readingsOf((tables, total) => ({ result: fireResultOf(tables, total) }));

function harmOfFire({ tables }: Field, modifier: number, harms: Harms): number {
  let mean = 0;
  for (const { result, p } of volleysAt(tables, modifier)) mean += p * (harms[result] ?? 0);
  return mean;
}

export const worthOfFire = (view: Field, unit: Piece, at: Space, harms = harmsTo(view, stackIn(view, at))): number =>
  harmOfFire(view, sum(fireModifiers(view, unit, at)), harms);

const CHANCE_TO_WIN = { attackerWins: 1, uncertain: 0.25, draw: 0, defenderWins: 0 };

const assaultsAt = readingsOf((tables, total) => {
  const { attacker, defender, outcome } = tables.assaultTable[rowFor(total)];
  return {
    attacker: CODES.indexOf(attacker.value),
    defender: CODES.indexOf(defender.value),
    wins: CHANCE_TO_WIN[outcome.value],
    setback: outcome.value === 'defenderWins' ? UPPER_HAND : 0,
  };
});

/** For the attacker, at so much on the dice. `prize` is what the ground is worth to him. */
export function worthAt({ tables }: Field, modifier: number, own: Harms, other: Harms, prize = 0): number {
  let mean = 0;
  for (const { attacker, defender, wins, setback, p } of assaultsAt(tables, modifier))
    mean += p * ((other[defender] ?? 0) - (own[attacker] ?? 0) + (wins * (prize + UPPER_HAND) - setback));
  return mean;
}

export function worthOfAssault(
  view: Field,
  units: readonly Piece[],
  from: Space,
  at: Space,
  charge: boolean,
  prize = 0,
): number {
  const modifier = sum(assaultModifiers(view, units, from, at, charge));
  const tiring = units.filter((unit) => !unit.exhausted && (charge || levelOf(unit) >= WEARY)).length;
  return (
    worthAt(view, modifier, harmsTo(view, units), harmsTo(view, stackIn(view, at), charge), prize) - EXHAUSTION * tiring
  );
}

/** What a turn's rest would be worth. */
export const worthOfRest = (unit: Piece): number =>
  weightOf(unit) * (levelOf(unit) > 0 ? lossOf(levelOf(unit) - 1, 1) : EXHAUSTION * Number(unit.exhausted));
