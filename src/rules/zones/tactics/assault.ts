import type { Space } from '../../../board/board.ts';
import type { Roller } from '../../../engine/battle.ts';
import { sum } from '../../../engine/figures.ts';
import { chargeTest, daunted } from '../charge.ts';
import { isObstructed } from '../ground.ts';
import type { Group } from '../group.ts';
import { fight } from '../melee.ts';
import { EXCELLED, FAILED } from '../rolls.ts';
import type { ZonePosition } from '../state.ts';
import { DAMAGE, damageOfSurvival, expected, recall, valueOfGroup } from './harm.ts';

export interface ChargeProspect {
  /** The chance that the charger goes in at all, and that it drives the target out. */
  goes: number;
  wins: number;
  dealt: number;
  taken: number;
}

const profile = (position: ZonePosition, group: Group) => {
  const { type, state, experience, morale, armoured, skills, at } = group;
  return `${type} ${state} ${experience} ${morale} ${armoured} ${skills} ${position.board.terrain(at)} ${isObstructed(position, at)}`;
};

/** What a charge from a zone is likely to come to, if nobody reacts to it. */
export function prospectOfCharge(position: ZonePosition, group: Group, target: Group, from: Space): ChargeProspect {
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
  const key = `${profile(position, charger)} ${profile(position, target)} ${sum(test.dice)} ${test.needs?.value}`;
  const mean = (part: keyof ChargeProspect) =>
    expected(recall(tables, `${part} ${key}`, (roller) => play(roller)[part]));
  return {
    goes: mean('goes'),
    wins: mean('wins'),
    dealt: mean('dealt') * valueOfGroup(target),
    taken: mean('taken') * valueOfGroup(group),
  };
}
