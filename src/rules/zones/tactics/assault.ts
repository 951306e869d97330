import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { Roller } from '../../../engine/battle.ts';
import { everyBranch, MOST_BRANCHES, sampled, Tally } from '../../../engine/branches.ts';
import type { Dice } from '../../../engine/dice.ts';
import { chargeNeeds, chargeTest, daunted } from '../charge.ts';
import { isObstructed } from '../ground.ts';
import type { Group } from '../group.ts';
import { fight } from '../melee.ts';
import { EXCELLED, FAILED } from '../rolls.ts';
import type { ZonePosition } from '../state.ts';
import { duelOf } from './dossiers.ts';
import { DAMAGE, damageOfSurvival, expected, valueOfGroup } from './harm.ts';

export interface ChargeProspect {
  /** The chance that the charger goes in at all, and that it drives the target out. */
  goes: number;
  wins: number;
  dealt: number;
  taken: number;
}

/** All that a zone's ground does to a melee, as a number below 6. */
function worksIn(position: ZonePosition, zone: Space): number {
  const terrain = position.board.terrain(zone);
  return (terrain === 'building' ? 2 : terrain === 'bunker' ? 4 : 0) + Number(isObstructed(position, zone));
}

const PARTS = ['goes', 'wins', 'dealt', 'taken'] as const;

/** A charge has thousands of branches, so all its parts are counted in one pass over them. */
function meanOf(charge: (dice: Dice) => ChargeProspect): ChargeProspect {
  const tallies = {
    goes: new Tally<number>(),
    wins: new Tally<number>(),
    dealt: new Tally<number>(),
    taken: new Tally<number>(),
  };
  let branches = 0;
  const exact = everyBranch(charge, (prospect, p) => {
    for (const part of PARTS) tallies[part].add(prospect[part], p);
    return ++branches <= MOST_BRANCHES;
  });
  const mean = (part: keyof ChargeProspect) =>
    expected(exact ? tallies[part].chances : sampled((dice) => charge(dice)[part]));
  return { goes: mean('goes'), wins: mean('wins'), dealt: mean('dealt'), taken: mean('taken') };
}

/** What a charge from a zone is likely to come to, if nobody reacts to it. */
export function prospectOfCharge(position: ZonePosition, group: Group, target: Group, from: Space): ChargeProspect {
  const known = duelOf(position.tables, group, target).charges;
  const key = (chargeNeeds(position, target).value * 6 + worksIn(position, from)) * 6 + worksIn(position, target.at);
  const { goes, wins, dealt, taken } =
    known.get(key) ?? cached(known, key, () => damageOfCharge(position, group, target, from));
  return { goes, wins, dealt: dealt * valueOfGroup(target), taken: taken * valueOfGroup(group) };
}

function damageOfCharge(position: ZonePosition, group: Group, target: Group, from: Space): ChargeProspect {
  const { tables } = position;
  const charger = { ...group, at: from };
  const test = chargeTest(position, group, target);
  const play = (roller: Roller): ChargeProspect => {
    const result = roller.roll(test);
    if (result === FAILED) return { goes: 0, wins: 0, dealt: 0, taken: 0 };
    const charged = result === EXCELLED ? { ...target, state: daunted(position, target) } : target;
    const lost = fight(roller, position, charger, charged);
    const damageTo = (fighter: Group) => {
      if (!lost) return DAMAGE.shocked;
      return lost.loser === fighter ? damageOfSurvival(roller, tables, fighter, lost.needs) : DAMAGE[fighter.state];
    };
    return {
      goes: 1,
      wins: Number(lost?.loser === charged),
      dealt: damageTo(charged) - DAMAGE[target.state],
      taken: damageTo(charger) - DAMAGE[group.state],
    };
  };
  return meanOf((dice) => play(new Roller(dice, null)));
}
