import { item } from '../../../board/basics.ts';
import { told } from '../../../engine/calculator/calculator.ts';
import { alone, PASS_OR_FAIL, situation } from '../../../engine/calculator/layout.ts';
import { no, whole } from '../../../engine/fields.ts';
import { idsOf, unitOf } from '../../../engine/position.ts';
import { RALLIES } from '../rally.ts';
import { leader, leaderOf, morale, procedure, STATE, stage, stateOf, UNIT } from './stage.ts';

/** What the fire table adds: 0 for M. */
const added = whole(0, 4).default(0);

const check = procedure(
  { morale, broken: no, leader, check: added },
  { parts: [alone('morale', 'broken'), situation('check', 'leader')], gauges: { state: { ...STATE, of: 'subject' } } },
  ({ check, leader, ...traits }, rules) => {
    const position = stage(rules, [{ ...UNIT, ...traits }, ...leaderOf(UNIT, leader)]);
    return {
      position,
      begin: (battle) =>
        battle.next({ kind: 'check', unit: 0, at: UNIT.at, added: check, company: idsOf(position.units) }),
      verdict: (after) => ({ state: stateOf(unitOf(after, 0)) }),
    };
  },
);

/** The same roll serves riders who would charge troops beside armour. */
const nerve = procedure(
  { morale, leader },
  { parts: [alone('morale'), situation('leader')], gauges: { passed: { of: 'subject', scale: PASS_OR_FAIL } } },
  ({ leader, morale }, rules) => ({
    position: stage(rules, [{ ...UNIT, morale }, ...leaderOf(UNIT, leader)]),
    begin: (battle) => battle.next({ kind: 'nerve', unit: 0 }),
    verdict: (after) => ({ passed: unitOf(after, 0).nerve === 'steady' }),
  }),
);

const rally = procedure(
  { morale, desperate: no, us: no, leader },
  {
    parts: [{ ...alone('morale', 'desperate', 'us'), implies: { broken: true } }, situation('leader')],
    gauges: { outcome: { of: 'subject', scale: RALLIES.toReversed() } },
  },
  ({ leader, ...traits }, rules) => ({
    position: stage(rules, [{ ...UNIT, ...traits, broken: true }, ...leaderOf(UNIT, leader)]),
    begin: (battle) => battle.next({ kind: 'attempt', unit: 0 }),
    verdict: (_, events) => ({ outcome: item(RALLIES, told(events, 'roll.rally')) }),
  }),
);

/** The points lost are given whole, though a wagon may have fewer to lose. */
const wagon = procedure(
  { check: added },
  {
    parts: [{ role: 'wagon', seat: 'subject', keys: [] }, situation('check')],
    gauges: { pointsLost: { of: 'subject' } },
  },
  ({ check }, rules) => ({
    position: stage(rules, [{ ...UNIT, role: 'wagon', type: 'wagon' }]),
    begin: (battle) => battle.next({ kind: 'check', unit: 0, at: UNIT.at, added: check, company: [0] }),
    verdict: (_, events) => ({ pointsLost: told(events, 'roll.wagon') }),
  }),
);

const survival = procedure({}, { parts: [alone()], gauges: { state: { ...STATE, of: 'subject' } } }, (_, rules) => ({
  position: stage(rules, [UNIT]),
  begin: (battle) => battle.next({ kind: 'survival', unit: 0, victim: 0 }),
  verdict: (after) => ({ state: stateOf(unitOf(after, 0)) }),
}));

export const checks = { check, rally, nerve, wagon, survival };
