import { item } from '../board/basics.ts';
import { luckFrom } from './chance.ts';
import { type Cast, type Dice, type Roll, resultOf, SeededDice } from './dice.ts';
import { sum } from './figures.ts';

export interface Chance<T> {
  outcome: T;
  p: number;
}

export interface Chances<T> {
  chances: Chance<T>[];
  /** False when there were too many branches, and the chances come from a sample. */
  exact: boolean;
}

const MOST_BRANCHES = 20_000;
const SAMPLE = 2_000;

/** The chance of each result of one throw. */
function spread(roll: Roll): Chance<number>[] {
  const { values } = roll.die;
  let totals = new Map([[0, 1]]);
  for (let index = 0; index < sum(roll.dice); index++) {
    const next = new Map<number, number>();
    for (const [total, p] of totals) {
      for (const value of values) add(next, roll.fold(total, value, index), p / values.length);
    }
    totals = next;
  }
  const results = new Map<number, number>();
  for (const [total, p] of totals) add(results, resultOf(roll, total), p);
  return listed(results);
}

/** Dice that give each run of results in turn, like an odometer whose wheels are the throws. */
class BranchingDice implements Dice {
  private readonly wheels: { results: Chance<number>[]; at: number }[] = [];
  private thrown = 0;

  cast(roll: Roll): Cast {
    if (this.thrown === this.wheels.length) this.wheels.push({ results: spread(roll), at: 0 });
    const { results, at } = item(this.wheels, this.thrown++);
    return { faces: [], result: item(results, at).outcome };
  }

  /** The chance of the branch just run. */
  get p(): number {
    return this.wheels.reduce((p, { results, at }) => p * item(results, at).p, 1);
  }

  /** Turns to the next branch; false when there is none. */
  turn(): boolean {
    this.thrown = 0;
    for (let last = this.wheels.at(-1); last; last = this.wheels.at(-1)) {
      if (++last.at < last.results.length) return true;
      this.wheels.pop();
    }
    return false;
  }
}

/**
 * The chance of each outcome of a procedure, found by running it again for every distinct run of results.
 * The procedure must depend on nothing but its dice.
 */
export function chancesOf<T extends string | number>(
  procedure: (dice: Dice) => T,
  mostBranches = MOST_BRANCHES,
): Chances<T> {
  const chances = new Map<T, number>();
  const dice = new BranchingDice();
  for (let branch = 0; branch < mostBranches; branch++) {
    const outcome = procedure(dice);
    add(chances, outcome, dice.p);
    if (!dice.turn()) return { chances: listed(chances), exact: true };
  }
  chances.clear();
  const sampling = new SeededDice({ luck: luckFrom(0) });
  for (let run = 0; run < SAMPLE; run++) add(chances, procedure(sampling), 1 / SAMPLE);
  return { chances: listed(chances), exact: false };
}

function add<T>(chances: Map<T, number>, outcome: T, p: number): void {
  chances.set(outcome, (chances.get(outcome) ?? 0) + p);
}

const listed = <T>(chances: Map<T, number>): Chance<T>[] => [...chances].map(([outcome, p]) => ({ outcome, p }));
