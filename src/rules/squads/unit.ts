import { z } from 'zod';
import type { Space } from '../../board/board.ts';
import { flag, key, whole, wipedEachTurn, word, wordList } from '../../engine/fields.ts';
import type { Unit } from '../../engine/position.ts';
import type { SquadsTables } from './tables.ts';

export const SQUADS = ['squad', 'half'] as const;
export const INFANTRY = [...SQUADS, 'leader'] as const;
export const VEHICLES = ['wagon', 'armour'] as const;
const WEAPONS = ['light', 'medium', 'heavy'] as const;

/** The machine guns that one squad can work. */
export const MOST_WEAPONS = 2;

export const UNIT_FIELDS = {
  type: word([...INFANTRY, 'gun', ...VEHICLES]).default('squad'),
  /** By default, what is usual for its type; and so is `range`. */
  firepower: whole(1, 36).nullable().default(null),
  range: whole(1, 40).nullable().default(null),
  morale: whole(2, 12).default(7),
  /** What a leader takes off the dice: 1 for an 8-1. */
  leadership: whole(0, 3).default(0),
  weapons: wordList(WEAPONS).default([]),
  horses: word(['none', 'ridden', 'held']).default('none'),
  /** American squads are never desperate. */
  us: flag.default(false),
  /** The id of the vehicle that it rides on, or that tows it. */
  carrier: key.nullable().default(null),
  broken: flag.default(false),
  desperate: flag.default(false),
  blown: flag.default(false),
  /** Of a wagon's movement. */
  pointsLost: whole(0, 20).default(0),
};

export const UNMOVED = {
  /** It has had its move, or given it up by firing first. */
  done: false,
  /** It has left its hex, or has got on or off something. */
  moved: false,
  spent: 0,
  /** The hexes of its move, with the one where it started first. */
  trail: null as readonly Space[] | null,
  /** Those in which defensive fire may hit it. */
  exposed: null as readonly Space[] | null,
  /** The same for all who moved together. */
  wave: null as number | null,
  /** It has only just mounted. */
  saddled: false,
  /** The hexes that it has charged. */
  struck: null as readonly Space[] | null,
  /** Those that it has not dared to, and may not enter at all. */
  balked: null as readonly Space[] | null,
};

/** What one side's turn does to a unit of either side. */
export const NEW_GO = {
  ...UNMOVED,
  fired: false,
  charged: false,
  /** How it has taken the charge that is coming at it. */
  nerve: null as 'steady' | 'frozen' | null,
  /** A computer player has no more use for it in this phase. */
  passed: false,
};

export const NEW_TURN = {
  ...NEW_GO,
  /** A wagon has stood in its hex since the turn began. */
  parked: false,
};

export const UNIT_IN_PLAY = {
  ...wipedEachTurn(NEW_TURN),
  /** Where its horses are held, once it has walked away from them. */
  picket: z.int().min(0).nullable().default(null),
  /** The hex that it has last shared with the enemy. */
  engagedIn: z.int().min(0).nullable().default(null),
};

export const traitsSchema = z.object(UNIT_FIELDS);

export type Piece = Unit &
  z.output<typeof traitsSchema> &
  typeof NEW_TURN & { picket: Space | null; engagedIn: Space | null };

export const isLeader = ({ type }: Piece): boolean => type === 'leader';
/** Or a half-squad. */
export const isSquad = ({ type }: Piece): boolean => type === 'squad' || type === 'half';
export const isInfantry = (unit: Piece): boolean => isSquad(unit) || isLeader(unit);
export const isArmour = ({ type }: Piece): boolean => type === 'armour';
export const isWagon = ({ type }: Piece): boolean => type === 'wagon';
export const isVehicle = (unit: Piece): boolean => isWagon(unit) || isArmour(unit);
export const isRider = ({ horses }: Piece): boolean => horses === 'ridden';

export const shiesFrom = ({ balked }: Piece, space: Space): boolean => balked?.includes(space) ?? false;

/** It can fight, and the enemy must reckon with it. */
export const isCombatant = (unit: Piece): boolean => !unit.broken && !isWagon(unit);

/** The unit that a stack is named by: if it can be, one that fights with its own weapons. */
export const foremostOf = (units: readonly Piece[]): Piece | undefined =>
  units.find((unit) => isCombatant(unit) && !isLeader(unit)) ?? units.find(isCombatant) ?? units[0];

export type Gait = 'foot' | 'horse' | 'wagon' | 'armour';

export const gaitOf = (unit: Piece): Gait =>
  unit.type === 'wagon' || unit.type === 'armour' ? unit.type : isRider(unit) ? 'horse' : 'foot';

/** Its own, without its machine guns. Leaders and wagons have none. */
export function armsOf({ usual }: SquadsTables, { type, firepower, range }: Piece) {
  if (type === 'leader' || type === 'wagon') return { firepower: 0, range: 0 };
  return { firepower: firepower ?? usual[type].firepower.value, range: range ?? usual[type].range.value };
}

/** In portage points. */
export const loadOf = ({ weapon }: SquadsTables, { weapons }: Piece): number =>
  weapons.reduce((sum, kind) => sum + weapon[kind].weight.value, 0);

/** The figure that its movement points start from. `led` is whether a leader goes with it. */
export function usualAllowance({ allowance }: SquadsTables, unit: Piece, led: boolean) {
  const gait = gaitOf(unit);
  if (gait === 'foot') return isLeader(unit) ? allowance.leader : led ? allowance.led : allowance.foot;
  return gait === 'horse' && unit.blown ? allowance.blown : allowance[gait];
}

/** The points that its load or its damage takes off. */
export const handicapOf = (tables: SquadsTables, unit: Piece): number =>
  isWagon(unit) ? unit.pointsLost : isRider(unit) ? 0 : Math.max(0, loadOf(tables, unit) - tables.portage.foot.value);

export const allowanceOf = (tables: SquadsTables, unit: Piece, led = false): number =>
  unit.type === 'gun' ? 0 : Math.max(0, usualAllowance(tables, unit, led).value - handicapOf(tables, unit));

/** Where its horses stand; null if it has none, or is on them. */
export const picketOf = ({ horses, picket, at }: Piece): Space | null => (horses === 'held' ? (picket ?? at) : null);
