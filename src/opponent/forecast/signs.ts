import { item, otherSide, type Pair, type Side } from '../../board/basics.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import type { Condition } from '../../engine/tactics.ts';
import { exitsFor } from '../../engine/victory.ts';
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

const nearness = (distance: number, limit: number) => Math.max(0, 1 - distance / limit);
const callOf = (journey: number) => 1 / (0.1 + journey * journey);
/** Keeps a sum that has no bounds below 1. */
const damped = (sum: number) => sum / (2 + sum);
const shareOf = (own: number, other: number) => (own - other) / (0.3 + own + other);

/** The chance that a unit gets so far in time. */
const arrives = ({ moves }: Condition, journey: number): number =>
  journey === 0 ? 1 : moves === 0 ? 0 : 0.5 + 0.5 * squash((3 * (moves - journey)) / (0.5 + 0.5 * moves));

/** What the forecast goes by. None of it belongs to one ruleset or to one scenario, and each sign is near 0 to 1. */
export class Signs {
  readonly forces: Pair<Combatant[]> = [[], []];
  private readonly might: Pair<number> = [0, 0];
  private readonly clock: number[];

  constructor(private readonly position: Position) {
    const { ruleset, script, units, turn } = position;
    let waiting = 0;
    for (const unit of units) {
      if (!isPresent(unit) || unit.dummy) continue;
      const condition = ruleset.tactics.foresight.conditionOf(position, unit);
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
    const claims: Pair<number[]> = [this.claimTo(objective, 0), this.claimTo(objective, 1)];
    const of = (side: Side) => {
      const [own, other] = [claims[side], claims[otherSide(side)]];
      const shares = [1, 2, 3].map((sign) => shareOf(item(own, sign), item(other, sign)));
      return [...this.clock, this.odds(side), ...shares, ...own.map(damped), ...other.map(damped)];
    };
    return [of(0), of(1)];
  }

  /** Of a unit's being lost before the end. */
  ofFalling({ unit, condition, journeys }: Combatant): number[] {
    const { board, ruleset } = this.position;
    const { range } = ruleset.tactics.foresight;
    const { might, damage, ready, shelter, danger } = condition;
    const around = (side: Side, limit: number, onlyReady = false) => {
      let sum = 0;
      for (const other of this.forces[side]) {
        if (other.unit !== unit && (other.condition.ready || !onlyReady))
          sum += other.condition.might * nearness(board.distance(unit.at, other.unit.at), limit);
      }
      return damped(2 * sum);
    };
    const enemy = otherSide(unit.side);
    const journey = Math.min(...journeys);
    return [
      ...this.clock,
      this.odds(unit.side),
      ...[
        damped(might),
        damage,
        Number(ready),
        shelter,
        damped(4 * danger),
        Number(ruleset.holdsGround(this.position, unit)),
      ],
      ...[
        around(enemy, range * 0.7),
        around(enemy, range * 1.3),
        around(enemy, range * 3),
        around(enemy, range * 1.3, true),
      ],
      ...[around(unit.side, range * 0.3), around(unit.side, range * 1.3), Number(journey === 0), nearness(journey, 3)],
    ];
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

  private claimTo(objective: number, side: Side): number[] {
    const { ruleset, holders } = this.position;
    let [near, able, bound, close, poised, inside, dugIn, safe, likeliest, present] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (const { unit, condition, journeys, calls } of this.forces[side]) {
      const journey = item(journeys, objective);
      const { might, ready, shelter, danger } = condition;
      const chance = ruleset.holdsGround(this.position, unit) ? arrives(condition, journey) : 0;
      const free = callOf(journey) / calls;
      near += might * nearness(journey, 3);
      able += might * chance;
      bound += might * chance * free;
      close += might * nearness(journey, 1.5);
      if (ready) poised += might * nearness(journey, 2.5) * chance;
      likeliest = Math.max(likeliest, chance * Math.sqrt(free));
      if (journey > 0 || chance === 0) continue;
      present = 1;
      inside += might;
      dugIn += might * shelter;
      safe += might / (1 + 4 * danger);
    }
    const holds = Number(holders[objective] === side);
    return [
      4 * holds,
      near,
      able,
      3 * bound,
      2 * close,
      3 * poised,
      4 * likeliest,
      4 * present,
      2 * inside,
      3 * dugIn,
      3 * safe,
    ];
  }
}
