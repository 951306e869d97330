import { cached, item, oncePer } from '../../board/basics.ts';
import type { Prospects } from '../events.ts';
import { sum } from '../figures.ts';
import { luckFrom } from './chance.ts';
import {
  type Cast,
  D6,
  type Dice,
  type Die,
  type Fold,
  PLUS_MINUS,
  type Roll,
  resultOf,
  SeededDice,
  SUMMED,
} from './dice.ts';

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

/** Adds up the chances of equal outcomes. */
export class Tally<T> extends Map<T, number> {
  add(outcome: T, p: number): void {
    this.set(outcome, (this.get(outcome) ?? 0) + p);
  }

  get chances(): Chance<T>[] {
    return [...this].map(([outcome, p]) => ({ outcome, p }));
  }
}

function foldedBy(fold: Fold, { values }: Die, count: number): Chance<number>[] {
  let totals = new Tally<number>([[0, 1]]);
  for (let index = 0; index < count; index++) {
    const next = new Tally<number>();
    for (const [total, p] of totals) for (const value of values) next.add(fold(total, value, index), p / values.length);
    totals = next;
  }
  return totals.chances;
}

/** Many throws share these folds, so their totals are kept, for each die and each number of it. */
const USUAL_FOLDS = new Map(
  [SUMMED, PLUS_MINUS].map(({ fold }) => [fold, oncePer((_: Die) => new Map<number, Chance<number>[]>())]),
);

/** The chance of each total of a throw's dice, before any modifier. */
export function totalsOf({ fold, die, dice }: Roll): readonly Chance<number>[] {
  const [known, count] = [USUAL_FOLDS.get(fold)?.(die), sum(dice)];
  return known ? cached(known, count, () => foldedBy(fold, die, count)) : foldedBy(fold, die, count);
}

/** The chance of each result of one throw. */
export function spread(roll: Roll): Chance<number>[] {
  const results: Chance<number>[] = [];
  for (const { outcome: total, p } of totalsOf(roll)) {
    const outcome = resultOf(roll, total);
    const same = results.findLast((result) => result.outcome === outcome);
    if (same) same.p += p;
    else results.push({ outcome, p });
  }
  return results;
}

export function prospectsOf(roll: Roll, result: number): Prospects {
  const { die, merit = (same) => same } = roll;
  const merits = new Tally<number>();
  for (const { outcome, p } of spread(roll)) merits.add(merit(outcome), p);
  const ranked = merits.chances.sort((a, b) => a.outcome - b.outcome);
  return {
    chances: ranked.map(({ p }) => Math.round(p * 10_000) / 10_000),
    got: ranked.findIndex(({ outcome }) => outcome === merit(result)),
    ...(die.faces.join() !== D6.faces.join() && { die: die.faces }),
  };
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
 * Runs a procedure, which must depend on nothing but its dice, once for every distinct run of results. Stops, and
 * returns false, as soon as `visit` does.
 */
export function everyBranch<T>(procedure: (dice: Dice) => T, visit: (outcome: T, p: number) => boolean): boolean {
  const dice = new BranchingDice();
  do if (!visit(procedure(dice), dice.p)) return false;
  while (dice.turn());
  return true;
}

/** An estimate of the chance of each outcome of a procedure, from a fixed sample. */
export function sampled<T>(procedure: (dice: Dice) => T): Chance<T>[] {
  const tally = new Tally<T>();
  const dice = new SeededDice({ luck: luckFrom(0) });
  for (let run = 0; run < SAMPLE; run++) tally.add(procedure(dice), 1 / SAMPLE);
  return tally.chances;
}

/** The chance of each outcome of a procedure. */
export function chancesOf<T extends string | number>(
  procedure: (dice: Dice) => T,
  mostBranches = MOST_BRANCHES,
): Chances<T> {
  const tally = new Tally<T>();
  let branches = 0;
  const exact = everyBranch(procedure, (outcome, p) => {
    tally.add(outcome, p);
    return ++branches <= mostBranches;
  });
  return { chances: exact ? tally.chances : sampled(procedure), exact };
}
