import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../../engine/battle.ts';
import { pair, side, whole, word } from '../../engine/fields.ts';
import type { Figure } from '../../engine/figures.ts';
import type { Position } from '../../engine/position.ts';
import type { StepRules } from '../../engine/ruleset.ts';
import type { Strength } from '../../engine/script/script.ts';
import type { Group } from './group.ts';
import type { ZoneTables } from './tables.ts';

export const COMMANDS = ['poor', 'average', 'good'] as const;
/** The obstacles that sappers can lay and clear. */
export const WORKS = ['wire', 'barricade', 'mines', 'traps'] as const;
export type Work = (typeof WORKS)[number];

const stocked = whole(0, 99).default(0);
export const SIDE_FIELDS = {
  command: word(COMMANDS).default('average'),
  stock: z.strictObject({ wire: stocked, barricade: stocked, mines: stocked, traps: stocked }).prefault({}),
};

export const stateSchema = z.strictObject({
  sides: pair(z.strictObject(SIDE_FIELDS)),
  /** Whose go it is to activate a group. */
  next: side,
  passed: pair(z.boolean()),
  activation: z.null(),
  reaction: z.null(),
});

/** A group's spell of spending orders: its activation, or a reaction. */
export interface Stint {
  readonly unit: number;
  readonly kind: 'activation' | 'reaction' | 'straggle';
  /** A group that straggles got no order; it is given one, for its one step. */
  orders: number;
  moves: number;
  fired: boolean;
  /** Cut short, by fire or by mines. */
  halted: boolean;
}

export interface ZoneState extends Omit<z.output<typeof stateSchema>, 'activation' | 'reaction'> {
  activation: Stint | null;
  reaction: Stint | null;
}

/** Why a group is on the move. The enemy may react to a `move` or a `charge`. */
export type Manner = 'move' | 'charge' | 'infiltrate' | 'fall-back' | 'follow-up';

export interface Shot {
  readonly aim: number;
  readonly burst: number;
  readonly ambush: boolean;
}

export type ZoneStep =
  | { kind: 'alternate' | 'standDown' | 'fallBacks' }
  | { kind: 'pick'; side: Side }
  | { kind: 'commandTest' | 'interject' | 'resume' | 'afterAction' | 'carryOn'; unit: number }
  | { kind: 'orders'; side: Side; unit: number }
  | { kind: 'watch'; moving: boolean; charging: boolean }
  | { kind: 'react'; side: Side; orders: number; charging: boolean }
  | { kind: 'reactionTest'; unit: number; orders: number }
  | { kind: 'march' | 'arrive'; unit: number; path: readonly Space[]; manner: Manner }
  | { kind: 'shoot'; unit: number; target: number; shot: Shot }
  | { kind: 'suffer'; victim: number; hits: number; piercing: boolean; from: Space | null }
  | { kind: 'survive'; victim: number; needs: Figure }
  | { kind: 'standOrFallBack'; side: Side; unit: number }
  | { kind: 'fallBackRoll' | 'regroup'; unit: number }
  | { kind: 'fallBack'; side: Side; unit: number; zones: number }
  | { kind: 'chargeTest'; unit: number; target: number; path: readonly Space[] }
  | { kind: 'melee'; unit: number; target: number; from: Space; at: Space }
  | { kind: 'followUp'; side: Side; unit: number; at: Space }
  | { kind: 'rally'; unit: number; extra: number }
  | { kind: 'detect' | 'bribe'; unit: number; target: number }
  | { kind: 'bombard'; at: Space; strength: Strength }
  | { kind: 'adjust'; unit: number; at: Space };

export interface Zones {
  unit: Group;
  state: ZoneState;
  step: ZoneStep;
  tables: ZoneTables;
}

export type ZonePosition = Position<Zones>;
export type ZoneBattle = Battle<Zones>;
export type ZoneSteps<Kind extends ZoneStep['kind']> = Pick<StepRules<Zones>, Kind>;

export const newStint = (unit: number, kind: Stint['kind'], orders: number): Stint => ({
  unit,
  kind,
  orders,
  moves: 0,
  fired: false,
  halted: false,
});

/** After a command test. */
export const stintAfter = (unit: number, orders: number): Stint =>
  orders > 0 ? newStint(unit, 'activation', orders) : newStint(unit, 'straggle', 1);

export function stintOf({ state }: ZonePosition, unit: number): Stint | null {
  if (state.reaction?.unit === unit) return state.reaction;
  return state.activation?.unit === unit ? state.activation : null;
}
