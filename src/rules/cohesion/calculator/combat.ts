import { remark } from '../../../board/problems.ts';
import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { type Part, situation } from '../../../engine/calculator/layout.ts';
import { no, whole, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { STRENGTHS } from '../../../engine/script/script.ts';
import { fireRangeOf } from '../fire.ts';
import { assaultBar } from '../marking.ts';
import { CODES } from '../tables.ts';
import {
  cohesion,
  cover,
  type Figurant,
  procedure,
  STATUS,
  stage,
  status,
  strength,
  TARGET,
  type,
  UNIT,
} from './stage.ts';

const TARGET_FIELDS = { targetCohesion: cohesion, targetStatus: status, targetExhausted: no, targetColumn: no, cover };
const TARGET_KEYS = [
  'targetCohesion:cohesion',
  'targetStatus:status',
  'targetExhausted:exhausted',
  'targetColumn:column',
];

const targetWith = (...keys: string[]): Part => ({
  role: 'target',
  seat: 'target',
  keys: [...keys, ...TARGET_KEYS, 'cover'],
});

type Target = { [Key in keyof typeof TARGET_FIELDS]: (typeof TARGET_FIELDS)[Key]['_output'] };

const targetOf = (input: Target): Figurant => ({
  ...TARGET,
  cohesion: input.targetCohesion,
  status: input.targetStatus,
  exhausted: input.targetExhausted,
  column: input.targetColumn,
});

const FIRED_ON = { effect: { of: 'target', scale: CODES.slice(0, 4) }, status: { ...STATUS, of: 'target' } } as const;

const fire = procedure(
  { type, strength, status, range: whole(1, 20).default(1), ...TARGET_FIELDS },
  {
    parts: [{ role: 'firer', seat: 'actor', keys: ['type', 'strength', 'status'] }, targetWith(), situation('range')],
    notes: { range: { label: 'field.distance' } },
    gauges: FIRED_ON,
  },
  (input, rules) => {
    const { type, strength, status, range } = input;
    const at = UNIT.at + range;
    const position = stage(
      rules,
      [
        { ...UNIT, type, strength, status },
        { ...targetOf(input), at },
      ],
      { at, cover: input.cover },
    );
    const hexes = fireRangeOf(position, unitOf(position, 0));
    if (type === 'cavalry')
      throw new Impossible(remark('refusal.cannotFire', { unit: remark('role.firer'), bar: 'unarmed' }));
    if (range > hexes) throw new Impossible(remark('refusal.beyondRange', { hexes }));
    return {
      position,
      begin: (battle) => battle.next({ kind: 'volley', unit: 0, at }),
      rough: ['roll.check'],
      verdict: (after, events) => ({
        effect: CODES[told(events, 'roll.fire')] ?? 'none',
        status: unitOf(after, 1).status,
      }),
    };
  },
);

const bombard = procedure(
  { strength: word(STRENGTHS).default('medium'), ...TARGET_FIELDS },
  {
    parts: [situation('strength:bombardment'), targetWith()],
    notes: { bombardment: { label: 'roll.bombard.title', called: 'field.strength' } },
    gauges: FIRED_ON,
  },
  (input, rules) => ({
    position: stage(rules, [targetOf(input)], { at: TARGET.at, cover: input.cover }),
    begin: (battle) => battle.next({ kind: 'bombard', at: TARGET.at, strength: input.strength }),
    rough: ['roll.check'],
    verdict: (after, events) => ({
      effect: CODES[told(events, 'roll.bombard')] ?? 'none',
      status: unitOf(after, 0).status,
    }),
  }),
);

/** That of a whole hex. */
const combined = whole(1, 30).default(5);

const assault = procedure(
  {
    ...{ type, strength: combined, cohesion, status, exhausted: no },
    ...{ target: type, targetStrength: combined, ...TARGET_FIELDS },
    ...{ flank: no, charge: no, uphill: no },
  },
  {
    parts: [
      { role: 'attacker', seat: 'actor', keys: ['type', 'strength', 'cohesion', 'status', 'exhausted'] },
      targetWith('target:type', 'targetStrength:strength'),
      situation('flank', 'charge', 'uphill'),
    ],
    notes: { charge: { for: { type: ['cavalry'] } } },
    gauges: {
      outcome: { called: 'assault', scale: ['attacker', 'draw', 'defender'] },
      status: { ...STATUS, of: 'actor' },
      targetStatus: { ...STATUS, of: 'target' },
    },
  },
  (input, rules) => {
    const { type, cohesion, status, exhausted, charge, uphill } = input;
    const target = { ...targetOf(input), type: input.target, facing: input.flank ? ('south-east' as const) : null };
    const position = stage(rules, [{ ...UNIT, type, cohesion, status, exhausted }, target], {
      at: TARGET.at,
      cover: input.cover,
      high: uphill,
    });
    const bar =
      assaultBar(unitOf(position, 0)) ?? (charge && (type !== 'cavalry' || uphill || input.cover > 0) && 'charge');
    if (bar) throw new Impossible(remark('refusal.cannotAssault', { unit: remark('role.attacker'), bar }));
    unitOf(position, 0).strength = input.strength;
    unitOf(position, 1).strength = input.targetStrength;
    return {
      position,
      begin: (battle) => battle.next({ kind: 'assault', attackers: [0], at: TARGET.at, charge }),
      rough: ['roll.check'],
      verdict(after, events) {
        const verdict = events.find(({ key }) => key === 'effect.verdict')?.values?.verdict;
        const outcome = String(verdict).replace('Wins', '');
        return { outcome, status: unitOf(after, 0).status, targetStatus: unitOf(after, 1).status };
      },
    };
  },
);

export const combat = { fire, assault, bombard };
