import { bySide, oncePer, otherSide, SIDES, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying, type Figure } from '../../engine/figures.ts';
import { forceOf } from '../../engine/position.ts';
import { leadershipOf } from './groups.ts';
import { eliminate } from './losses.ts';
import { type Field, foesIn, type SquadsStep, type Steps, stackIn } from './state.ts';
import type { SquadsTables } from './tables.ts';
import { armsOf, foremostOf, gaitOf, isArmour, isCombatant, isLeader, type Piece } from './unit.ts';

/** Troops on foot cannot leave a close combat. */
export const isLocked = (position: Field, unit: Piece): boolean =>
  gaitOf(unit) === 'foot' && foesIn(position, unit.at, unit.side).some(isCombatant);

/** Machine guns, wagons and the broken add nothing, and a leader counts only by himself. */
export function strengthOf(tables: SquadsTables, units: readonly Piece[]): number {
  const fighting = units.filter(isCombatant);
  const own = (unit: Piece) => (unit.type === 'gun' ? tables.strength.crew.value : armsOf(tables, unit).firepower);
  return (
    fighting.reduce((sum, unit) => sum + own(unit), 0) ||
    fighting.filter(isLeader).length * tables.strength.leader.value
  );
}

const ratiosOf = oncePer((odds: SquadsTables['odds']) =>
  Object.entries(odds).map(([name, figure]) => {
    const [ours = 1, theirs = 1] = name.split('to').map(Number);
    return { ours, theirs, figure };
  }),
);

/** The most that kills, at odds that are rounded for the defender. */
export function oddsBetween({ odds }: SquadsTables, attack: number, defence: number): Figure {
  return ratiosOf(odds).findLast(({ ours, theirs }) => attack * theirs >= defence * ours)?.figure ?? odds['1to5'];
}

/** What a side's roll kills: bits of its result. */
const [TROOPS, ARMOUR] = [1, 2];

/** One roll serves against both the enemy's troops and his armour. */
function meleeRoll(tables: SquadsTables, own: readonly Piece[], enemy: readonly Piece[]): Roll {
  const troops = enemy.filter((unit) => !isArmour(unit));
  const odds = troops.length > 0 && oddsBetween(tables, strengthOf(tables, own), strengthOf(tables, troops));
  const armour = enemy.some(isArmour) && tables.armour.melee;
  const kills = (needs: Figure | false, total: number) => Number(needs && total <= needs.value);
  return {
    ...{ key: 'roll.melee', unit: foremostOf(own)?.id, die: D6, dice: [tables.dice.melee], ...SUMMED },
    ...{ modifiers: applying(leadershipOf(own)), needs: odds || tables.armour.melee, atMost: true },
    read: (total) => TROOPS * kills(odds, total) + ARMOUR * kills(armour, total),
  };
}

export function meleesOf(position: Field, side: Side): SquadsStep[] {
  const hexes = new Set<Space>(forceOf(position, side).map(({ at }) => at));
  return [...hexes].flatMap((at) => (foesIn(position, at, side).length > 0 ? { kind: 'melee', at } : []));
}

export const meleeSteps: Steps<'melee'> = {
  /** Both sides throw before either's losses are taken. A side that cannot fight is overrun with no roll. */
  melee: {
    run(battle, { at }) {
      const { position, log } = battle;
      const { tables, state } = position;
      const stacks = bySide((side) => stackIn(position, at, side));
      const strengths = bySide((side) => strengthOf(tables, stacks[side]));
      if (stacks.some((stack) => stack.length === 0) || strengths.every((strength) => strength === 0)) return;
      const order = [state.side, otherSide(state.side)] as const;
      const [unit, target] = order.map((side) => foremostOf(stacks[side])?.id);
      const values = {
        attack: strengths[order[0]],
        defence: strengths[order[1]],
        armour: String(stacks.flat().some(isArmour)),
      };
      log?.add({ type: 'action', key: 'act.melee', unit, target, at, values });
      log?.add({ type: 'strike', key: 'effect.clash', blow: 'melee', unit, target, at });
      const dead = order.flatMap((side) => {
        const enemy = stacks[otherSide(side)];
        if (strengths[side] === 0) return [];
        if (strengths[otherSide(side)] === 0) return enemy;
        const result = battle.roll(meleeRoll(tables, stacks[side], enemy));
        return enemy.filter((one) => result & (isArmour(one) ? ARMOUR : TROOPS));
      });
      eliminate(battle, dead, at, false);
      if (SIDES.every((side) => stackIn(position, at, side).length > 0))
        log?.add({ type: 'effect', key: 'effect.fightsOn' });
    },
  },
};
