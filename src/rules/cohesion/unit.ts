import { z } from 'zod';
import type { Space } from '../../board/board.ts';
import { flag, key, whole, wipedEachTurn, word } from '../../engine/fields.ts';
import type { Unit } from '../../engine/position.ts';
import { facingField } from '../../engine/toolbox/fronts.ts';
import type { CohesionTables } from './tables.ts';

export const ARMS = ['infantry', 'cavalry', 'artillery'] as const;
export type Arm = (typeof ARMS)[number];

/** From the best. A unit's level is its place here. */
export const STATUSES = ['good', 'shaken', 'disordered', 'disorganised', 'routed'] as const;
export type Status = (typeof STATUSES)[number];
export const ROUTED = STATUSES.indexOf('routed');

/** With so many, any try but a natural 6 succeeds, so more would change nothing. */
export const MOST_MARKERS = 5;

export const UNIT_FIELDS = {
  type: word([...ARMS, 'commander', 'chief']).default('infantry'),
  /** The id of the commander of its formation. With none on the map, it is a formation by itself. */
  commander: key.nullable().default(null),
  strength: whole(1, 15).default(5),
  /** As printed, before its status is counted. */
  cohesion: whole(5, 12).default(8),
  /** By default, what is usual for its type; and so is `range`. */
  movement: whole(1, 20).nullable().default(null),
  facing: facingField,
  status: word(STATUSES).default('good'),
  exhausted: flag.default(false),
  column: flag.default(false),
  command: whole(1, 5).default(3),
  bonus: whole(0, 3).default(1),
  range: whole(1, 20).nullable().default(null),
  /** The tries that its formation has failed since it last acted. */
  markers: whole(0, MOST_MARKERS).default(0),
};

/** An assault that has been marked: the hex where its unit then stood, and the one that it is to take. */
export interface Mark {
  readonly from: Space;
  readonly at: Space;
  readonly charge: boolean;
}

/** What one activation does to a unit of either side. */
export const NEW_ACTIVATION = {
  /** The movement points that it has left. */
  points: 0,
  /** It has left its hex or turned, so any more turning is free. */
  moved: false,
  /** It has formed march column, or left it. */
  drilled: false,
  fired: false,
  halted: false,
  reacted: false,
  mark: null as Mark | null,
  /** How far from the nearest enemy a personal initiative requires it to get. */
  owed: null as number | null,
  /** How its last assault went. */
  fortune: null as 'won' | 'drew' | 'lost' | null,
};

export const NEW_TURN = {
  ...NEW_ACTIVATION,
  /** Out of command. */
  astray: false,
  /** The formation that it leads has had its try. */
  tried: false,
  acted: false,
};

export const UNIT_IN_PLAY = wipedEachTurn(NEW_TURN);

export const traitsSchema = z.object(UNIT_FIELDS);

/** Troops, the commander of a formation, or a commander in chief. */
export type Piece = Unit & z.output<typeof traitsSchema> & typeof NEW_TURN;

export const isStaff = ({ type }: Piece): boolean => type === 'commander' || type === 'chief';
export const isTroops = (unit: Piece): boolean => !isStaff(unit);

export const levelOf = ({ status }: Piece): number => STATUSES.indexOf(status);

/** As its status leaves it. */
export const cohesionOf = ({ status }: CohesionTables, unit: Piece): number =>
  unit.status === 'routed' ? 0 : unit.cohesion + status[unit.status].value;

export const usualAllowance = ({ allowance }: CohesionTables, unit: Piece) =>
  allowance[isStaff(unit) ? 'staff' : (unit.type as Arm)];

export const allowanceOf = (tables: CohesionTables, unit: Piece): number =>
  unit.movement ?? usualAllowance(tables, unit).value;

/** It has not stayed still. */
export const hasStirred = (unit: Piece): boolean => unit.moved || unit.drilled;
