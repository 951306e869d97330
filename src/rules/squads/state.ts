import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Phrase } from '../../engine/events.ts';
import { side } from '../../engine/fields.ts';
import { idsOf, isPresent, type Position, unitOf } from '../../engine/position.ts';
import type { StepRules } from '../../engine/ruleset.ts';
import type { Strength } from '../../engine/script/script.ts';
import type { SquadsTables } from './tables.ts';
import type { Piece } from './unit.ts';

/** Of one side's turn. */
export const PHASES = ['rally', 'prep', 'movement', 'defensive', 'advancing', 'rout', 'advance', 'melee'] as const;
export type Phase = (typeof PHASES)[number];

const nobody = z.array(z.int().min(0)).max(0);

export const stateSchema = z.strictObject({
  /** Whose turn it is. */
  side,
  phase: z.enum(PHASES),
  /** The units that are moving together, or are in hand to. */
  party: nobody,
  /** The straight run of the charge that they are making, and then the hex that they charge. */
  run: nobody,
});

/** Whose moves they are. In an `advance` each is of one hex; with `alone`, only the units in hand may move. */
export interface Moves {
  side: Side;
  advance: boolean;
  alone?: true;
}

/** A fire group in hand. `unit` is its first member, on whose line of fire the others join. */
export interface Hand {
  side: Side;
  unit: number | null;
  group: readonly number[];
}

/** A morale check that fire in a hex has called for. `company` are all who came under that fire. */
export interface Ordeal {
  unit: number;
  at: Space;
  added: number;
  company: readonly number[];
  victim?: number;
}

export type SquadsStep =
  | { kind: 'phase'; phase: Phase; of: Side }
  | { kind: 'calm' | 'breathe' | 'wipe' | 'pairs' | 'nightfall' | 'notice' | 'again' | 'impact' }
  | { kind: 'attempt' | 'nerve' | 'flee' | 'rejoin'; unit: number }
  | { kind: 'rally' | 'rout'; side: Side; unit: number }
  | ({ kind: 'firing' | 'intercept' } & Hand)
  | { kind: 'shot'; group: readonly number[]; target: number; at: Space }
  | ({ kind: 'check' } & Ordeal)
  | { kind: 'dismay'; unit: number; at: Space; company: readonly number[] }
  /** `harm` is what the company had suffered before the fire. */
  | { kind: 'aftermath'; company: readonly number[]; harm: number }
  | { kind: 'survival'; unit: number; victim: number }
  | { kind: 'bombard'; at: Space; strength: Strength }
  /** `unit` is the first of the party in hand. */
  | ({ kind: 'moves'; unit: number | null } & Moves)
  | { kind: 'regroup'; moves: Moves }
  | { kind: 'dare'; unit: number; at: Space }
  /** What is left of the party's way. */
  | { kind: 'gallop' | 'stride'; path: readonly Space[] }
  | { kind: 'melee'; at: Space }
  | { kind: 'merge'; side: Side; unit: number; other: number }
  | { kind: 'interject'; unit: number; target: number; way: string };

export interface Squads {
  unit: Piece;
  state: z.output<typeof stateSchema>;
  step: SquadsStep;
  tables: SquadsTables;
}

export type Field = Position<Squads>;
export type Fight = Battle<Squads>;
export type Steps<Kind extends SquadsStep['kind']> = Pick<StepRules<Squads>, Kind>;

/** For words about some units that act together. */
export const partyNamed = (units: readonly Piece[]): Pick<Phrase, 'unit' | 'company'> => ({
  unit: units[0]?.id,
  ...(units.length > 1 && { company: idsOf(units.slice(1)) }),
});

/** Those of them that are still on the map. */
export const unitsWith = (position: Field, ids: readonly number[]): Piece[] =>
  ids.map((id) => unitOf(position, id)).filter(isPresent);

/** One side's units in a hex. */
export const stackIn = ({ units }: Field, space: Space, owner: Side): Piece[] =>
  units.filter((unit) => unit.at === space && unit.side === owner && isPresent(unit));

/** The enemies of a side in a hex. */
export const foesIn = ({ units }: Field, space: Space, of: Side): Piece[] =>
  units.filter((unit) => unit.at === space && unit.side !== of && isPresent(unit));
