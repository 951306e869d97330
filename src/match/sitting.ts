import { isDeepStrictEqual } from 'node:util';
import { SIDES, type Side } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Action, Decision } from '../engine/actions.ts';
import type { Fact } from '../engine/contracts/presenter.ts';
import { captionOf, choiceOf, refusalOf } from '../engine/course.ts';
import { type Odds, oddsOf } from '../engine/dice/odds.ts';
import { eventsSeenBy, type Phrase, type Viewer } from '../engine/events.ts';
import { isPresent } from '../engine/position.ts';
import { FREE_TABLE } from '../engine/umpire/free-table.ts';
import { hasSecrets, isFaceDown } from '../engine/view.ts';
import { isRuling } from '../texts/rulings.ts';
import { type Habit, Habits, habitualKinds, interrupts, type Span, type StandingAnswers } from './habits.ts';
import type { Answer, Match } from './match.ts';
import { playbillOf } from './playbill.ts';
import { Film } from './shown/film.ts';
import { namesKnownTo } from './shown/scene.ts';
import { type Findings, type Inquiry, survey } from './shown/survey.ts';
import { throwSeenBy } from './shown/throws.ts';
import type { Cue, Opening, Question, UnitReport, Update } from './shown/updates.ts';
import { Undoing } from './undoing.ts';

export type * from './shown/updates.ts';

/** A match as the people at one screen follow it. All that leaves here is made from the viewer's own view. */
export class Sitting {
  readonly film: Film;
  /** The screen has been open to both players, so it needs a curtain before it shows a secret again. */
  private shared = false;

  private readonly undoing: Undoing;
  private readonly habits: Habits;
  /** Undo has come back to this question, so it is asked whatever the player's habit. */
  private insisting = false;

  constructor(
    readonly match: Match,
    habits: StandingAnswers = {},
  ) {
    this.undoing = new Undoing(match);
    this.habits = new Habits(habits);
    this.film = new Film(match, 'all');
    if (!match.position.script.free) this.seatPlayer();
    match.onStep = () => this.onStep();
  }

  get viewer(): Viewer {
    return this.film.viewer;
  }

  open(): Opening {
    const { scenario, seats, seed } = this.match.terms;
    return { playbill: playbillOf(scenario), seats, seed, update: this.afresh() };
  }

  /** Any `further` actions answer the side's next questions, for as long as they fit. */
  choose(question: string, action: Action, ...further: Action[]): Update | { refusal: Phrase } {
    const decision = this.asked(question);
    const refusal = decision ? this.undoing.choose({ side: decision.side, action }) : { key: 'refusal.stale' };
    if (refusal) return { refusal };
    if (decision) further.some((next) => this.undoing.choose({ side: decision.side, action: next }));
    this.insisting = false;
    return this.update();
  }

  /** Gives an answer that is no side's choice, such as real dice. It can be undone. */
  intervene(given: Exclude<Answer, { side: Side }>): Update | { refusal: Phrase } {
    const [told, soFar] = [this.match.events.length, this.match.wanted?.soFar ?? []];
    const refusal = this.undoing.choose(given);
    if (refusal) return { refusal };
    // The throws that a waiting step had made may no longer stand.
    const stands = isDeepStrictEqual(soFar, this.match.story.slice(told, told + soFar.length));
    return stands ? this.update() : this.afresh();
  }

  /** Keeps so many answers and gives others in place of the rest. It can be undone. */
  rewrite(count: number, answers: readonly Answer[]): Update {
    return this.jump(() => this.undoing.rewrite(count, answers));
  }

  /** The faces that the room threw; or null, to leave the throw to the computer. */
  throw(id: string, faces: readonly number[] | null): Update | { refusal: Phrase } {
    const cue = this.cue();
    if (cue.do !== 'throw' || cue.id !== id) return { refusal: { key: 'refusal.stale' } };
    return this.intervene(faces ? { faces } : { thrown: 'computer' });
  }

  /** Whoever is at the screen sees everything and answers for every player, with no curtain; or no longer does. */
  showAll(on: boolean): Update {
    if (on) this.film.viewer = 'all';
    else this.seatPlayer();
    return this.afresh();
  }

  /** Lets the chance to interrupt go, and every one like it for a while. */
  waive(question: string, span: Span): Update | { refusal: Phrase } {
    const decision = this.asked(question);
    const never = decision && choiceOf(decision).habit?.(decision.actions, decision.view)[1];
    if (!never) return { refusal: { key: 'refusal.stale' } };
    this.habits.waive(decision, span);
    return this.choose(question, never);
  }

  /** Gives the viewer a standing answer, which `proceed` will use. */
  setHabit(kind: string, habit: Habit): StandingAnswers {
    const side = this.viewer === 'all' ? this.match.decision?.side : this.viewer;
    if (side === undefined || !this.isHuman(side) || !habitualKinds(this.match.position.ruleset).includes(kind))
      return {};
    this.habits.set(side, kind, habit);
    this.insisting &&= this.match.decision?.step.kind !== kind;
    return this.habits.standing[side];
  }

  /** Back to the last choice that a player made; if `strict`, only one that has taught nothing. */
  undo(strict: boolean): Update | { refusal: Phrase } {
    const regret = this.undoing.regretOf(this.viewer);
    if (!regret || (strict && regret === 'informed'))
      return { refusal: { key: regret ? 'refusal.informed' : 'refusal.nothingToUndo' } };
    return this.jump(() => this.undoing.undo());
  }

  redo(): Update | { refusal: Phrase } {
    return this.undoing.canRedo ? this.jump(() => this.undoing.redo()) : { refusal: { key: 'refusal.nothingToRedo' } };
  }

  /** Hands the screen to the other player, or lets the computer play until there are so many frames to show. */
  proceed(frames = 1, playComputer = () => this.match.playComputer()): Update {
    const side = this.needed();
    if (side !== null) {
      this.film.viewer = side;
      this.shared = false;
      return this.afresh();
    }
    this.runOn(frames, playComputer);
    return this.update();
  }

  /** Plays until so many frames are waiting for the next update, or until an answer is due that cannot be given yet. */
  runOn(frames: number, playComputer: () => boolean): void {
    while (this.film.length < frames && this.playOn(playComputer)) this.undoing.forgetUndone();
  }

  /** Whether this is the question that is being asked, and the computer could answer it in the player's place. */
  mayHint(question: string): boolean {
    const decision = this.asked(question);
    return decision !== null && decision.step.kind !== FREE_TABLE;
  }

  /** As it was at a moment of the last update, or else is now. Null for a marker, or for no unit on the map. */
  unit(id: number, moment = -1): UnitReport | null {
    const view = this.film.viewAt(moment);
    const unit = view.units[id];
    if (!unit || !isPresent(unit) || isFaceDown(unit)) return null;
    const { presenter } = view.ruleset;
    return { facts: presenter.unitCard(view, unit), outlook: presenter.outlook(view, unit) };
  }

  ground(space: Space): Fact[] {
    const view = this.film.viewAt();
    return view.board.isSpace(space) ? view.ruleset.presenter.groundCard(view, space) : [];
  }

  /** About the view at a moment of the last update. */
  survey(inquiry: Inquiry, moment = -1): Findings | null {
    return survey(this.film.viewAt(moment), this.viewer, this.asked(), inquiry);
  }

  odds(question: string, action: Action): Odds | null {
    const decision = this.asked(question);
    return decision && !refusalOf(decision, action) ? oddsOf(decision, action) : null;
  }

  /** Gives the answer that is due, if it needs nobody at the screen. The computer throws the dice that are a secret. */
  private playOn(playComputer: () => boolean): boolean {
    const { match } = this;
    if (match.wanted) return !throwSeenBy(match, this.viewer) && match.give({ thrown: 'computer' }) === null;
    return playComputer() || this.followHabit();
  }

  private seatPlayer(): void {
    const { decision, position, events } = this.match;
    const humans = SIDES.filter((side) => this.isHuman(side));
    this.film.viewer = humans.find((side) => side === decision?.side) ?? humans[0] ?? 'all';
    this.shared = humans.length === 2 && hasSecrets(position, events);
  }

  private habitual(): Action | undefined {
    const { decision } = this.match;
    return decision && this.isHuman(decision.side) && !this.insisting ? this.habits.answerTo(decision) : undefined;
  }

  private followHabit(): boolean {
    const [side, action] = [this.match.decision?.side, this.habitual()];
    return side !== undefined && action !== undefined && this.match.give({ side, action }) === null;
  }

  /** Moves the match in time, with nothing acted out. */
  protected jump(move: () => void): Update {
    // At a curtain, nobody knows who is in the seat.
    this.shared ||= this.cue().do === 'curtain';
    const { onStep } = this.match;
    this.match.onStep = null;
    move();
    this.match.onStep = onStep;
    this.habits.dropWaivers();
    this.insisting = this.undoing.canRedo;
    return this.afresh();
  }

  private isHuman(side: Side): boolean {
    return this.match.terms.seats[side] === 'human';
  }

  protected idOf({ side }: Decision): string {
    const rulings = eventsSeenBy(this.match.events.filter(isRuling), side).length;
    return `${side}.${this.match.decisionsOf(side)}${rulings > 0 ? `.${rulings}` : ''}`;
  }

  /** The decision that the viewer is to make, if it is the question that is quoted. */
  protected asked(question?: string): Decision | null {
    const { decision } = this.match;
    const isOurs = decision && (this.viewer === 'all' ? this.isHuman(decision.side) : decision.side === this.viewer);
    return isOurs && (question === undefined || question === this.idOf(decision)) ? decision : null;
  }

  private onStep(): void {
    const { position, terms } = this.match;
    if (position.ruleset.isSecretPhase?.(position) === false)
      this.shared = terms.seats.every((seat) => seat === 'human');
    this.film.shoot();
  }

  protected afresh(): Update {
    const history = this.film.restart();
    return { ...this.update(), history };
  }

  protected update(): Update {
    const { viewer, match } = this;
    return {
      viewer,
      history: null,
      frames: this.film.cut(),
      names: namesKnownTo(match.position, viewer),
      cue: this.cue(),
      undo: this.undoing.regretOf(viewer),
      redo: this.undoing.canRedo,
      dice: match.dice,
      correctable: this.undoing.wasThrow,
      habits: viewer === 'all' ? {} : this.habits.standing[viewer],
    };
  }

  protected cue(): Cue {
    const { awaited, position } = this.match;
    if (!awaited) return { do: 'rest' };
    const side = this.needed();
    if (side !== null && hasSecrets(position, this.match.events)) return { do: 'curtain', side };
    const decision = this.asked();
    if (decision && !this.habitual()) return { do: 'ask', question: this.questionOf(decision) };
    const due = throwSeenBy(this.match, this.viewer);
    return due ? { do: 'throw', id: this.throwId(), throw: due } : { do: 'proceed' };
  }

  /** The player who must take the screen before the battle can go on, if there is one. */
  private needed(): Side | null {
    const { viewer, match } = this;
    if (viewer === 'all' || !match.awaited || this.habitual()) return null;
    const side = match.decision?.side ?? viewer;
    return this.isHuman(side) && (side !== viewer || this.shared) ? side : null;
  }

  private throwId(): string {
    return String(eventsSeenBy(this.match.story, this.viewer).length);
  }

  protected questionOf(decision: Decision): Question {
    const { side, view, step, actions } = decision;
    const choice = choiceOf(decision);
    const offers = actions
      .map((action) => ({ action, ...captionOf(decision, action) }))
      .filter(({ unlisted }) => !unlisted);
    const habit = choice.habit ? { kind: step.kind, interrupts: interrupts(decision) } : null;
    return { id: this.idOf(decision), side, prompt: choice.prompt(view, step), offers, habit };
  }
}
