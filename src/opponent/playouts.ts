import { cached, item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { Battle } from '../engine/battle.ts';
import { answer, decisionAt, ruleOf, takeStep } from '../engine/course.ts';
import type { Chance } from '../engine/dice/branches.ts';
import type { Cast, Dice, Roll } from '../engine/dice/dice.ts';
import { type Position, progressOf, type Step } from '../engine/position.ts';
import { outlookOf } from './forecast/forecast.ts';
import { guessAt } from './guesses.ts';
import { resultsOf, Sampler } from './sampler.ts';
import { scripted } from './scripted.ts';

/** What happens between two throws. Playouts that have had the same results so far share it. */
class Stretch {
  /** The scripted tactics' answers, which are most of a playout's cost. */
  readonly answers: (Action | undefined)[] = [];
  readonly outlooks: number[] = [];
  /** Of the throw that ends it. */
  results: Chance<number>[] | undefined;
  readonly next: (Stretch | undefined)[] = [];
  /** What follows, if a horizon ends it and ways join there. */
  junction: Stretch | undefined;
  /** How many playouts have come to it, if it follows a junction. */
  visits = 0;
}

/**
 * The positions that one search has come to at its horizons. Most throws leave nothing changed, so ways that parted
 * join again, and share what follows.
 */
export class Junctions extends Map<string, Stretch> {}

/** A playout ends at a junction to which fewer have come before it, so the likely ways are followed furthest. */
const TRODDEN = 4;
/** Or else at the last of so many. */
const FURTHEST = 8;

/** No playout takes more answers than this, whatever its horizon. */
const LONGEST = 400;
/** In the last turn a playout looks this many times further, since the result itself may be in sight. */
const LAST_TURN = 8;
/** The further a playout goes the more it rests on guesses, so each outlook on the way counts: the rest get this share. */
const FORESIGHT = { fixed: 0.65, trodden: 0.85 };

/** One playout's way through the stretches. */
class Walk implements Dice {
  private answered = 0;
  private looked = 0;
  readonly guess: Position;

  constructor(
    private stretch: Stretch,
    private readonly sampler: Sampler,
    decision: Decision,
  ) {
    this.guess = guessAt(decision, (matter, below) =>
      this.branch(Math.floor(below * sampler.luckOf('secret', matter, 0))),
    );
  }

  cast(roll: Roll): Cast {
    this.stretch.results ??= resultsOf(roll);
    const { results } = this.stretch;
    return { faces: [], result: item(results, this.branch(this.sampler.pick(roll, results, this.guess.turn))).outcome };
  }

  /** No playout has come this way to the choice that is due. */
  get isOnNewGround(): boolean {
    return this.answered === this.stretch.answers.length;
  }

  /** Undefined if there is nothing to choose. */
  answerTo(step: Step, seed: number): Action | undefined {
    if (this.isOnNewGround) {
      const decision = decisionAt(this.guess, step);
      this.stretch.answers.push(decision.actions.length > 1 ? scripted(decision, seed) : decision.actions[0]);
    }
    return this.stretch.answers[this.answered++];
  }

  look(): number {
    const { outlooks } = this.stretch;
    if (this.looked === outlooks.length) outlooks.push(outlookOf(this.guess));
    return item(outlooks, this.looked++);
  }

  /** Nothing has been chosen or thrown since the last junction. */
  get isAtJunction(): boolean {
    return this.stretch.visits > 0 && this.answered === 0;
  }

  /** Gives how many playouts have been in this position before. */
  join(junctions: Junctions): number {
    this.stretch.junction ??= cached(junctions, JSON.stringify(progressOf(this.guess)), () => new Stretch());
    this.enter(this.stretch.junction);
    return this.stretch.visits++;
  }

  private branch(index: number): number {
    this.stretch.next[index] ??= new Stretch();
    this.enter(this.stretch.next[index]);
    return index;
  }

  private enter(stretch: Stretch): void {
    this.stretch = stretch;
    this.answered = 0;
    this.looked = 0;
  }
}

/** Plays on from one answer to a decision, on the real engine, with the scripted tactics on both sides. */
export class Playouts {
  /** For the side that decides. Playout n has the same luck whatever the action. */
  readonly outlooks: number[] = [];
  private sum = 0;
  private readonly start = new Stretch();

  /** `reach` is the number of horizons after which they end; or else junctions, to go on while the way is trodden. */
  constructor(
    private readonly decision: Decision,
    readonly action: Action,
    private readonly seed: number,
    private readonly reach: number | Junctions = 1,
  ) {}

  get mean(): number {
    return this.sum / this.outlooks.length;
  }

  /** Plays one more. It asks before each answer that it must work out anew, and gives up, with false, if told no. */
  play(mayWork: () => boolean): boolean {
    const { decision, seed, reach } = this;
    const walk = new Walk(this.start, new Sampler(seed, this.outlooks.length), decision);
    const { guess } = walk;
    const battle = new Battle(guess, walk, null);
    const isFixed = typeof reach === 'number';
    const isToTheEnd = isFixed && guess.turn >= guess.script.lastTurn;
    const seen: number[] = [];
    answer(battle, decision, this.action);
    let left = isFixed ? reach * (isToTheEnd ? LAST_TURN : 1) : FURTHEST;
    for (let answers = 0; left > 0 && !guess.result && answers < LONGEST; ) {
      const step = guess.agenda.at(-1);
      const rule = step && ruleOf(guess, step);
      if (step && rule && 'answer' in rule) {
        if (walk.isOnNewGround && !mayWork()) return false;
        const action = walk.answerTo(step, seed);
        guess.agenda.pop();
        if (action) rule.answer(battle, step, action);
        answers++;
        continue;
      }
      takeStep(battle);
      if (step?.kind !== guess.ruleset.tactics.foresight.horizon.kind || walk.isAtJunction) continue;
      left = !isFixed && walk.join(reach) < TRODDEN ? 0 : left - 1;
      if (left > 0 && !isToTheEnd) seen.push(walk.look());
    }
    const foresight = FORESIGHT[isFixed ? 'fixed' : 'trodden'];
    const outlook = seen.reduceRight((later, sooner) => foresight * later + (1 - foresight) * sooner, walk.look());
    const own = decision.side === 0 ? outlook : -outlook;
    this.outlooks.push(own);
    this.sum += own;
    return true;
  }
}
