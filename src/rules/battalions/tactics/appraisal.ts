import { cached, otherSide } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import type { Unit } from '../../../engine/position.ts';
import { isBroken } from '../brigade.ts';
import { mayLeave } from '../moves.ts';
import { type Field, troopsOf } from '../state.ts';
import { type Body, elementsOf, fullStrengthOf, isDense, isRouted, isUnlimbered } from '../unit.ts';
import { type Errand, errandOf } from './errands.ts';
import { wouldStorm } from './openings.ts';
import { strideOf, travelCost } from './travel.ts';

/** A unit leaves the line when it has no more than this share of its elements. */
const REMNANT = 1 / 3;

export type Appraiser = (unit: Body) => Appraisal;

export function appraiserOf(view: Field, intentOf: (unit: Unit) => Intent): Appraiser {
  const minds = new Map<Body, Appraisal>();
  return (unit) => cached(minds, unit, () => new Appraisal(view, unit, intentOf));
}

/** How things stand for one unit. What is dear to work out waits until it is asked for. */
export class Appraisal {
  /** Those that still fight. */
  readonly enemies: Body[];
  private readonly free = new Map<Body, boolean>();
  private knownErrand: Errand | undefined;
  private knownToBeStuck: boolean | undefined;
  private knownToStorm: boolean | undefined;

  constructor(
    readonly view: Field,
    readonly unit: Body,
    private readonly intentOf: (unit: Unit) => Intent,
  ) {
    this.enemies = troopsOf(view, otherSide(unit.side)).filter((enemy) => !isRouted(enemy));
  }

  get errand(): Errand {
    this.knownErrand ??= errandOf(this.view, this.unit, this.intentOf(this.unit));
    return this.knownErrand;
  }

  /** It is in no state to fight, and should get out of range. A last guard stays, and so do guns. */
  get isSpent(): boolean {
    const { view, unit } = this;
    const share = elementsOf(view.tables, unit) / fullStrengthOf(view.tables, unit);
    if (unit.type === 'artillery' || (share > REMNANT && unit.morale !== 'shaken')) return false;
    return !this.errand.pressing && this.errand.posture !== 'exit';
  }

  /** It would be marked hesitant for standing still. */
  get mustMove(): boolean {
    const { view, unit } = this;
    const exempt = unit.moved || unit.drilled || unit.morale === 'shaken' || isUnlimbered(unit);
    return !exempt && mayLeave(view, unit) && this.gap() > view.tables.move.nearEnemy.value;
  }

  /** In paces. A broken brigade can go no further. */
  wayLeft(space = this.unit.at): number {
    const { view, unit, errand } = this;
    this.knownToBeStuck ??= errand.posture !== 'withdraw' && errand.posture !== 'exit' && isBroken(view, unit);
    return this.knownToBeStuck ? 0 : errand.remaining(space) * strideOf(view, unit);
  }

  /** Not if it has arrived, or its way ends at a shore, or a friend already stands at its goal. */
  get canGetOn(): boolean {
    const { view, unit } = this;
    const isTaken = (space: Space) =>
      this.wayLeft(space) === 0 && troopsOf(view, unit.side).some(({ at }) => at === space);
    const nearer = view.board.links(unit.at).filter(({ to }) => this.wayLeft(to) < this.wayLeft() && !isTaken(to));
    return nearer.some((link) => travelCost(view, unit, link) < Infinity);
  }

  /** To the nearest enemy, or the nearest of an arm. */
  gap(space = this.unit.at, arm?: Body['type']): number {
    let least = Infinity;
    for (const { at, type } of this.enemies) {
      if ((arm ?? type) === type) least = Math.min(least, this.view.board.distance(space, at));
    }
    return least;
  }

  enemiesWithin(paces: number, space = this.unit.at): Body[] {
    return this.enemies.filter(({ at }) => this.view.board.distance(at, space) <= paces);
  }

  /** How near some enemy could stand when the firing starts, if he has yet to move and is to fire in line. */
  closing(enemy: Body, space: Space): number {
    const { board, tables } = this.view;
    const distance = board.distance(enemy.at, space);
    if (enemy.type !== 'infantry' || enemy.paces === 0 || enemy.morale === 'shaken') return distance;
    if (!cached(this.free, enemy, () => mayLeave(this.view, enemy))) return distance;
    const deploying = isDense(enemy) ? (enemy.paces * tables.move.drill.value) / 100 : 0;
    // He will need a pace to turn.
    return Math.min(distance, Math.max(2, distance - (enemy.paces - deploying - 1)));
  }

  /** It means to go in with the bayonet, in column. */
  get storms(): boolean {
    this.knownToStorm ??= wouldStorm(this);
    return this.knownToStorm;
  }
}
