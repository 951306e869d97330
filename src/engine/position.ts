import { item, type Side, type Text } from '../board/basics.ts';
import type { Board, Space } from '../board/board.ts';
import type { Obstacle } from '../board/pieces.ts';
import type { Upheaval } from '../board/upheaval.ts';
import { copierOf } from './copies.ts';
import type { Luck } from './dice/chance.ts';
import type { NamedResult } from './dice/dice.ts';
import type { Tables } from './figures.ts';
import type { Ruleset } from './ruleset.ts';
import type { Script } from './script/script.ts';
import type { Veil } from './script/veils.ts';
import type { Overruling } from './umpire/overrulings.ts';

export const FATES = ['present', 'lost', 'exited', 'withdrawn'] as const;
export type Fate = (typeof FATES)[number];

/** What every ruleset's units have. A unit is flat: a list or an object in it is replaced, never changed. */
export interface Unit {
  /** Its index among the position's units. It tells nothing of what a hidden unit is. */
  readonly id: number;
  /** Its id in the scenario. */
  readonly key: string;
  readonly side: Side;
  readonly name: Text;
  readonly dummy: boolean;
  readonly worth: number;
  /** Where it stands, or last stood. */
  at: Space;
  fate: Fate;
  hidden: boolean;
  /** It has been face up at some time. */
  seen: boolean;
  /** An index into its side's plans, and its progress through that plan. */
  plan: number;
  stage: number;
  waypoint: number;
  /** Where it was set up, if it was moved before turn 1. */
  post: Space | null;
}

/** Something still to do. It is plain data and never changes. */
export interface Step {
  readonly kind: string;
  /** Who chooses, if it is a choice. */
  readonly side?: Side;
  /** The one unit that it can affect; the odds for any other unit skip it. */
  readonly victim?: number;
  /** Typed-in dice received so far. */
  readonly faces?: readonly number[];
  readonly named?: readonly NamedResult[];
}

/** The types that a ruleset puts into the engine's. */
export interface Parts {
  unit: Unit;
  state: object;
  step: Step;
  tables: Tables;
}

export type Grade = 'draw' | 'marginal' | 'clear' | 'decisive';

export interface Result {
  readonly winner: Side | null;
  readonly grade: Grade;
  /** The side that was left alone on the field, if that is what ended the battle; `neither` if both had left it. */
  readonly unopposed: Side | 'neither' | null;
  /** The scenario's own words, if a trigger ended it. */
  readonly reason: Text | null;
  readonly conceded?: Side;
}

export interface Award {
  readonly side: Side;
  readonly points: number;
  readonly reason: Text;
}

/** Everything that a battle changes: plain data, with no closure or generator. */
export interface Progress<P extends Parts = Parts> {
  /** 0 before the first. */
  turn: number;
  units: P['unit'][];
  /** Replaced, never changed, so that what is worked out from it can be kept. */
  obstacles: readonly Obstacle[];
  /** Likewise. */
  veils: readonly Veil[];
  upheavals: readonly Upheaval[];
  /** Undefined while there are none, as it always is between two turns. */
  overruled: readonly Overruling[] | undefined;
  /** The ruleset's own. */
  state: P['state'];
  /** The steps to come, the next one last. Empty between two turns. */
  agenda: Step[];
  /** Who holds each objective. */
  holders: readonly (Side | null)[];
  awards: readonly Award[];
  /** The ids of the triggers that have fired. */
  fired: readonly string[];
  luck: Luck;
  /** The seed of the scenario's own draws, which leave the dice alone. */
  lot: number;
  result: Result | null;
}

/** What a battle starts from, and does not save. */
export interface Setting<P extends Parts = Parts> {
  readonly ruleset: Ruleset;
  readonly tables: P['tables'];
  readonly board: Board;
  readonly script: Script;
}

export interface Position<P extends Parts = Parts> extends Setting<P>, Progress<P> {
  /** The setting's, after the upheavals. */
  board: Board;
}

/** It names each field, so that all positions have one shape, as their units have. */
export function clone<P extends Parts>(position: Position<P>): Position<P> {
  return {
    ruleset: position.ruleset,
    tables: position.tables,
    board: position.board,
    script: position.script,
    turn: position.turn,
    units: position.units.map(copierOf(position.ruleset)),
    obstacles: position.obstacles,
    veils: position.veils,
    upheavals: position.upheavals,
    overruled: position.overruled,
    state: copy(position.state),
    agenda: position.agenda.slice(),
    holders: position.holders,
    awards: position.awards,
    fired: position.fired,
    luck: position.luck,
    lot: position.lot,
    result: position.result,
  };
}

function copy<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as T;
  const twin = { ...data };
  for (const name in data) {
    const part = data[name];
    if (typeof part === 'object' && part !== null) twin[name] = copy(part);
  }
  return twin;
}

export function progressOf({ ruleset, tables, board, script, ...progress }: Position): Progress {
  return progress;
}

export const unitOf = <P extends Parts>(position: Position<P>, id: number | undefined): P['unit'] =>
  item(position.units, id ?? -1);

export const isPresent = (unit: Unit): boolean => unit.fate === 'present';

export const unitsIn = <P extends Parts>(position: Position<P>, space: Space): P['unit'][] =>
  position.units.filter((unit) => unit.at === space && isPresent(unit));

export const forceOf = <P extends Parts>(position: Position<P>, side: Side): P['unit'][] =>
  position.units.filter((unit) => unit.side === side && isPresent(unit));

/** From a space to the nearest enemy of a side, face-down markers included; Infinity if there is none. */
export function distanceToEnemy(position: Position, side: Side, space: Space): number {
  let nearest = Infinity;
  for (const unit of position.units) {
    if (unit.side !== side && isPresent(unit)) nearest = Math.min(nearest, position.board.distance(unit.at, space));
  }
  return nearest;
}

export const idsOf = (units: readonly Unit[]): number[] => units.map(({ id }) => id);

/** The step that the viewer is being asked about. One of the engine's own matches none of the ruleset's kinds. */
export const stepInHand = <P extends Parts>({ agenda }: Position<P>) => agenda.at(-1) as P['step'] | undefined;
