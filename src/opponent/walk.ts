import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { Battle } from '../engine/battle.ts';
import type { Chance } from '../engine/branches.ts';
import { answer, decisionAt, ruleOf, takeStep } from '../engine/course.ts';
import type { Cast, Dice, Roll } from '../engine/dice.ts';
import type { Position, Step } from '../engine/position.ts';
import { outlookOf } from './forecast/forecast.ts';
import { guessAt } from './guesses.ts';
import { scripted } from './scripted.ts';

/** What happens between two throws. Playouts that have had the same results so far share it. */
export class Stretch {
  /** The scripted tactics' answers, which are most of a playout's cost. */
  readonly answers: (Action | undefined)[] = [];
  readonly outlooks: number[] = [];
  /** Of the throw, or the guess at a secret, that ends it. */
  results: readonly Chance<number>[] | undefined;
  readonly next: (Stretch | undefined)[] = [];
}

/** Says which of its results a stretch has, by their index. */
export interface Guide {
  resultsOf(roll: Roll): readonly Chance<number>[];
  guess(stretch: Stretch, matter: number): number;
  throw(stretch: Stretch, roll: Roll, turn: number): number;
}

/** No playout takes more answers than this, whatever its horizon. */
const LONGEST = 400;
/** The further a playout goes the more it rests on guesses, so each outlook on the way counts: the rest get this share. */
const FORESIGHT = 0.65;

/** One playout's way through the stretches: on the real engine, with the scripted tactics on both sides. */
export class Walk implements Dice {
  private answered = 0;
  private looked = 0;
  private readonly guess: Position;

  constructor(
    public stretch: Stretch,
    private readonly guide: Guide,
    private readonly decision: Decision,
  ) {
    this.guess = guessAt(decision, (matter, below) => {
      this.stretch.results ??= Array.from({ length: below }, (_, outcome) => ({ outcome, p: 1 / below }));
      return this.branch(guide.guess(this.stretch, matter));
    });
  }

  cast(roll: Roll): Cast {
    this.stretch.results ??= this.guide.resultsOf(roll);
    const { results } = this.stretch;
    const index = this.branch(this.guide.throw(this.stretch, roll, this.guess.turn));
    return { faces: [], result: item(results, index).outcome };
  }

  /**
   * Gives the outlook for the side that decides, after so many of the steps that the ruleset names as its horizon. It
   * asks before each answer that it must work out anew, and gives up, with undefined, if told no.
   */
  playOn(action: Action, horizons: number, seed: number, mayWork: () => boolean): number | undefined {
    const { guess, decision } = this;
    const battle = new Battle(guess, this, null);
    const isLastTurn = guess.turn >= guess.script.lastTurn;
    const seen: number[] = [];
    answer(battle, decision, action);
    for (let [left, answers] = [horizons, 0]; left > 0 && !guess.result && answers < LONGEST; ) {
      const step = guess.agenda.at(-1);
      const rule = step && ruleOf(guess, step);
      if (step && rule && 'answer' in rule) {
        if (this.isOnNewGround && !mayWork()) return undefined;
        const chosen = this.answerTo(step, seed);
        guess.agenda.pop();
        if (chosen) rule.answer(battle, step, chosen);
        answers++;
      } else {
        takeStep(battle);
        if (step?.kind === guess.ruleset.tactics.foresight.horizon.kind && --left > 0 && !isLastTurn)
          seen.push(this.look());
      }
    }
    const outlook = seen.reduceRight((later, sooner) => FORESIGHT * later + (1 - FORESIGHT) * sooner, this.look());
    return decision.side === 0 ? outlook : -outlook;
  }

  /** No playout has come this way to the choice that is due. */
  private get isOnNewGround(): boolean {
    return this.answered === this.stretch.answers.length;
  }

  /** Undefined if there is nothing to choose. */
  private answerTo(step: Step, seed: number): Action | undefined {
    if (this.isOnNewGround) {
      const decision = decisionAt(this.guess, step);
      this.stretch.answers.push(decision.actions.length > 1 ? scripted(decision, seed) : decision.actions[0]);
    }
    return this.stretch.answers[this.answered++];
  }

  private look(): number {
    const { outlooks } = this.stretch;
    if (this.looked === outlooks.length) outlooks.push(outlookOf(this.guess));
    return item(outlooks, this.looked++);
  }

  private branch(index: number): number {
    this.stretch.next[index] ??= new Stretch();
    this.stretch = this.stretch.next[index];
    this.answered = 0;
    this.looked = 0;
    return index;
  }
}
