import type { Link, Space } from '../../board/board.ts';
import type { Decision } from '../actions.ts';
import type { Parts, Position, Unit } from '../position.ts';
import type { Posture } from '../script/script.ts';

/** What a unit is trying to do just now. */
export interface Intent {
  readonly posture: Posture;
  /** How near an ambush lets the enemy come. */
  readonly within: number;
  /** How far a space is from where the unit wants to be, in moves; 0 on arrival. */
  remaining(space: Space): number;
}

/** How a unit stands, for the forecast of a battle's end. */
export interface Condition {
  /** What it is worth in a fight: 1 for a plain unit that is fresh. */
  readonly might: number;
  /** How near it is to being lost, from 0 to 1. */
  readonly damage: number;
  /** It has yet to act this turn. */
  readonly ready: boolean;
  /** How many moves it can count on before the battle ends. */
  readonly moves: number;
  /** From 0 in the open to 1 in the best of cover. */
  readonly shelter: number;
  /** The share of it that the enemy could destroy in a turn, from where they stand. */
  readonly danger: number;
}

/** A small neural network with one output: a row for each hidden cell, of its weights, its bias and its say. */
export type Network = readonly (readonly number[])[];

/** One thing in a position, as a judge sees it: a unit, a claim to an objective, a side. */
export interface Subject {
  /** Subjects of a kind have as many signs and sorts of tie as each other, and are read by the same weights. */
  readonly kind: number;
  /** Each from -1 to 1. */
  readonly signs: readonly number[];
  /** Earlier subjects that bear on it, in threes: the sort of tie from 0, the subject's index, and how strongly. */
  readonly ties: readonly number[];
}

/** Weighs a position by its score sheet, with a chance in place of each line that is still open. */
export interface Forecaster<P extends Parts = Parts> {
  /** On this budget a playout ends at the next horizon; on four times as much at the second, and so on. */
  readonly horizon: { readonly budget: number };
  /** It is asked of all the units of a position in a row, which may share some of the work. */
  conditionsIn(position: Position<P>): (unit: P['unit']) => Condition;
  /** The chances that a side ends with an objective, and that a unit is lost. `npm run fit` writes them. */
  readonly networks: { readonly holding: Network; readonly falling: Network };
}

/** Weighs a position as a whole, by one neural network. It sees finer differences than a forecaster, and is slow to fit. */
export interface Judge<P extends Parts = Parts> {
  /** The last two subjects are the sides. */
  portray(position: Position<P>): Subject[];
  /**
   * For each kind of subject, rows of one width: the bias, one for each sign, and a square for each sort of tie.
   * Last comes the one row of the verdict. `npm run fit` writes them.
   */
  readonly weights: readonly (readonly number[])[];
}

/** A whole number from 0, by lot. Draws about different things need different `matter`s. */
export type Draw = (matter: number, below: number) => number;

/** What the search needs to know of a ruleset. */
export type Foresight<P extends Parts = Parts> = (Forecaster<P> | Judge<P>) & {
  /** For each action, how unlikely it is to be the best: from 0, up to 1 or more for one that is out of the question. */
  doubts(view: Position<P>, decision: Decision, intentOf: (unit: Unit) => Intent): number[];
  /** A playout ends at a step of this kind. */
  readonly horizon: { readonly kind: 'settle' | 'endTurn' };
  /** Makes up what a copy of a side's view lacks. */
  imagine?(guess: Position<P>, draw: Draw): void;
  /** Those of the enemy's units whose unseen plan is taken to be to support the rest. The others are given none. */
  supporters?(enemies: readonly P['unit'][], draw: Draw): P['unit'][];
  /** How many spaces apart units usually fight. */
  readonly range: number;
};

export const isJudge = (way: Forecaster | Judge): way is Judge => 'portray' in way;

/** A ruleset's judgement. The opponent supplies routes and plans, and takes the action that scores best. */
export interface Tactics<P extends Parts = Parts> {
  /** Equal for units that travel alike, which then share routes. */
  gait(unit: P['unit']): string | number;
  /** What crossing a border costs, in moves, going by the ground and its obstacles alone; Infinity if it is barred. */
  travelCost(view: Position<P>, unit: P['unit'], link: Link): number;
  /** One score for each action of the decision. */
  scores(view: Position<P>, decision: Decision, intentOf: (unit: Unit) => Intent): number[];
  readonly foresight: Foresight<P>;
}
