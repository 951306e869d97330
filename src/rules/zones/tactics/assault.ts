import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { Roller } from '../../../engine/battle.ts';
import { asIf } from '../../../engine/copies.ts';
import { everyBranch } from '../../../engine/dice/branches.ts';
import type { Dice } from '../../../engine/dice/dice.ts';
import { chargeNeeds, chargeTest, daunted } from '../charge.ts';
import { isObstructed } from '../ground.ts';
import type { Group } from '../group.ts';
import { fight } from '../melee.ts';
import { EXCELLED, FAILED } from '../rolls.ts';
import type { ZonePosition } from '../state.ts';
import { DAMAGE, damageOfSurvival, valueOfGroup } from './harm.ts';
import { duelOf } from './records.ts';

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

/** What a charge from a zone is likely to come to, if nobody reacts to it. */
export function prospectOfCharge(position: ZonePosition, group: Group, target: Group, from: Space): ChargeProspect {
  const known = duelOf(position.tables, group, target).charges;
  const key = (chargeNeeds(position, target).value * 6 + worksIn(position, from)) * 6 + worksIn(position, target.at);
  const { goes, wins, dealt, taken } =
    known.get(key) ?? cached(known, key, () => damageOfCharge(position, group, target, from));
  return { goes, wins, dealt: dealt * valueOfGroup(target), taken: taken * valueOfGroup(group) };
}

function damageOfCharge(position: ZonePosition, group: Group, target: Group, from: Space): ChargeProspect {
  const charger = asIf(position, group, { at: from });
  const test = chargeTest(position, group, target);
  const mean = { goes: 0, wins: 0, dealt: 0, taken: 0 };
  const play = (dice: Dice) => {
    const roller = new Roller(dice, null);
    const result = roller.roll(test);
    const charged = result === EXCELLED ? asIf(position, target, { state: daunted(position, target) }) : target;
    return result === FAILED ? null : { charged, lost: fight(roller, position, charger, charged) };
  };
  everyBranch(play, (melee, p) => {
    if (!melee) return true;
    const { charged, lost } = melee;
    const damageTo = (fighter: Group) => {
      if (!lost) return DAMAGE.shocked;
      return lost.loser === fighter ? damageOfSurvival(position.tables, fighter, lost.needs) : DAMAGE[fighter.state];
    };
    mean.goes += p;
    mean.wins += p * Number(lost?.loser === charged);
    mean.dealt += p * (damageTo(charged) - DAMAGE[target.state]);
    mean.taken += p * (damageTo(charger) - DAMAGE[group.state]);
    return true;
  });
  return mean;
}
