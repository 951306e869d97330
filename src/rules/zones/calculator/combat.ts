import { told } from '../../../engine/calculator/calculator.ts';
import { PASS_OR_FAIL } from '../../../engine/calculator/layout.ts';
import { whole } from '../../../engine/fields.ts';
import { survivalAgainst } from '../saves.ts';
import {
  armoured,
  COMPANY,
  experience,
  GROUND_PART,
  morale,
  STATE,
  skills,
  state,
  stateOf,
  TARGET_FIELDS,
  TARGET_PART,
  targetsOf,
  type,
} from './fields.ts';
import { OPEN_GROUND, patch } from './ground.ts';
import { fallBacksOf, ordered, procedure, stage } from './stage.ts';

const FIGHTER_FIELDS = { type, chargerArmoured: armoured, state, experience, morale, skills };

/** `friends` is a short way to give `others` that are unharmed infantry. */
const charge = procedure(
  { ...FIGHTER_FIELDS, ...TARGET_FIELDS, targetSkills: skills, ground: patch, friends: whole(0, 2).default(0) },
  {
    parts: [
      {
        role: 'charger',
        seat: 'actor',
        keys: ['type', 'chargerArmoured:armoured', 'state', 'experience', 'morale', 'skills'],
      },
      { ...TARGET_PART, keys: [...TARGET_PART.keys, 'targetSkills:skills'] },
      GROUND_PART,
    ],
    company: COMPANY,
    notes: { skills: { called: 'skill', only: ['shock', 'flamethrower', 'anti-tank', 'sapper', 'all-terrain'] } },
    gauges: {
      charged: { of: 'actor', scale: PASS_OR_FAIL },
      state: { ...STATE, of: 'actor' },
      targetState: { ...STATE, of: 'target' },
    },
  },
  (input, rules) => {
    const { type, chargerArmoured: armoured, state, experience, morale, skills } = input;
    const charger = { role: 'charger', side: 0, at: 0, type, armoured, state, experience, morale, skills } as const;
    const friends = Array.from({ length: input.friends }, () => ({ role: 'friend', side: 1, at: 1 }) as const);
    const groups = [charger, ...targetsOf(input, 1, { skills: input.targetSkills }), ...friends];
    const position = stage(rules, [{ ...OPEN_GROUND, road: input.ground.road }, input.ground], groups);
    return ordered(position, { verb: 'charge', target: 1, path: [1] }, (after, events) => ({
      charged: told(events, 'roll.charge') > 0,
      state: stateOf(after, 0),
      targetState: stateOf(after, 1),
    }));
  },
);

const survival = procedure(
  { state, morale, hits: whole(1, 3).default(1) },
  {
    parts: [
      { role: 'group', seat: 'subject', keys: ['state', 'morale'] },
      { role: 'situation', keys: ['hits'] },
    ],
    gauges: {
      state: { ...STATE, of: 'subject' },
      fallBack: { of: 'subject', scale: ['may', 'must', 'no'], aside: true },
    },
  },
  ({ hits, ...traits }, rules) => ({
    position: stage(rules, [OPEN_GROUND], [{ role: 'group', side: 0, at: 0, ...traits }]),
    begin: (battle) => battle.next({ kind: 'survive', victim: 0, needs: survivalAgainst(rules.tables, hits) }),
    verdict: (after) => ({ state: stateOf(after, 0), fallBack: after.units[0]?.fallBack ?? 'no' }),
    sequels: fallBacksOf,
  }),
);

const fallBack = procedure(
  { type },
  { parts: [{ role: 'group', seat: 'subject', keys: ['type'] }], gauges: { zones: { of: 'subject' } } },
  (traits, rules) => ({
    position: stage(rules, [OPEN_GROUND], [{ role: 'group', side: 0, at: 0, ...traits }]),
    begin: (battle) => battle.next({ kind: 'fallBackRoll', unit: 0 }),
    verdict: (_, events) => ({ zones: told(events, 'roll.fallBack') }),
  }),
);

export const combat = { charge, survival, 'fall-back': fallBack };
