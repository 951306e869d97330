import { item } from '../../../board/basics.ts';
import { remark } from '../../../board/problems.ts';
import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { PASS_OR_FAIL, situation } from '../../../engine/calculator/layout.ts';
import type { BattleEvent } from '../../../engine/events.ts';
import { no, whole, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { isProof } from '../aiming.ts';
import { penaltyOf } from '../arms.ts';
import { FACES } from '../headings.ts';
import { exchangeBetween } from '../melee.ts';
import { testNerve } from '../morale.ts';
import { RUINS, WRECKS } from '../tables.ts';
import { VEHICLES } from '../unit.ts';
import { BLADES, PUNCHES } from '../weapons.ts';
import { ability, alone, FIGURE, procedure, punch, STATE, stage, stateOf } from './stage.ts';

const STATED = { state: { ...STATE, of: 'subject' } } as const;

const defence = procedure(
  { d: ability, wounded: no, sheltered: no, punch },
  { parts: [alone('d:defence', 'wounded', 'sheltered'), situation('punch')], gauges: STATED },
  ({ d, wounded, sheltered, punch }, rules) => ({
    position: stage(rules, [{ ...FIGURE, defence: d, wounded }]),
    begin: (battle) =>
      battle.next({ kind: 'defend', victim: 0, penalty: penaltyOf(rules.tables, punch), from: 1, sheltered }),
    verdict: (after) => ({ state: stateOf(unitOf(after, 0), wounded) }),
  }),
);

const damage = procedure({ wounded: no }, { parts: [alone('wounded')], gauges: STATED }, ({ wounded }, rules) => ({
  position: stage(rules, [{ ...FIGURE, wounded }]),
  begin: (battle) => battle.next({ kind: 'damage', victim: 0 }),
  verdict: (after) => ({ state: stateOf(unitOf(after, 0), wounded) }),
}));

/** The heading that shows each face to the east. */
const SHOWING = { front: 'east', side: 'north', rear: 'west' } as const;
const isFailed = (events: readonly BattleEvent[], key: string) => told(events, key) === 0;

const vehicle = procedure(
  {
    ...{ type: word(VEHICLES).default('medium-tank'), dents: whole(0, 9).default(0) },
    ...{ face: word(FACES).default('front'), punch: word(PUNCHES).default('piercing') },
  },
  {
    parts: [{ role: 'vehicle', seat: 'subject', keys: ['type', 'dents'] }, situation('face', 'punch')],
    gauges: { effect: { called: 'wreck', of: 'subject', scale: ['none', ...WRECKS.toReversed()] } },
  },
  ({ type, dents, face, punch }, rules) => {
    const position = stage(rules, [{ ...FIGURE, role: 'vehicle', type, dents, heading: SHOWING[face] }]);
    if (punch === 'small' && isProof(position, unitOf(position, 0), 1))
      throw new Impossible(remark('refusal.cannotFire', { unit: remark('role.shooter'), bar: 'proof' }));
    return {
      position,
      begin: (battle) => battle.next({ kind: 'defend', victim: 0, penalty: penaltyOf(rules.tables, punch), from: 1 }),
      verdict: ({ tables }, events) => ({
        effect: isFailed(events, 'roll.defence')
          ? item(Object.values(tables.wreck), told(events, 'roll.wreck')).value
          : 'none',
      }),
    };
  },
);

const CODES = { wood: 'bw', stone: 'bu', concrete: 'bc' };
const material = word(['wood', 'stone', 'concrete']).default('wood');
const RUINED = { effect: { called: 'building', scale: ['none', ...RUINS.toReversed()] } };
const effectIn = (events: readonly BattleEvent[]) => ({
  effect: events.find(({ key }) => key === 'effect.building')?.values?.effect ?? 'none',
});

/** A building's defence test, and the damage roll if it fails. */
const walls = procedure(
  { material, punch: word(PUNCHES.slice(1) as ['explosive', 'flame', 'piercing', 'crushing']).default('explosive') },
  { parts: [situation('material', 'punch')], gauges: RUINED },
  ({ material, punch }, rules) => ({
    position: stage(rules, [], 1, CODES[material]),
    begin: (battle) =>
      battle.next({ kind: 'walls', at: 1, penalty: penaltyOf(rules.tables, punch), flame: punch === 'flame' }),
    verdict: (_, events) => effectIn(events),
  }),
);

/** The damage roll alone. */
const building = procedure(
  { material, flame: no },
  { parts: [situation('material', 'flame')], gauges: RUINED },
  ({ material, flame }, rules) => ({
    position: stage(rules, [], 1, CODES[material]),
    begin: (battle) => battle.next({ kind: 'building', at: 1, flame }),
    verdict: (_, events) => effectIn(events),
  }),
);

const blade = word(['rifle-butt', ...BLADES, 'hands']).default('rifle-butt');
const armedWith = (name: (typeof BLADES)[number] | 'rifle-butt' | 'hands') =>
  name === 'rifle-butt' ? {} : name === 'hands' ? { weapon: 'none' as const } : { blade: name };

/** One exchange. */
const melee = procedure(
  {
    ...{ c: ability, d: ability, blade, wounded: no },
    ...{ targetC: ability, targetD: ability, targetBlade: blade, targetWounded: no },
  },
  {
    parts: [
      { role: 'attacker', seat: 'actor', keys: ['c:combat', 'd:defence', 'blade', 'wounded'] },
      {
        role: 'target',
        seat: 'target',
        keys: ['targetC:combat', 'targetD:defence', 'targetBlade:blade', 'targetWounded:wounded'],
      },
    ],
    gauges: { targetState: { ...STATE, of: 'target' }, state: { ...STATE, of: 'actor' } },
  },
  (input, rules) => {
    const { c, d, wounded, targetC, targetD, targetWounded } = input;
    const position = stage(rules, [
      { ...FIGURE, role: 'attacker', combat: c, defence: d, wounded, ...armedWith(input.blade) },
      {
        role: 'target',
        side: 1,
        at: 1,
        combat: targetC,
        defence: targetD,
        wounded: targetWounded,
        ...armedWith(input.targetBlade),
      },
    ]);
    return {
      position,
      begin: (battle) => battle.next(...exchangeBetween(position, unitOf(position, 0), unitOf(position, 1))),
      verdict: (after) => ({
        targetState: stateOf(unitOf(after, 1), targetWounded),
        state: stateOf(unitOf(after, 0), wounded),
      }),
    };
  },
);

const morale = procedure(
  { m: ability, wounded: no, burning: no },
  {
    parts: [alone('m:morale', 'wounded'), situation('burning')],
    gauges: { passed: { of: 'subject', scale: PASS_OR_FAIL } },
  },
  ({ m, wounded, burning }, rules) => ({
    position: stage(rules, [{ ...FIGURE, morale: m, wounded }]),
    begin: (battle) => testNerve(battle, unitOf(battle.position, 0), burning ? rules.tables.morale.fire : undefined),
    verdict: (after) => ({ passed: !unitOf(after, 0).shaken }),
  }),
);

export const harms = { defence, damage, melee, morale, vehicle, walls, building };
