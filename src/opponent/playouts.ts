import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { Battle } from '../engine/battle.ts';
import type { Chance } from '../engine/branches.ts';
import { answer, decisionAt, ruleOf, takeStep } from '../engine/course.ts';
import type { Cast, Dice, Roll } from '../engine/dice.ts';
import { clone, type Position, type Step } from '../engine/position.ts';
import { outlookOf } from './forecast/forecast.ts';
import { resultsOf, Sampler } from './sampler.ts';
import { scripted } from './scripted.ts';

/** What happens between two throws. Playouts that have had the same results so far share it. */
interface Stretch {
  /** The scripted tactics' answers, which are most of a playout's cost. */
  readonly answers: (Action | undefined)[];
  /** Of the throw that ends it. */
  results?: Chance<number>[];
  readonly next: (Stretch | undefined)[];
  /** For one that reaches the horizon. */
  outlook?: number;
}

const newStretch = (): Stretch => ({ answers: [], results: undefined, next: [], outlook: undefined });

/** No playout takes more answers than this, whatever its horizon. */
const LONGEST = 400;

/** One playout's way through the stretches. */
class Walk implements Dice {
  answered = 0;

  constructor(
    public stretch: Stretch,
    private readonly sampler: Sampler,
    private readonly guess: Position,
  ) {}

  cast(roll: Roll): Cast {
    this.stretch.results ??= resultsOf(roll);
    const { results } = this.stretch;
    return { faces: [], result: item(results, this.branch(this.sampler.pick(roll, results, this.guess.turn))).outcome };
  }

  draw(unit: number, below: number): number {
    return this.branch(Math.floor(below * this.sampler.luckOf('secret', unit, 0)));
  }

  private branch(index: number): number {
    this.stretch.next[index] ??= newStretch();
    this.stretch = this.stretch.next[index];
    this.answered = 0;
    return index;
  }
}

/** Plays on from one answer to a decision, on the real engine, with the scripted tactics on both sides. */
export class Playouts {
  /** For the side that decides. Playout n has the same luck whatever the action. */
  readonly outlooks: number[] = [];
  private readonly start = newStretch();

  constructor(
    private readonly decision: Decision,
    readonly action: Action,
    private readonly seed: number,
    /** How many times the ruleset's horizon they look ahead. */
    private readonly depth = 1,
  ) {}

  /** Plays one more. It asks before each answer that it must work out anew, and gives up, with false, if told no. */
  play(mayWork: () => boolean): boolean {
    const { decision, seed } = this;
    const guess = clone(decision.view);
    const { horizon, imagine } = guess.ruleset.tactics.foresight;
    const walk = new Walk(this.start, new Sampler(seed, this.outlooks.length), guess);
    const battle = new Battle(guess, walk, null);
    imagine?.(guess, (unit, below) => walk.draw(unit, below));
    answer(battle, decision, this.action);
    let answers = 0;
    for (let left = Math.round(horizon.steps * this.depth); left > 0 && !guess.result && answers < LONGEST; ) {
      const step = guess.agenda.at(-1);
      const rule = step && ruleOf(guess, step);
      if (!step || !rule || 'run' in rule) {
        takeStep(battle);
        if (step?.kind === horizon.kind) left--;
        continue;
      }
      const { answers: known } = walk.stretch;
      if (walk.answered === known.length) {
        if (!mayWork()) return false;
        known.push(choose(guess, step, seed));
      }
      answers++;
      const action = known[walk.answered++];
      guess.agenda.pop();
      if (action) rule.answer(battle, step, action);
    }
    walk.stretch.outlook ??= outlookOf(guess);
    this.outlooks.push(decision.side === 0 ? walk.stretch.outlook : -walk.stretch.outlook);
    return true;
  }
}

/** Undefined if there is nothing to choose. */
function choose(guess: Position, step: Step, seed: number): Action | undefined {
  const decision = decisionAt(guess, step);
  return decision.actions.length > 1 ? scripted(decision, seed) : decision.actions[0];
}
