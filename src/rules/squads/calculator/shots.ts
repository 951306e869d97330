import { item } from '../../../board/basics.ts';
import { remark } from '../../../board/problems.ts';
import { type Exercise, Impossible, told } from '../../../engine/calculator/calculator.ts';
import { situation } from '../../../engine/calculator/layout.ts';
import type { BattleEvent } from '../../../engine/events.ts';
import { no, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { STRENGTHS } from '../../../engine/script/script.ts';
import { chargeOn, chargeShares, goalBar } from '../charge.ts';
import { type Attack, attackBy, readTable, shellsOn, tellFirepower } from '../fire.ts';
import { type Share, sharesOf } from '../firepower.ts';
import type { Field, Squads } from '../state.ts';
import { addedBy, CODES, codeAt, columnFor } from '../tables.ts';
import { isWagon } from '../unit.ts';
import { type Figurant, firepower, GROUND_NAMES, leader, leaderOf, procedure, stage, UNIT } from './stage.ts';

/** As the table prints the result codes. */
const EFFECTS = ['none', 'M', '1', '2', '3', '4', 'K'];

const gauges = { column: { aside: true }, effect: { of: 'target', scale: EFFECTS } } as const;

const TARGETS = { infantry: {}, cavalry: { horses: 'ridden' }, wagon: { type: 'wagon' } } as const;
const TARGET_FIELDS = {
  target: word(['infantry', 'cavalry', 'wagon']).default('infantry'),
  terrain: word(GROUND_NAMES).default('open'),
};
const HEXSIDE = { hexside: word(['none', 'hedge', 'wall']).default('none') };
const targetAt = (at: number, kind: keyof typeof TARGETS): Figurant => ({
  role: 'target',
  side: 1,
  at,
  ...TARGETS[kind],
});

/** It stops at the table's result. The check that this calls for is a procedure of its own. */
function onTheTable(position: Field, attack: Attack, shares: readonly Share[]): Exercise<Squads> {
  const column = columnFor(attack.firepower);
  const { unit: target } = item(attack.victims, 0);
  const codeIn = (events: readonly BattleEvent[]) => codeAt(position.tables, column, told(events, attack.key));
  return {
    position,
    begin(battle) {
      tellFirepower(battle, shares);
      readTable(battle, attack);
    },
    verdict: (_, events) => ({ column, effect: item(EFFECTS, CODES.indexOf(codeIn(events))) }),
    sequels(_, events) {
      const code = codeIn(events);
      const procedure = isWagon(target) ? 'wagon' : 'check';
      return code === 'none' || code === 'k'
        ? []
        : [{ procedure, units: [target.id], settings: { check: addedBy(code) } }];
    },
  };
}

/** For a firer whose range is `RANGE`. */
const DISTANCES = { adjacent: 1, normal: 2, long: 3 };
const RANGE = 2;

/** `mounted` and `moved` describe the firer, and `moving` the target. */
const fire = procedure(
  {
    ...{ firepower, mounted: no, moved: no, leader, ...TARGET_FIELDS, moving: no, ...HEXSIDE },
    distance: word(['adjacent', 'normal', 'long']).default('normal'),
  },
  {
    parts: [
      { role: 'firer', seat: 'actor', keys: ['firepower', 'mounted', 'moved', 'leader'] },
      { role: 'target', seat: 'target', keys: ['target', 'terrain', 'moving'] },
      situation('distance', 'hexside'),
    ],
    gauges,
  },
  (input, rules) => {
    const at = DISTANCES[input.distance];
    const firer: Figurant = { ...UNIT, role: 'firer', range: RANGE, horses: input.mounted ? 'ridden' : 'none' };
    const cast = [firer, targetAt(at, input.target), ...leaderOf(firer, input.leader)];
    const position = stage(rules, cast, input.terrain, input.hexside);
    const [unit, target] = [unitOf(position, 0), unitOf(position, 1)];
    Object.assign(unit, { firepower: input.firepower, moved: input.moved });
    target.exposed = input.moving ? [at] : null;
    const firers = position.units.filter(({ side }) => side === 0);
    return onTheTable(position, attackBy(position, firers, target, at), sharesOf(position, unit, at));
  },
);

const charge = procedure(
  { firepower, leader, ...TARGET_FIELDS, ...HEXSIDE },
  {
    parts: [
      { role: 'charger', seat: 'actor', keys: ['firepower', 'leader'] },
      { role: 'target', seat: 'target', keys: ['target', 'terrain'] },
      situation('hexside'),
    ],
    gauges,
  },
  (input, rules) => {
    const rider: Figurant = { ...UNIT, role: 'charger', horses: 'ridden' };
    const cast = [rider, targetAt(1, input.target), ...leaderOf(rider, input.leader)];
    const position = stage(rules, cast, input.terrain, input.hexside);
    const party = position.units.filter(({ side }) => side === 0);
    const bar = goalBar(position, party, 1);
    if (bar) throw new Impossible(remark('refusal.cannotCharge', { unit: remark('role.charger'), bar }));
    unitOf(position, 0).firepower = input.firepower;
    return onTheTable(position, chargeOn(position, party, 1, 0), chargeShares(position, party, 1));
  },
);

const bombard = procedure(
  { strength: word(STRENGTHS).default('medium'), ...TARGET_FIELDS },
  { parts: [situation('strength'), { role: 'target', seat: 'target', keys: ['target', 'terrain'] }], gauges },
  (input, rules) => {
    const position = stage(rules, [targetAt(1, input.target)], input.terrain);
    return onTheTable(position, shellsOn(position, 1, input.strength), []);
  },
);

export const shots = { fire, charge, bombard };
