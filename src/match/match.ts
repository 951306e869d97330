import { item, type Pair, type Side } from '../board/basics.ts';
import { type Action, CONCEDE, type Decision, sameAim } from '../engine/actions.ts';
import { Battle } from '../engine/battle.ts';
import { answer, refusalOf, startPosition, supplyFaces, takeStep, takeStepWithTypedDice } from '../engine/course.ts';
import { luckFrom } from '../engine/dice/chance.ts';
import { DiceWanted, NoSuchFace, SeededDice } from '../engine/dice/dice.ts';
import { Watchdog } from '../engine/endless.ts';
import { type BattleEvent, Log, type Phrase } from '../engine/events.ts';
import { clone, type Position } from '../engine/position.ts';
import { concede } from '../engine/script/victory.ts';
import { rule } from '../engine/umpire/rule.ts';
import type { Ruling } from '../engine/umpire/rulings.ts';
import { PLAYER_NAMES, PLAYERS, seedFor } from '../opponent/players.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hashOf } from './saving/hash.ts';

export const SEATS = ['human', ...PLAYER_NAMES] as const;
export type Seat = (typeof SEATS)[number];

/** With the answers, these fix a battle. */
export interface Terms {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly seats: Pair<Seat>;
  /** At the start; an answer may change it. */
  readonly dice: Throwing;
}

/** Dice are thrown by the computer, or by people who type them in. */
export const THROWINGS = ['seeded', 'typed'] as const;
export type Throwing = (typeof THROWINGS)[number];

/**
 * A side's choice, the faces that people threw, a throw left to the computer, who throws from now on, a new seed for
 * the computer's dice, or a ruling.
 */
export type Answer =
  | { side: Side; action: Action }
  | { faces: readonly number[] }
  | { thrown: 'computer' }
  | { dice: Throwing }
  | { reseed: number }
  | { ruling: Ruling };

/** A position, such as that when a turn is about to begin, and how many answers and events came before it. */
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

/** To wind back need not play a whole turn again: the position is kept after every few answers, for the latest of them. */
const ANSWERS_TO_A_FOOTHOLD = 4;
const FOOTHOLDS_KEPT = 16;

/** One battle and its record, for the window, the command line and tests alike. It always rests where input is due. */
export class Match {
  readonly position: Position;
  readonly answers: Answer[];
  /** Null when the battle is over. */
  awaited: Decision | DiceWanted | null = null;
  /** Called after each step, for whoever shows the battle as it goes. */
  onStep: (() => void) | null = null;
  private throwing: Throwing = 'seeded';
  private readonly log: Log;
  private readonly battle: Battle;
  private decided: Pair<number> = [0, 0];
  /** One for each turn since the match was made. */
  private readonly checkpoints: Checkpoint[] = [];
  /** Where it has lately rested in this turn, the latest last. */
  private footholds: Checkpoint[] = [];
  /** For each answer since the match was made, how many events came before it. */
  private readonly eventsBefore: number[] = [];

  constructor(
    readonly terms: Terms,
    past: Past = { position: startPosition(terms.scenario.setup, terms.seed), answers: [], events: [] },
  ) {
    this.position = clone(past.position);
    this.answers = [...past.answers];
    this.log = new Log(this.position, [...past.events]);
    this.battle = new Battle(this.position, new SeededDice(this.position), this.log);
    this.setOut();
  }

  /** The start of this turn. */
  get checkpoint(): Checkpoint {
    return item(this.checkpoints, this.checkpoints.length - 1);
  }

  /** How far back it can be wound, as a number of answers. */
  get earliest(): number {
    return item(this.checkpoints, 0).answers;
  }

  /** What has happened since the answer with this number was given. */
  eventsSince(answer: number): BattleEvent[] {
    return this.events.slice(this.eventsBefore[answer]);
  }

  /** Goes back to where it stood after so many answers, dice and triggers included. Gives the answers taken back. */
  rewind(count: number): Answer[] {
    const isEarlier = ({ answers }: Checkpoint) => answers <= count;
    this.footholds = this.footholds.filter(isEarlier);
    const foothold = this.footholds.at(-1);
    const { position, answers, events } =
      foothold ?? item(this.checkpoints.splice(this.checkpoints.findLastIndex(isEarlier)), 0);
    const later = this.answers.splice(answers);
    this.log.events.length = events;
    Object.assign(this.position, clone(position));
    if (foothold) this.goOn();
    else this.setOut();
    for (const given of later.splice(0, count - answers)) this.give(given);
    return later;
  }

  /** Stands where a match with the same terms once stood, which may be in the middle of a turn. */
  takeUp({ position, answers, events }: Past): void {
    for (const list of [this.answers, this.log.events, this.checkpoints]) list.length = 0;
    for (const given of answers) this.answers.push(given);
    for (const event of events) this.log.events.push(event);
    Object.assign(this.position, clone(position));
    this.setOut();
  }

  get events(): readonly BattleEvent[] {
    return this.log.events;
  }

  /** The events, and then the throws of a step that is waiting for more dice. */
  get story(): readonly BattleEvent[] {
    const soFar = this.wanted?.soFar ?? [];
    return soFar.length > 0 ? [...this.events, ...soFar] : this.events;
  }

  get decision(): Decision | null {
    return this.awaited instanceof DiceWanted ? null : this.awaited;
  }

  /** Who is to make it. */
  get seatDue(): Seat | null {
    return this.decision && this.terms.seats[this.decision.side];
  }

  get wanted(): DiceWanted | null {
    return this.awaited instanceof DiceWanted ? this.awaited : null;
  }

  /** Who throws them now. */
  get dice(): Throwing {
    return this.throwing;
  }

  /** How many decisions a side has made, which is the number of its next. The other side's count is a secret. */
  decisionsOf(side: Side): number {
    return this.decided[side];
  }

  /** Takes the answer that is due. If it does not fit, nothing changes and the reason is returned. */
  give(given: Answer): Phrase | null {
    const told = this.events.length;
    const refusal = this.take(given);
    if (refusal) return refusal;
    this.eventsBefore[this.answers.length] = told;
    this.answers.push(given);
    this.onStep?.();
    this.advance();
    if (this.answers.length % ANSWERS_TO_A_FOOTHOLD === 0)
      this.footholds = [...this.footholds.slice(1 - FOOTHOLDS_KEPT), this.here()];
    return null;
  }

  /** Lets the computer make the decision that is due; false if it is not the computer's. */
  playComputer(budget?: number): boolean {
    const { decision, seatDue } = this;
    if (!decision || !seatDue || seatDue === 'human') return false;
    this.playFor(decision, PLAYERS[seatDue](decision, this.seedFor(decision), budget));
    return true;
  }

  /** Takes what a computer player has chosen for the decision that is due. */
  playFor({ side }: Decision, action: Action): void {
    const refusal = this.give({ side, action });
    if (refusal) throw new Error(`The ${this.seatDue} player chose an action that is refused: ${refusal.key}`);
  }

  /** A computer player's seed for the decision that is due. */
  seedFor({ side }: Decision): number {
    return seedFor(this.terms.seed, side, this.decided[side]);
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

  private take(given: Answer): Phrase | null {
    if ('side' in given) return this.act(given.side, given.action);
    if ('ruling' in given) return rule(this.position, this.log, given.ruling);
    if ('dice' in given) return this.handDice(given.dice);
    if ('reseed' in given) return this.reseed(given.reseed);
    return this.throwDice('faces' in given ? given.faces : null);
  }

  private act(side: Side, action: Action): Phrase | null {
    const { decision } = this;
    if (decision?.side !== side) return { key: 'refusal.notNow' };
    const concedes = sameAim(action, CONCEDE);
    const refusal = concedes ? null : refusalOf(decision, action);
    if (refusal) return refusal;
    this.decided[side]++;
    if (concedes) concede(this.battle, side);
    else answer(this.battle, decision, action);
    return null;
  }

  private handDice(to: Throwing): Phrase | null {
    if (to === this.throwing || (!this.awaited && to === 'typed')) return { key: 'refusal.notNow' };
    this.throwing = to;
    return null;
  }

  private reseed(seed: number): Phrase | null {
    if (!this.awaited) return { key: 'refusal.notNow' };
    this.position.luck = luckFrom(seed);
    return null;
  }

  /** With no faces the battle's own dice are thrown, just as if nobody had been asked. */
  private throwDice(typed: readonly number[] | null): Phrase | null {
    const { wanted, position } = this;
    if (!wanted) return { key: 'refusal.notNow' };
    const faces = typed ?? new SeededDice(position).faces(wanted.roll.die, wanted.missing);
    if (faces.length > wanted.missing) return { key: 'refusal.tooManyDice', values: { missing: wanted.missing } };
    try {
      supplyFaces(position, wanted, faces);
      return null;
    } catch (error) {
      if (error instanceof NoSuchFace) return { key: 'refusal.noSuchFace', values: { face: error.face } };
      throw error;
    }
  }

  private setOut(): void {
    // A position between two turns is marked as it advances.
    if (this.position.agenda.length > 0 || this.position.result) this.mark();
    this.goOn();
  }

  private goOn(): void {
    this.battle.watchdog = new Watchdog();
    this.decided = [0, 0];
    this.throwing = this.terms.dice;
    for (const given of this.answers) {
      if ('side' in given) this.decided[given.side]++;
      if ('dice' in given) this.throwing = given.dice;
    }
    this.advance();
  }

  private advance(): void {
    const { position } = this;
    this.awaited = null;
    while (!this.awaited && !position.result) {
      this.battle.watchdog.count(position);
      if (position.agenda.length === 0) this.mark();
      const typed = this.throwing === 'typed' || position.agenda.at(-1)?.faces;
      this.awaited = typed ? takeStepWithTypedDice(position, this.log) : takeStep(this.battle);
      // The computer has been handed the dice in the middle of a step.
      if (this.wanted && this.throwing === 'seeded') {
        this.throwDice(null);
        this.awaited = null;
      }
      this.onStep?.();
    }
  }

  private mark(): void {
    this.checkpoints.push(this.here());
    this.footholds = [];
  }

  private here(): Checkpoint {
    return { position: clone(this.position), answers: this.answers.length, events: this.events.length };
  }
}
