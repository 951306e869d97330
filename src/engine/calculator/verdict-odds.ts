import { item } from '../../board/basics.ts';
import { Battle, throwerOf } from '../battle.ts';
import { type Chances, chancesOf, everyBranch, Tally } from '../dice/branches.ts';
import type { Dice, Roll } from '../dice/dice.ts';
import { runWithinOdds } from '../dice/odds.ts';
import { type BattleEvent, Log } from '../events.ts';
import { clone, type Position, type Step } from '../position.ts';
import { type Exercise, type Verdict, victimsOf } from './calculator.ts';

/** One way for the dice to fall. Of a roll it notes only the result, since the explaining would take most of the time. */
class Branch extends Battle {
  constructor(
    private readonly exercise: Exercise,
    dice: Dice,
    position: Position = clone(exercise.position),
    readonly events: BattleEvent[] = [],
  ) {
    super(position, dice, new Log(position, events));
  }

  override roll(roll: Roll): number {
    const { key, roughly, read = (total) => total } = roll;
    const isRough = roughly && this.exercise.rough?.includes(key);
    const { result } = this.dice.cast(isRough ? { ...roll, read: (total) => roughly(read(total)) } : roll);
    this.events.push({ type: 'effect', key, ...throwerOf(roll), values: { result } });
    return result;
  }

  verdict(victim: number): string {
    return JSON.stringify(this.exercise.verdict(this.position, this.events, victim));
  }
}

function whole(exercise: Exercise, mostBranches: number): Chances<string> {
  return chancesOf((dice) => {
    const branch = new Branch(exercise, dice);
    exercise.begin(branch);
    runWithinOdds(branch);
    return branch.verdict(0);
  }, mostBranches);
}

/** What all the victims have in common is played once, and its branches are merged where they leave the same steps. */
function oneByOne(exercise: Exercise, victims: readonly number[]): Chances<string>[] {
  const openings = new Map<string, { branch: Branch; steps: Step[]; p: number }>();
  const open = (dice: Dice) => {
    const [branch, steps] = [new Branch(exercise, dice), [] as Step[]];
    exercise.begin(branch);
    runWithinOdds(branch, undefined, (step) => step.victim === undefined || !steps.unshift(step));
    return { branch, steps };
  };
  everyBranch(open, (opening, p) => {
    const name = JSON.stringify(opening.steps);
    openings.set(name, { ...opening, p: p + (openings.get(name)?.p ?? 0) });
    return true;
  });
  return victims.map((victim) => {
    const tally = new Tally<string>();
    for (const { branch, steps, p } of openings.values()) {
      const agenda = steps.filter((step) => step.victim === victim);
      const suffer = (dice: Dice) => {
        const own = new Branch(exercise, dice, clone({ ...branch.position, agenda }), [...branch.events]);
        runWithinOdds(own);
        return own.verdict(victim);
      };
      for (const chance of chancesOf(suffer, Infinity).chances) tally.add(chance.outcome, p * chance.p);
    }
    return { chances: tally.chances, exact: true };
  });
}

/** For each victim by itself, the chance of each verdict, likeliest first. Past `mostBranches` they are an estimate. */
export function oddsByVictim(exercise: Exercise, mostBranches = Infinity) {
  const all = exercise.victims ? oneByOne(exercise, exercise.victims) : [whole(exercise, mostBranches)];
  return all.map(({ chances, exact }, index) => ({
    unit: item(victimsOf(exercise), index),
    odds: chances.map(({ outcome, p }) => ({ result: JSON.parse(outcome) as Verdict, p })).sort((a, b) => b.p - a.p),
    exact,
  }));
}
