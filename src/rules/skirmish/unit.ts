import { z } from 'zod';
import type { Space } from '../../board/board.ts';
import { COMPASS } from '../../board/facing.ts';
import { flag, key, whole, wipedEachTurn, word, wordList } from '../../engine/fields.ts';
import type { Figure } from '../../engine/figures.ts';
import type { Unit } from '../../engine/position.ts';
import type { SkirmishTables } from './tables.ts';
import { BLADES, FIREARMS } from './weapons.ts';

const WHEELED = ['motorcycle', 'jeep', 'truck'] as const;
export const VEHICLES = [...WHEELED, 'half-track', 'light-tank', 'medium-tank', 'heavy-tank'] as const;
export type Vehicle = (typeof VEHICLES)[number];

export const VALUES = ['agility', 'combat', 'shooting', 'defence', 'morale'] as const;
export type Value = (typeof VALUES)[number];

/** `empty` is out of ammunition for good. A blade that is `jammed` is damaged. */
export const CONDITIONS = ['ready', 'unloaded', 'jammed', 'empty'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** A vehicle's driver, and the gunners of its two weapons. */
export const SEATS = ['driver', 'weapon', 'second'] as const;
export type Seat = (typeof SEATS)[number];
export const DAMAGES = [
  ...['immobile', 'no-left', 'no-right', 'driver-wounded', 'driver-out'],
  ...['weapon-wounded', 'weapon-out', 'second-wounded', 'second-out'],
] as const;
export type Damage = (typeof DAMAGES)[number];

const ability = whole(1, 7).default(5);
/** By default, what is usual for its type. */
const firearm = word(['none', ...FIREARMS])
  .nullable()
  .default(null);
const condition = word(CONDITIONS).default('ready');

export const UNIT_FIELDS = {
  type: word(['figure', ...VEHICLES]).default('figure'),
  weapon: firearm,
  second: firearm,
  blade: word(['none', ...BLADES]).default('none'),
  grenades: whole(0, 9).default(0),
  mines: whole(0, 9).default(0),
  agility: ability,
  combat: ability,
  shooting: ability,
  defence: ability,
  morale: ability,
  posture: word(['standing', 'prone', 'mounted']).default('standing'),
  /** By default the first side's vehicles head east, and the second's west. */
  heading: word(COMPASS).nullable().default(null),
  /** The id of the vehicle that it rides in. */
  carrier: key.nullable().default(null),
  /** He is on foot, and has a horse. */
  horse: flag.default(false),
  /** He has kept a point, for a defensive action. */
  watching: flag.default(false),
  wounded: flag.default(false),
  stunned: flag.default(false),
  /** He will spend his next activation running for cover. */
  shaken: flag.default(false),
  weaponState: condition,
  secondState: condition,
  bladeState: word(['ready', 'jammed']).default('ready'),
  damage: wordList(DAMAGES).default([]),
  /** How often its armour has been damaged. */
  dents: whole(0, 9).default(0),
};

const count = z.int().min(0);

export const UNIT_IN_PLAY = {
  ...wipedEachTurn({ activated: false }),
  /** How often each firearm has fired since it was loaded. */
  weaponFired: count.default(0),
  secondFired: count.default(0),
  /** He has a grenade to hand. */
  primed: z.boolean().default(true),
  /** Where his horse stands, once he has walked away from it. */
  picket: count.nullable().default(null),
  /** Where a stuck turret points, in eighths of a circle clockwise from the front. */
  turret: count.max(7).nullable().default(null),
  /** Those of its crew who lose their next activation. */
  dazed: z.array(z.enum(SEATS)).default([]),
};

export const traitsSchema = z.object(UNIT_FIELDS);

/** A figure or a vehicle. */
export type Model = Unit &
  z.output<typeof traitsSchema> & {
    activated: boolean;
    weaponFired: number;
    secondFired: number;
    primed: boolean;
    picket: Space | null;
    turret: number | null;
    dazed: readonly Seat[];
  };

export const isVehicle = <M extends Model>(unit: M): unit is M & { type: Vehicle } => unit.type !== 'figure';
/** A figure that is in no vehicle. He may be on a horse. */
export const isAfoot = (unit: Model): boolean => unit.type === 'figure' && unit.carrier === null;
export const isMounted = ({ posture }: Model): boolean => posture === 'mounted';
export const has = ({ damage }: Model, harm: Damage): boolean => damage.includes(harm);

export type Gait = 'foot' | 'horse' | 'wheels' | 'tracks';

export function gaitOf(unit: Model): Gait {
  if (!isVehicle(unit)) return isMounted(unit) ? 'horse' : 'foot';
  return WHEELED.some((type) => type === unit.type) ? 'wheels' : 'tracks';
}

/** The figures that add up to one of a figure's values. */
export function basisOf({ values }: SkirmishTables, unit: Model, value: Value): Figure[] {
  const own: Figure = { id: `own.${value}`, value: unit[value], origin: 'inferred' };
  return unit.wounded ? [own, values.wounded] : [own];
}

export const abilityOf = ({ values }: SkirmishTables, unit: Model, value: Value): number =>
  unit[value] + (unit.wounded ? values.wounded.value : 0);

/** The figures that add up to any value of one of a vehicle's crew. */
export const crewBasisOf = ({ values }: SkirmishTables, vehicle: Model, seat: Seat): Figure[] =>
  has(vehicle, `${seat}-wounded`) ? [values.regular, values.wounded] : [values.regular];

/** Where his horse stands; null if he has none, or is on it. */
export const picketOf = (unit: Model): Space | null =>
  unit.horse && !isMounted(unit) ? (unit.picket ?? unit.at) : null;
