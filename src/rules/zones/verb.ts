import type { Action, Aim } from '../../engine/actions.ts';
import type { Group } from './group.ts';
import type { Stint, ZoneBattle, ZonePosition } from './state.ts';

/** A group with orders to spend. */
export interface Go {
  readonly position: ZonePosition;
  readonly group: Group;
  readonly stint: Stint;
}

/** The situations that allow only some actions. */
export type Constraint = 'shocked' | 'reaction' | 'straggle' | 'passenger' | 'dummy';

/** One kind of action. Refusals are the keys of their words. */
export interface Verb {
  readonly despite: readonly Constraint[];
  /** What it uses up besides orders: one of the stint's moves, its shot, or all the rest of it. */
  readonly uses?: 'move' | 'shot' | 'everything';
  /** Why the group cannot do it at all just now. */
  barred?(go: Go): string | null;
  /** The ways to do it, less the verb and the unit. Each is put to `refusal` before it is offered. */
  candidates(go: Go): Aim[];
  refusal?(go: Go, action: Action): string | null;
  /** Why its path cannot be taken. The candidates' paths come from the same rules, and are not checked again. */
  pathRefusal?(go: Go, action: Action): string | null;
  cost(go: Go, action: Action): number;
  perform(battle: ZoneBattle, group: Group, action: Action): void;
}

/** A whole-number option, or 0. */
export const amountOf = (action: Action, option: string): number => Number(action.options?.[option] ?? 0);

/** The enemies on the map that can be singled out: face up, and not passengers. */
export const targetsOf = ({ units }: ZonePosition, group: Group): Group[] =>
  units.filter((other) => isTargetFor(group, other));

export const isTargetFor = (group: Group, other: Group | undefined): other is Group =>
  other?.fate === 'present' && other.side !== group.side && !other.hidden && other.carrier === null;
