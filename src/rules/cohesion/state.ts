import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../../engine/battle.ts';
import { side } from '../../engine/fields.ts';
import { isPresent, type Position } from '../../engine/position.ts';
import type { StepRules } from '../../engine/ruleset.ts';
import type { Strength } from '../../engine/script/script.ts';
import { edgesSchema } from '../../engine/toolbox/fronts.ts';
import type { Code, CohesionTables, Outcome } from './tables.ts';
import { isTroops, type Piece } from './unit.ts';

/** `free` is a plain activation. The others are the results of a personal initiative. */
export const STANCES = ['free', 'retreat', 'defence', 'attack'] as const;
export type Stance = (typeof STANCES)[number];

export const stateSchema = z.strictObject({
  edges: edgesSchema,
  phase: z.enum(['initiative', 'activations', 'rest']),
  initiative: side.nullable(),
  /** In a row. */
  passes: z.int().min(0),
  /** The leader of the formation that is acting. */
  active: z.int().min(0).nullable(),
  stance: z.enum(STANCES),
});

/** Some units against all the enemy's in a hex. */
export interface Assault {
  attackers: readonly number[];
  at: Space;
  charge: boolean;
}

/** What a cohesion check is for. `pace` is the movement allowance of the enemy that the unit has withdrawn from. */
export interface Trial {
  code: Code;
  charged?: boolean;
  pace?: number;
}

export type CohesionStep =
  | { kind: 'initiative' | 'rollCall' | 'demand' | 'comply' | 'movesOver' | 'actOver' | 'rest' | 'wipe' }
  | { kind: 'choose' | 'marking' | 'recovery'; side: Side }
  | { kind: 'activation' | 'personal' | 'recover'; unit: number }
  | { kind: 'act'; unit: number; stance: Stance }
  /** `unit` is the one in hand; with `whole` it is a commander, and his formation is. With `alone` no other may move. */
  | { kind: 'manoeuvre'; side: Side; unit: number | null; whole: boolean; alone?: true }
  /** The enemy in the hex `at` has just entered the unit's zone. It is asked to `react` if it could fire. */
  | { kind: 'notice'; unit: number; at: Space }
  | { kind: 'react' | 'evade'; side: Side; unit: number; at: Space }
  | { kind: 'volley'; unit: number; at: Space }
  | { kind: 'bombard'; at: Space; strength: Strength }
  | ({ kind: 'check'; unit: number } & Trial)
  /** With `all` their order is no longer asked for. */
  | { kind: 'assaults'; side: Side; all: boolean }
  | ({ kind: 'assault' } & Assault)
  /** `levels` are those at which the attackers and then the defenders began it. */
  | ({ kind: 'verdict'; defenders: readonly number[]; outcome: Outcome; levels: readonly number[] } & Assault)
  | { kind: 'retreat'; side: Side; unit: number; from: Space }
  | { kind: 'followUp'; attackers: readonly number[]; at: Space }
  | { kind: 'mend'; side: Side; unit: number }
  | { kind: 'interject'; unit: number; target: number; way: string }
  | { kind: 'rejoin'; unit: number };

export interface Cohesion {
  unit: Piece;
  state: z.output<typeof stateSchema>;
  step: CohesionStep;
  tables: CohesionTables;
}

export type Field = Position<Cohesion>;
export type Fight = Battle<Cohesion>;
export type Steps<Kind extends CohesionStep['kind']> = Pick<StepRules<Cohesion>, Kind>;

/** Troops on the map. */
export const isFighting = (unit: Piece): boolean => isPresent(unit) && isTroops(unit);

/** A side's, or both sides'. */
export const troopsOf = ({ units }: Field, owner?: Side): Piece[] =>
  units.filter((unit) => (owner ?? unit.side) === unit.side && isFighting(unit));

export const stackIn = ({ units }: Field, space: Space): Piece[] =>
  units.filter((unit) => unit.at === space && isFighting(unit));

/** From a hex to the nearest of the enemy's troops; Infinity if he has none. */
export function gapToEnemy({ units, board }: Field, owner: Side, space: Space): number {
  let nearest = Infinity;
  for (const unit of units)
    if (unit.side !== owner && isFighting(unit)) nearest = Math.min(nearest, board.distance(unit.at, space));
  return nearest;
}
