import { z } from 'zod';
import { unknownWord } from '../../../board/problems.ts';
import type { Gauge, Part } from '../../../engine/calculator/layout.ts';
import { asMessage } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { EXPERIENCES, GROUP_FIELDS, MORALES, STATES, TYPES } from '../group.ts';
import type { ZonePosition } from '../state.ts';
import type { Figurant } from './stage.ts';

export const { type, state, experience, morale, skills, armoured, prone } = GROUP_FIELDS;

const OTHER_FIELDS = { type, armoured, state, experience, morale };
const MOST_OTHERS = 5;

const NAMED_BY = { type: TYPES, state: STATES, experience: EXPERIENCES, morale: MORALES, armoured: ['armoured'] };

/** On a command line a group is written "tracked+armoured+veteran", since each word can belong to only one field. */
function readGroup(written: string, context: z.RefinementCtx): object {
  const fields = written.split('+').flatMap((part) => {
    const word = part.trim().toLowerCase();
    const [field] = Object.entries<readonly string[]>(NAMED_BY).find(([, words]) => words.includes(word)) ?? [];
    if (!field) context.addIssue(asMessage(unknownWord('value', word, Object.values(NAMED_BY).flat())));
    return field ? [[field, field === 'armoured' || word]] : [];
  });
  return Object.fromEntries(fields);
}

/** The other groups in the target's zone. */
const others = z
  .preprocess(
    (value, context) => (typeof value === 'string' ? value.split(',').map((one) => readGroup(one, context)) : value),
    z.array(z.strictObject(OTHER_FIELDS)).max(MOST_OTHERS),
  )
  .default([]);

export const TARGET_FIELDS = {
  target: type,
  armoured,
  targetState: state,
  targetExperience: experience,
  targetMorale: morale,
  others,
};

export const TARGET_PART: Part = {
  role: 'target',
  seat: 'target',
  keys: ['target:type', 'armoured', 'targetState:state', 'targetExperience:experience', 'targetMorale:morale'],
};
export const GROUND_PART: Part = { role: 'targetGround', seat: 'target', ground: true, keys: ['ground'] };
export const COMPANY = { key: 'others', fields: OTHER_FIELDS, most: MOST_OTHERS };

/** The target, and then the others in its zone. */
export const targetsOf = (input: z.output<z.ZodObject<typeof TARGET_FIELDS>>, at: number, own = {}): Figurant[] => [
  {
    role: 'target',
    side: 1,
    at,
    type: input.target,
    armoured: input.armoured,
    state: input.targetState,
    experience: input.targetExperience,
    morale: input.targetMorale,
    ...own,
  },
  ...input.others.map((other, index) => ({ role: 'target', number: index + 2, side: 1 as const, at, ...other })),
];

export const STATE: Gauge = { called: 'state', scale: [...STATES, 'out'] };

export function stateOf(position: ZonePosition, unit: number): string {
  const group = unitOf(position, unit);
  return group.fate === 'present' ? group.state : 'out';
}
