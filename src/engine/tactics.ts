import type { Link, Space } from '../board/board.ts';
import type { Decision } from './actions.ts';
import type { Parts, Position, Unit } from './position.ts';
import type { Posture } from './script.ts';

/** What a unit is trying to do just now. */
export interface Intent {
  readonly posture: Posture;
  /** How near an ambush lets the enemy come. */
  readonly within: number;
  /** How far a space is from where the unit wants to be, in moves; 0 on arrival. */
  remaining(space: Space): number;
}

/** A ruleset's judgement. The opponent supplies routes and plans, and takes the action that scores best. */
export interface Tactics<P extends Parts = Parts> {
  /** Equal for units that travel alike, which then share routes. */
  gait(unit: P['unit']): string | number;
  /** What crossing a border costs, in moves, going by the ground and its obstacles alone; Infinity if it is barred. */
  travelCost(view: Position<P>, unit: P['unit'], link: Link): number;
  /** One score for each action of the decision. */
  scores(view: Position<P>, decision: Decision, intentOf: (unit: Unit) => Intent): number[];
}
