import { no } from '../../../engine/fields.ts';
import { isPresent, unitOf } from '../../../engine/position.ts';
import { type Figurant, firepower, leader, leaderOf, procedure, stage, UNIT } from './stage.ts';

const KILLED = { called: 'killed', scale: [false, true] } as const;
const TARGET = { role: 'target', side: 1, at: 1 } as const;

const melee = procedure(
  { firepower, leader, targetFirepower: firepower, targetLeader: leader, armour: no },
  {
    parts: [
      { role: 'attacker', seat: 'actor', keys: ['firepower', 'leader'] },
      { role: 'target', seat: 'target', keys: ['targetFirepower:firepower', 'targetLeader:leader', 'armour'] },
    ],
    gauges: { targetKilled: { ...KILLED, of: 'target' }, killed: { ...KILLED, of: 'actor' } },
  },
  (input, rules) => {
    const attacker: Figurant = { ...UNIT, role: 'attacker' };
    const target: Figurant = { ...TARGET, type: input.armour ? 'armour' : 'squad' };
    const leaders = [
      ...leaderOf(attacker, input.leader),
      ...(input.armour ? [] : leaderOf(target, input.targetLeader)),
    ];
    const position = stage(rules, [attacker, target, ...leaders]);
    for (const unit of position.units) Object.assign(unit, { at: TARGET.at, engagedIn: TARGET.at });
    unitOf(position, 0).firepower = input.firepower;
    unitOf(position, 1).firepower = input.targetFirepower;
    return {
      position,
      begin: (battle) => battle.next({ kind: 'melee', at: TARGET.at }),
      verdict: (after) => ({ targetKilled: !isPresent(unitOf(after, 1)), killed: !isPresent(unitOf(after, 0)) }),
    };
  },
);

const gun = procedure(
  {},
  {
    parts: [
      { role: 'gun', seat: 'actor', keys: [] },
      { role: 'armour', seat: 'target', keys: [] },
    ],
    gauges: { killed: { ...KILLED, of: 'target' } },
  },
  (_, rules) => ({
    position: stage(rules, [
      { ...UNIT, role: 'gun', type: 'gun' },
      { ...TARGET, role: 'armour', type: 'armour' },
    ]),
    begin: (battle) => battle.next({ kind: 'shot', group: [0], target: 1, at: TARGET.at }),
    verdict: (after) => ({ killed: !isPresent(unitOf(after, 1)) }),
  }),
);

export const combat = { melee, gun };
