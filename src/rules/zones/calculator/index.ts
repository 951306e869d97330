import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { PASS_OR_FAIL, type Part, situation } from '../../../engine/calculator/layout.ts';
import { no, whole, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { reactionRefusal } from '../reaction.ts';
import { COMMANDS } from '../state.ts';
import { combat } from './combat.ts';
import { armoured, experience, GROUND_PART, morale, prone, STATE, skills, state, stateOf, type } from './fields.ts';
import { fires } from './fire.ts';
import { OPEN_GROUND, PATH, patch, patches, TERRAIN } from './ground.ts';
import { type Figurant, fallBacksOf, objectionToOrder, ordered, procedure, stage } from './stage.ts';

const GROUP = { role: 'group', side: 0, at: 0 } as const;
const ENEMY = { role: 'target', side: 1, at: 1 } as const;
const friend = (skill: string, at: number): Figurant => ({
  role: 'friend',
  side: 0,
  at,
  type: 'character',
  skills: [skill],
});

const group = (...keys: string[]): Part => ({ role: 'group', seat: 'subject', keys });
const TESTED = { of: 'subject', scale: PASS_OR_FAIL } as const;

/** `nearEnemy` is whether it enters a zone next to one. */
const move = procedure(
  { type, path: patches, skills, nearEnemy: no },
  {
    parts: [group('type', 'skills'), situation('nearEnemy', 'path')],
    notes: { path: PATH, skills: { called: 'skill', only: ['fast', 'all-terrain'] } },
    gauges: { legal: TESTED },
  },
  ({ path: row, nearEnemy, ...traits }, rules) => {
    const enemies = nearEnemy ? [{ ...ENEMY, at: row.length }] : [];
    const position = stage(rules, [...row, OPEN_GROUND], [{ ...GROUP, ...traits }, ...enemies]);
    const path = row.slice(1).map((_, before) => before + 1);
    const refusal = objectionToOrder(position, { verb: 'move', to: path.length, path });
    return {
      position,
      begin: ({ log }) => log?.add({ type: 'effect', key: refusal ?? 'effect.legalMove', unit: 0 }),
      verdict: () => ({ legal: refusal === null }),
    };
  },
);

/** `distance` is in zones from the nearest leader. */
const activation = procedure(
  { command: word(COMMANDS).default('average'), state, distance: whole(0, 30).default(0), leaderless: no },
  {
    parts: [group('state', 'command'), situation('leaderless', 'distance')],
    notes: { distance: { for: { leaderless: [false] } } },
    gauges: { orders: { of: 'subject' } },
  },
  ({ command, state, distance, leaderless }, rules) => {
    const row = new Array(distance + 1).fill(OPEN_GROUND);
    const position = stage(rules, row, [{ ...GROUP, state }, friend('leader', distance)]);
    position.state.sides[0].command = command;
    if (leaderless) unitOf(position, 1).fate = 'lost';
    return {
      position,
      begin: (battle) => battle.next({ kind: 'commandTest', unit: 0 }),
      verdict: (_, events) => ({ orders: told(events, 'roll.command') }),
    };
  },
);

/** `orders` are those that the active group has left. */
const reaction = procedure(
  { type, state, experience, prone, orders: whole(1, 3).default(1) },
  { parts: [group('type', 'state', 'experience', 'prone'), situation('orders')], gauges: { reacts: TESTED } },
  ({ orders, ...traits }, rules) => {
    const position = stage(rules, [OPEN_GROUND, OPEN_GROUND], [{ ...GROUP, ...traits }, ENEMY]);
    const refusal = reactionRefusal(position, unitOf(position, 0), unitOf(position, 1));
    if (refusal) throw new Impossible({ key: refusal });
    return {
      position,
      begin: (battle) => battle.next({ kind: 'reactionTest', unit: 0, orders }),
      verdict: (_, events) => ({ reacts: told(events, 'roll.reaction') > 0 }),
    };
  },
);

const rally = procedure(
  {
    type,
    armoured,
    state: word(['stressed', 'shocked']).default('stressed'),
    morale,
    extra: whole(0, 2).default(0),
    leader: no,
    inspiring: no,
    ground: patch,
  },
  {
    parts: [
      group('type', 'armoured', 'state', 'morale'),
      situation('extra', 'leader', 'inspiring'),
      { ...GROUND_PART, role: 'ground', seat: 'subject' },
    ],
    notes: { ground: TERRAIN },
    gauges: { state: { ...STATE, of: 'subject' } },
  },
  ({ extra, leader, inspiring, ground, ...traits }, rules) => {
    const friends = [...(leader ? [friend('leader', 0)] : []), ...(inspiring ? [friend('inspiring', 0)] : [])];
    const position = stage(rules, [ground], [{ ...GROUP, ...traits }, ...friends]);
    return ordered(position, { verb: 'rally', options: { extra } }, (after) => ({ state: stateOf(after, 0) }));
  },
);

const mines = procedure(
  { obstacle: word(['mines', 'traps']).default('mines'), state, experience, morale, skills },
  {
    parts: [group('state', 'experience', 'morale', 'skills'), situation('obstacle')],
    notes: { obstacle: { called: 'obstacle' }, skills: { called: 'skill', only: ['sapper'] } },
    gauges: { passed: TESTED, state: { ...STATE, of: 'subject' } },
  },
  ({ obstacle, ...traits }, rules) => ({
    position: stage(rules, [{ ...OPEN_GROUND, obstacles: [obstacle] }], [{ ...GROUP, ...traits }]),
    begin: (battle) => battle.next({ kind: 'arrive', unit: 0, path: [], manner: 'move' }),
    verdict: (after, events) => ({ passed: told(events, `roll.${obstacle}`) > 0, state: stateOf(after, 0) }),
    sequels: fallBacksOf,
  }),
);

const detect = procedure(
  { state, experience, target: type, armoured },
  {
    parts: [
      { role: 'group', seat: 'actor', keys: ['state', 'experience'] },
      { role: 'target', seat: 'target', keys: ['target:type', 'armoured'] },
    ],
    gauges: { revealed: { of: 'target', scale: [false, true] } },
  },
  ({ target, armoured, ...traits }, rules) => {
    const groups = [
      { ...GROUP, ...traits },
      { ...ENEMY, type: target, armoured, hidden: true },
    ];
    const position = stage(rules, [OPEN_GROUND, OPEN_GROUND], groups);
    return ordered(position, { verb: 'detect', target: 1 }, (after) => ({ revealed: !unitOf(after, 1).hidden }));
  },
);

/** `leader`, `inspiring` and the rest bear on the target's rally test. */
const bribe = procedure(
  { target: type, armoured, targetState: state, targetMorale: morale, leader: no, inspiring: no, ground: patch },
  {
    parts: [
      { role: 'briber', seat: 'actor', keys: [] },
      { role: 'target', seat: 'target', keys: ['target:type', 'armoured', 'targetState:state', 'targetMorale:morale'] },
      situation('leader', 'inspiring'),
      GROUND_PART,
    ],
    notes: { ground: TERRAIN },
    gauges: { quits: { of: 'target', scale: [false, true] } },
  },
  (input, rules) => {
    const helpers = (['leader', 'inspiring'] as const).filter((skill) => input[skill]);
    const groups: Figurant[] = [
      { ...GROUP, role: 'briber', skills: ['briber'], purses: 1 },
      { ...ENEMY, type: input.target, armoured: input.armoured, state: input.targetState, morale: input.targetMorale },
      ...helpers.map((skill) => ({ ...friend(skill, 1), side: ENEMY.side })),
    ];
    const position = stage(rules, [OPEN_GROUND, input.ground], groups);
    return ordered(position, { verb: 'bribe', target: 1 }, (after) => ({ quits: stateOf(after, 1) === 'out' }));
  },
);

export const calculator = { ...fires, ...combat, rally, activation, reaction, move, mines, detect, bribe };
