import type { Space } from '../../board/board.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { idsOf, isPresent, unitOf } from '../../engine/position.ts';
import { leadershipOf } from './groups.ts';
import { breakUnit, eliminate } from './losses.ts';
import { type Field, type Fight, type Ordeal, type SquadsStep, type Steps, unitsWith } from './state.ts';
import { addedBy, type Code } from './tables.ts';
import { isArmour, isLeader, isVehicle, isWagon, type Piece } from './unit.ts';

export const moraleOf = (unit: Piece): Figure => ({ id: 'morale.own', value: unit.morale, origin: 'inferred' });

/** The help of the best of its own side's leaders in its company, itself aside. */
export const helpFor = (unit: Piece, company: readonly Piece[]): Figure | false =>
  leadershipOf(company.filter((other) => other.id !== unit.id && other.side === unit.side));

const resultOf = (added: number): Figure | false =>
  added > 0 && { id: 'morale.added', value: added, origin: 'inferred' };

/** The result is 1 for a pass. */
export function checkRoll({ tables }: Field, key: string, unit: Piece, company: readonly Piece[], added = 0): Roll {
  return {
    ...{ key, unit: unit.id, die: D6, dice: [tables.dice.check], ...SUMMED },
    modifiers: applying(resultOf(added), helpFor(unit, company)),
    needs: moraleOf(unit),
    atMost: true,
    read: (total) => Number(total <= unit.morale),
  };
}

/** The chance that two dice come to no more than a total. */
export function chanceOfAtMost(total: number): number {
  const below = Math.max(0, Math.min(total, 12) - 1);
  return below <= 6 ? (below * (below + 1)) / 72 : 1 - ((11 - below) * (12 - below)) / 72;
}

/** It is being charged, and must pass a check before it fires. */
export const needsNerve = ({ state }: Field, unit: Piece): boolean =>
  unit.at === state.run.at(-1) && !unit.nerve && !isVehicle(unit);

/** Leaders first, and the best of them before the others. */
export const leadersFirst = (units: readonly Piece[]): Piece[] =>
  units.toSorted((a, b) => Number(isLeader(b)) - Number(isLeader(a)) || b.leadership - a.leadership);

/** Only a leader's check can matter to another unit. */
const checkOf = (unit: Piece, ordeal: Omit<Ordeal, 'unit'>): SquadsStep => ({
  ...ordeal,
  kind: 'check',
  unit: unit.id,
  victim: isLeader(unit) ? undefined : unit.id,
});

/** It grows with anything that fire does. */
const harmTo = (units: readonly Piece[]): number =>
  units.reduce((sum, unit) => sum + Number(unit.broken) + Number(!isPresent(unit)) + unit.pointsLost, 0);

/** The checks that the results of some fire call for. */
export function checksFor(hit: readonly { unit: Piece; code: Code }[], at: Space): SquadsStep[] {
  const tested = hit.filter(({ code }) => code !== 'none' && code !== 'k');
  const company = idsOf(hit.map(({ unit }) => unit));
  const checks = leadersFirst(tested.map(({ unit }) => unit)).map((unit) => {
    const code = tested.find((one) => one.unit === unit)?.code ?? 'm';
    return checkOf(unit, { at, company, added: addedBy(code) });
  });
  return checks.length > 0
    ? [...checks, { kind: 'aftermath', company, harm: harmTo(hit.map(({ unit }) => unit)) }]
    : [];
}

/** The result is the movement points lost. */
function wagonRoll({ tables }: Field, wagon: Piece, added: number): Roll {
  const { wagon: needs, slowed } = tables.morale;
  return {
    ...{ key: 'roll.wagon', unit: wagon.id, die: D6, dice: [tables.dice.check], ...SUMMED },
    ...{ modifiers: applying(resultOf(added)), needs, atMost: true },
    read: (total) => Math.max(0, total - needs.value) * slowed.value,
    merit: (lost) => -lost,
  };
}

function testWagon(battle: Fight, wagon: Piece, added: number): void {
  const { position, log } = battle;
  const lost = battle.roll(wagonRoll(position, wagon, added));
  const whole = position.tables.allowance.wagon.value;
  wagon.pointsLost = Math.min(whole, wagon.pointsLost + lost);
  if (lost === 0) return;
  log?.add({ type: 'hits', key: 'effect.hit', unit: wagon.id, hits: 1 });
  log?.add({ type: 'effect', key: 'effect.slowed', unit: wagon.id, values: { lost, left: whole - wagon.pointsLost } });
}

export const moraleSteps: Steps<'check' | 'dismay' | 'aftermath'> = {
  check: {
    run(battle, { unit: id, at, added, company: ids }) {
      const { position } = battle;
      const [unit, company] = [unitOf(position, id), unitsWith(position, ids)];
      if (!isPresent(unit) || isArmour(unit)) return;
      if (isWagon(unit)) return testWagon(battle, unit, added);
      if (battle.roll(checkRoll(position, 'roll.check', unit, company, added))) return;
      if (unit.broken) eliminate(battle, [unit], at);
      else breakUnit(battle, unit, at);
      if (isLeader(unit)) battle.before('aftermath', { kind: 'dismay', unit: id, at, company: ids });
    },
  },

  /** A leader has failed. Once the others have had their own checks, those that are left take another. */
  dismay: {
    run(battle, { unit: id, at, company }) {
      const { position, log } = battle;
      const { side } = unitOf(position, id);
      const others = unitsWith(position, company).filter(
        (one) => one.id !== id && one.side === side && !isVehicle(one),
      );
      if (others.length > 0)
        log?.add({ type: 'effect', key: 'effect.dismay', unit: id, figure: moraleOf(unitOf(position, id)) });
      battle.next(...leadersFirst(others).map((other) => checkOf(other, { at, company, added: 0 })));
    },
  },

  /** It marks the end of a shot's checks, for those that a leader's failure adds. */
  aftermath: {
    outsideOdds: true,
    run({ position, log }, { company, harm }) {
      if (company.length > 1 && harmTo(company.map((id) => unitOf(position, id))) === harm)
        log?.add({ type: 'effect', key: 'effect.allStood' });
    },
  },
};
