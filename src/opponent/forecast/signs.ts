import { bySide, item, otherSide, type Pair, type Side } from '../../board/basics.ts';
import type { Condition, Forecaster } from '../../engine/contracts/tactics.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import { exitsFor } from '../../engine/script/victory.ts';
import { routeTo } from '../routes.ts';
import { squash } from './network.ts';

export interface Combatant {
  readonly unit: Unit;
  readonly condition: Condition;
  /** In moves, to each objective. */
  readonly journeys: readonly number[];
  /** What its calls on all the objectives add up to: it cannot go to every one. */
  readonly calls: number;
}

const NO_CLAIM = {
  near: 0,
  able: 0,
  bound: 0,
  close: 0,
  poised: 0,
  likeliest: 0,
  manned: 0,
  inside: 0,
  dugIn: 0,
  safe: 0,
};

const nearness = (distance: number, limit: number) => Math.max(0, 1 - distance / limit);
const callOf = (journey: number) => 1 / (0.1 + journey * journey);
/** Keeps a sum that has no bounds below 1. */
const damped = (sum: number) => sum / (2 + sum);
const shareOf = (own: number, other: number) => (own - other) / (0.3 + own + other);

/** The chance that a unit gets so far in time. */
const arrives = ({ moves }: Condition, journey: number): number =>
  journey === 0 ? 1 : moves === 0 ? 0 : 0.5 + 0.5 * squash((3 * (moves - journey)) / (0.5 + 0.5 * moves));

/**
 * What the forecast goes by. None of it belongs to one ruleset or to one scenario, and each sign lies between -1 and 1.
 * After any change here, run `npm run fit` for every ruleset that has a forecaster.
 */
export class Signs {
  readonly forces: Pair<Combatant[]> = [[], []];
  private readonly might: Pair<number> = [0, 0];
  private readonly clock: number[];

  constructor(
    private readonly position: Position,
    forecaster: Forecaster,
  ) {
    const { script, units, turn } = position;
    const conditionOf = forecaster.conditionsIn(position);
    let waiting = 0;
    for (const unit of units) {
      if (!isPresent(unit) || unit.dummy) continue;
      const condition = conditionOf(unit);
      const journeys = script.victory.objectives.map(({ spaces }) => routeTo(position, unit, spaces)(unit.at));
      const calls = journeys.reduce((sum, journey) => sum + callOf(journey), 0);
      this.forces[unit.side].push({ unit, condition, journeys, calls });
      this.might[unit.side] += condition.might;
      waiting += Number(condition.ready);
    }
    const turns = script.lastTurn - turn + waiting / (this.forces[0].length + this.forces[1].length || 1);
    this.clock = [1 / (1 + 3 * turns), damped(turns)];
  }

  /** For each side, of its ending with an objective. */
  ofHolding(objective: number): Pair<number[]> {
    const claims = bySide((side) => this.claimTo(objective, side));
    return bySide((side) => {
      const [own, other] = [claims[side], claims[otherSide(side)]];
      const shares = (['near', 'able', 'bound'] as const).map((sign) => shareOf(own[sign], other[sign]));
      const sums = [...Object.values(own), ...Object.values(other)];
      return [...this.clock, this.odds(side), ...shares, ...sums.map(damped)];
    });
  }

  /** Of a unit's being lost before the end. */
  ofFalling({ unit, condition, journeys }: Combatant): number[] {
    const { board, ruleset } = this.position;
    const { range } = ruleset.tactics.foresight;
    const { might, damage, ready, shelter, danger } = condition;
    const around = (side: Side, ranges: number, onlyReady = false) => {
      let sum = 0;
      for (const other of this.forces[side]) {
        if (other.unit !== unit && (other.condition.ready || !onlyReady))
          sum += other.condition.might * nearness(board.distance(unit.at, other.unit.at), range * ranges);
      }
      return damped(2 * sum);
    };
    const enemy = otherSide(unit.side);
    const journey = Math.min(...journeys);
    const fights = Number(ruleset.holdsGround(this.position, unit));
    const itself = [damped(might), damage, Number(ready), shelter, damped(4 * danger), fights];
    const enemies = [around(enemy, 0.7), around(enemy, 1.3), around(enemy, 3), around(enemy, 1.3, true)];
    const friends = [around(unit.side, 0.3), around(unit.side, 1.3)];
    const objectives = [Number(journey === 0), nearness(journey, 3)];
    return [...this.clock, this.odds(unit.side), ...itself, ...enemies, ...friends, ...objectives];
  }

  /** The points that a unit may earn by leaving the map, and the chance that it has the time. */
  exitOf({ unit, condition }: Combatant): { points: number; chance: number } {
    let best = { points: 0, chance: 0 };
    for (const { spaces, points } of exitsFor(this.position, unit)) {
      const chance = arrives(condition, 1 + routeTo(this.position, unit, spaces)(unit.at));
      if (chance * points * unit.worth > best.chance * best.points) best = { points: points * unit.worth, chance };
    }
    return best;
  }

  private odds(side: Side): number {
    return shareOf(this.might[side], this.might[otherSide(side)]);
  }

  /** Sums of might, mostly. The factors bring them to like sizes. */
  private claimTo(objective: number, side: Side) {
    const { ruleset, holders } = this.position;
    const claim = { held: holders[objective] === side ? 4 : 0, ...NO_CLAIM };
    for (const { unit, condition, journeys, calls } of this.forces[side]) {
      const journey = item(journeys, objective);
      const { might, ready, shelter, danger } = condition;
      const chance = ruleset.holdsGround(this.position, unit) ? arrives(condition, journey) : 0;
      const free = callOf(journey) / calls;
      claim.near += might * nearness(journey, 3);
      claim.able += might * chance;
      claim.bound += 3 * might * chance * free;
      claim.close += 2 * might * nearness(journey, 1.5);
      if (ready) claim.poised += 3 * might * nearness(journey, 2.5) * chance;
      claim.likeliest = Math.max(claim.likeliest, 4 * chance * Math.sqrt(free));
      if (journey > 0 || chance === 0) continue;
      claim.manned = 4;
      claim.inside += 2 * might;
      claim.dugIn += 3 * might * shelter;
      claim.safe += (3 * might) / (1 + 4 * danger);
    }
    return claim;
  }
}
