import type { Pair, Side } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { Battle } from '../engine/battle.ts';
import { answer, refusalOf, startPosition, supplyFaces, takeStep, takeStepWithTypedDice } from '../engine/course.ts';
import { DiceWanted, NoSuchFace, SeededDice } from '../engine/dice.ts';
import { type BattleEvent, Log, type Phrase } from '../engine/events.ts';
import { clone, type Position } from '../engine/position.ts';
import { PLAYER_NAMES, PLAYERS, seedFor } from '../opponent/players.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hashOf } from './hash.ts';

export const SEATS = ['human', ...PLAYER_NAMES] as const;
export type Seat = (typeof SEATS)[number];

/** With the answers, these fix a battle. */
export interface Terms {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly seats: Pair<Seat>;
  /** Thrown by the computer, or by people who type them in. */
  readonly dice: 'seeded' | 'typed';
}

export type Answer = { side: Side; action: Action } | { faces: readonly number[] };

/** The position as a turn is about to begin, and how many answers and events came before it. */
export interface Checkpoint {
  readonly position: Position;
  readonly answers: number;
  readonly events: number;
}

/** A battle up to the start of a turn. */
export interface Past {
  readonly position: Position;
  readonly answers: readonly Answer[];
  readonly events: readonly BattleEvent[];
}

/** One battle and its record, for the window, the command line and tests alike. It always rests where input is due. */
export class Match {
  readonly position: Position;
  readonly answers: Answer[];
  checkpoint: Checkpoint;
  /** Null when the battle is over. */
  awaited: Decision | DiceWanted | null = null;
  /** Called after each step, for whoever shows the battle as it goes. */
  onStep: (() => void) | null = null;
  private readonly log: Log;
  private readonly battle: Battle;
  private readonly decided: Pair<number> = [0, 0];

  constructor(
    readonly terms: Terms,
    past: Past = { position: startPosition(terms.scenario.setup, terms.seed), answers: [], events: [] },
  ) {
    this.position = clone(past.position);
    this.answers = [...past.answers];
    for (const given of past.answers) if ('side' in given) this.decided[given.side]++;
    this.log = new Log(this.position, [...past.events]);
    this.battle = new Battle(this.position, new SeededDice(this.position), this.log);
    this.checkpoint = this.mark();
    this.advance();
  }

  get events(): readonly BattleEvent[] {
    return this.log.events;
  }

  get decision(): Decision | null {
    return this.awaited instanceof DiceWanted ? null : this.awaited;
  }

  /** How many decisions a side has made, which is the number of its next. The other side's count is a secret. */
  decisionsOf(side: Side): number {
    return this.decided[side];
  }

  /** Takes the answer that is due. If it does not fit, nothing changes and the reason is returned. */
  give(given: Answer): Phrase | null {
    const refusal = 'faces' in given ? this.throwDice(given.faces) : this.act(given.side, given.action);
    if (refusal) return refusal;
    this.answers.push(given);
    this.onStep?.();
    this.advance();
    return null;
  }

  /** Lets the computer make the decision that is due; false if it is not the computer's. */
  playComputer(): boolean {
    const { decision, terms } = this;
    const seat = decision && terms.seats[decision.side];
    if (!decision || !seat || seat === 'human') return false;
    const { side } = decision;
    const refusal = this.give({ side, action: PLAYERS[seat](decision, seedFor(terms.seed, side, this.decided[side])) });
    if (refusal) throw new Error(`The ${seat} player chose an action that is refused: ${refusal.key}`);
    return true;
  }

  summary() {
    const { result, turn } = this.position;
    return {
      finished: result !== null,
      winner: result?.winner ?? null,
      turns: turn,
      actions: this.decided[0] + this.decided[1],
      hash: hashOf(this.position),
    };
  }

  private act(side: Side, action: Action): Phrase | null {
    const { decision } = this;
    if (decision?.side !== side) return { key: 'refusal.notNow' };
    const refusal = refusalOf(decision, action);
    if (refusal) return refusal;
    this.decided[side]++;
    answer(this.battle, decision, action);
    return null;
  }

  private throwDice(faces: readonly number[]): Phrase | null {
    const { awaited } = this;
    if (!(awaited instanceof DiceWanted)) return { key: 'refusal.notNow' };
    if (faces.length > awaited.missing) return { key: 'refusal.tooManyDice', values: { missing: awaited.missing } };
    try {
      supplyFaces(this.position, awaited, faces);
      return null;
    } catch (error) {
      if (error instanceof NoSuchFace) return { key: 'refusal.noSuchFace', values: { face: error.face } };
      throw error;
    }
  }

  private advance(): void {
    const { position } = this;
    this.awaited = null;
    while (!this.awaited && !position.result) {
      if (position.agenda.length === 0) this.checkpoint = this.mark();
      this.awaited = this.terms.dice === 'typed' ? takeStepWithTypedDice(position, this.log) : takeStep(this.battle);
      this.onStep?.();
    }
  }

  private mark(): Checkpoint {
    return { position: clone(this.position), answers: this.answers.length, events: this.events.length };
  }
}
