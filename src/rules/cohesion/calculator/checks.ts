import { item } from '../../../board/basics.ts';
import { type Exercise, told } from '../../../engine/calculator/calculator.ts';
import { alone, situation } from '../../../engine/calculator/layout.ts';
import { no, whole } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import type { Cohesion, Field, Trial } from '../state.ts';
import { CODES } from '../tables.ts';
import { cohesion, procedure, STATUS, stage, status, type, UNIT } from './stage.ts';

const gauges = { failedBy: { of: 'subject', aside: true }, status: { ...STATUS, of: 'subject' } } as const;
const FIELDS = { cohesion, status, column: no, charged: no, exhausted: no, type };
const UNIT_KEYS = ['type', 'cohesion', 'status', 'exhausted', 'column'];
const notes = { charged: { for: { type: ['infantry'] } } };

const checking = (position: Field, trial: Trial): Exercise<Cohesion> => ({
  position,
  begin: (battle) => battle.next({ kind: 'check', unit: 0, ...trial }),
  verdict: (after, events) => ({ failedBy: told(events, 'roll.check'), status: unitOf(after, 0).status }),
});

/** `assault` is what a table adds: 0 for cc, 1 for cc1 and 2 for cc2. */
const check = procedure(
  { ...FIELDS, assault: whole(0, 2).default(0) },
  { parts: [alone(...UNIT_KEYS), situation('assault', 'charged')], notes, gauges },
  ({ assault, charged, ...traits }, rules) =>
    checking(stage(rules, [{ ...UNIT, ...traits }]), { code: item(CODES, 1 + assault), charged }),
);

const withdrawal = procedure(
  { ...FIELDS, movement: whole(1, 20).default(5), enemyMovement: whole(1, 20).default(5) },
  { parts: [alone(...UNIT_KEYS, 'movement'), situation('enemyMovement', 'charged')], notes, gauges },
  ({ enemyMovement, charged, ...traits }, rules) =>
    checking(stage(rules, [{ ...UNIT, ...traits }]), { code: 'cc', charged, pace: enemyMovement }),
);

export const checks = { check, withdrawal };
