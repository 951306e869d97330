import { z } from 'zod';
import { flag, key, whole, word, wordList } from '../../engine/fields.ts';
import type { Unit } from '../../engine/position.ts';
import type { Flaw } from '../../engine/ruleset.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';

export const TYPES = ['infantry', 'character', 'cavalry', 'light', 'medium', 'heavy', 'tracked', 'wheeled'] as const;
export const STATES = ['unharmed', 'stressed', 'shocked'] as const;
export const EXPERIENCES = ['green', 'regular', 'veteran'] as const;
export const MORALES = ['hesitant', 'motivated', 'fanatic'] as const;
const WEAPONS = ['small', 'light', 'medium', 'heavy', 'none'] as const;
export const SKILLS = [
  'leader',
  'inspiring',
  'fast',
  'all-terrain',
  'scout',
  'sniper',
  'sapper',
  'shock',
  'flamethrower',
  'automatic',
  'anti-tank',
  'indirect',
  'observer',
  'briber',
  'transport',
] as const;

export type State = (typeof STATES)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Skill = (typeof SKILLS)[number];

export const GROUP_FIELDS = {
  type: word(TYPES).default('infantry'),
  state: word(STATES).default('unharmed'),
  experience: word(EXPERIENCES).default('regular'),
  morale: word(MORALES).default('motivated'),
  /** Null for what its type usually has. */
  weapon: word(WEAPONS).nullable().default(null),
  /** In zones; null for that of its weapon's class. */
  range: whole(0, 99).nullable().default(null),
  armoured: flag.default(false),
  skills: wordList(SKILLS).default([]),
  prone: flag.default(false),
  purses: whole(0, 99).default(0),
  missions: whole(0, 99).default(0),
  /** The key of the transport that it rides on. */
  carrier: key.nullable().default(null),
};

export const GROUP_IN_PLAY = {
  activated: z.boolean().default(false),
  /** It has tried to react this turn. */
  reacted: z.boolean().default(false),
  /** What a survival test has left it to do, once the whole shot or melee is over. */
  fallBack: z.enum(['no', 'may', 'must']).default('no'),
};

export const traitsSchema = z.object({ ...GROUP_FIELDS, ...GROUP_IN_PLAY });
export type Group = Unit & z.output<typeof traitsSchema>;

export const isVehicle = ({ type }: Group) => type === 'tracked' || type === 'wheeled';
export const isCrewServed = ({ type }: Group) => type === 'light' || type === 'medium' || type === 'heavy';
export const isOnFoot = (group: Group) => group.type !== 'cavalry' && !isVehicle(group);

export const has = (group: Group, skill: Skill): boolean =>
  group.skills.includes(skill) || (skill === 'shock' && group.type === 'cavalry');

export function weaponOf(group: Group): Weapon {
  const { weapon, type } = group;
  if (weapon !== null) return weapon;
  if (type === 'light' || type === 'medium' || type === 'heavy') return type;
  if (isVehicle(group)) return group.armoured ? 'medium' : 'none';
  return 'small';
}

export function flawsOf(group: Group): Flaw[] {
  const checks: [field: string, flawed: boolean, key: string][] = [
    ['armoured', group.armoured && !isVehicle(group), 'flaw.armoured'],
    ['prone', group.prone && !isOnFoot(group), 'flaw.prone'],
    ['purses', group.purses > 0 && !has(group, 'briber'), 'flaw.purses'],
    ['missions', group.missions > 0 && !has(group, 'observer'), 'flaw.missions'],
    ['skills', group.dummy && group.skills.length > 0, 'flaw.dummySkills'],
    ['skills', has(group, 'transport') && !isVehicle(group), 'flaw.transport'],
    ['carrier', isPassenger(group) && !isOnFoot(group), 'flaw.notOnFoot'],
    ['carrier', isPassenger(group) && (group.hidden || group.prone), 'flaw.passenger'],
  ];
  return checks.filter(([, flawed]) => flawed).map(([field, , key]) => ({ field, cause: { key } }));
}
