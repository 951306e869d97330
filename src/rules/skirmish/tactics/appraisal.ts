import { cached, otherSide, type Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Intent } from '../../../engine/contracts/tactics.ts';
import { isPresent, type Unit } from '../../../engine/position.ts';
import { standingOf } from '../../../engine/script/victory.ts';
import { isPassenger, passengersOf } from '../../../engine/toolbox/passengers.ts';
import { AIMLESS } from '../../../engine/toolbox/scoring.ts';
import type { Field } from '../state.ts';
import { isVehicle, type Model } from '../unit.ts';
import { POINT, stakeIn } from './worth.ts';

/** What is at stake for one side in a position. */
export class Appraisal {
  /** Passengers aside. */
  readonly friends: Model[] = [];
  readonly enemies: Model[] = [];
  /** After this one. */
  readonly turnsLeft: number;
  /** A third of the battle has gone, and it would lose on points if that were all. */
  readonly isBehind: boolean;
  private readonly stakes = new Map<number, number>();

  constructor(
    readonly view: Field,
    readonly side: Side,
    readonly intentOf: (unit: Unit) => Intent = () => AIMLESS,
  ) {
    for (const unit of view.units)
      if (isPresent(unit) && !isPassenger(unit)) (unit.side === side ? this.friends : this.enemies).push(unit);
    const { points } = standingOf(view);
    this.isBehind = 3 * (view.turn - 1) >= view.script.lastTurn - 1 && points[side] < points[otherSide(side)];
    this.turnsLeft = view.script.lastTurn - view.turn;
  }

  /** With its passengers. An enemy is worth more for standing in an objective. */
  priceOf(unit: Model): number {
    return cached(this.stakes, unit.id, () => {
      const { view, side } = this;
      const load = isVehicle(unit) ? passengersOf(view, unit).reduce((sum, one) => sum + stakeIn(view, one), 0) : 0;
      const post = unit.side !== side && view.script.victory.objectives.find(({ spaces }) => spaces.includes(unit.at));
      return stakeIn(view, unit) + load / 2 + (post ? 0.3 * POINT * Math.max(...post.points) : 0);
    });
  }

  /** For each hex of an objective, what it is worth for a unit to stand there in view. */
  prizesFor(unit: Model): Map<Space, number> {
    const { view, side, turnsLeft } = this;
    const prizes = new Map<Space, number>();
    if (!view.ruleset.holdsGround(view, unit)) return prizes;
    for (const [index, { spaces, points }] of view.script.victory.objectives.entries()) {
      const isIn = (one: Model) => one.id !== unit.id && spaces.includes(one.at) && !one.dummy;
      const [isManned, isContested] = [this.friends.some(isIn), this.enemies.some(isIn)];
      const isMenaced = this.enemies.some(({ at }) => view.board.distanceToNearest(at, spaces) <= 8);
      const isOurs = view.holders[index] === side;
      const share = isOurs ? (isManned ? 0 : isMenaced ? 0.25 : 0.02) : isContested ? 0.03 : isManned ? 0.1 : 0.3;
      const worth = POINT * (points[0] + points[1]) * share * (0.5 + 1 / (1 + turnsLeft));
      for (const space of spaces) prizes.set(space, worth + (prizes.get(space) ?? 0));
    }
    return prizes;
  }
}
