import { item, SIDES, type Side } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { captionOf, choiceOf, refusalOf } from '../engine/course.ts';
import { type BattleEvent, eventsSeenBy, type Phrase, type Viewer } from '../engine/events.ts';
import { type Odds, oddsOf } from '../engine/odds.ts';
import { isPresent, type Position } from '../engine/position.ts';
import type { Fact } from '../engine/presenter.ts';
import { hasSecrets, isFaceDown, viewOf } from '../engine/view.ts';
import { emblemsOf } from '../scenario/pictures.ts';
import { type Habit, Habits, habitualKinds, interrupts, type Span, type StandingAnswers } from './habits.ts';
import type { Match } from './match.ts';
import { playbillOf } from './playbill.ts';
import { namesKnownTo, sceneOf } from './scene.ts';
import { type Findings, type Inquiry, survey } from './survey.ts';
import { Undoing } from './undoing.ts';
import type { Cue, Frame, Opening, Question, UnitReport, Update } from './updates.ts';

export type * from './updates.ts';

/** A match as the people at one screen follow it. All that leaves here is made from the viewer's own view. */
export class Sitting {
  private viewer: Viewer;
  private frames: Frame[] = [];
  private eventsShown = 0;
  /** The views behind the frames of the last update and of the next, by moment. */
  private readonly moments = new Map<number, Position>();
  /** Counted for each viewer, since how many choices the other has made is a secret. */
  private readonly framesMade: Record<Viewer, number> = { 0: 0, 1: 0, all: 0 };
  /** The screen has been open to both players, so it needs a curtain before it shows a secret again. */
  private shared: boolean;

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
    const humans = SIDES.filter((side) => this.isHuman(side));
    this.viewer = humans.find((side) => side === match.decision?.side) ?? humans[0] ?? 'all';
    this.shared = humans.length === 2 && hasSecrets(match.position, match.events);
    match.onStep = () => this.film();
  }

  open(): Opening {
    const { scenario, seats, seed } = this.match.terms;
    return { playbill: playbillOf(scenario), seats, seed, update: this.afresh() };
  }

  choose(question: string, action: Action): Update | { refusal: Phrase } {
    const decision = this.asked(question);
    const refusal = decision ? this.undoing.choose({ side: decision.side, action }) : { key: 'refusal.stale' };
    if (refusal) return { refusal };
    this.insisting = false;
    return this.update();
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
    if (this.viewer === 'all' || !habitualKinds(this.match.position.ruleset).includes(kind)) return {};
    this.habits.set(this.viewer, kind, habit);
    this.insisting &&= this.match.decision?.step.kind !== kind;
    return this.habits.standing[this.viewer];
  }

  /** Back to the last choice that a player made; if `strict`, only one that has taught nothing. */
  undo(strict: boolean): Update | { refusal: Phrase } {
    const regret = this.regret();
    if (!regret || (strict && regret === 'informed'))
      return { refusal: { key: regret ? 'refusal.informed' : 'refusal.nothingToUndo' } };
    return this.jump(() => this.undoing.undo());
  }

  redo(): Update | { refusal: Phrase } {
    return this.undoing.canRedo ? this.jump(() => this.undoing.redo()) : { refusal: { key: 'refusal.nothingToRedo' } };
  }

  /** Hands the screen to the other player, or lets the computer play until there are so many frames to show. */
  proceed(frames = 1): Update {
    const side = this.match.decision?.side;
    if (side !== undefined && this.isHuman(side) && !this.habitual() && (side !== this.viewer || this.shared)) {
      this.viewer = side;
      this.shared = false;
      return this.afresh();
    }
    while (this.frames.length < frames && (this.match.playComputer() || this.followHabit()))
      this.undoing.forgetUndone();
    return this.update();
  }

  /** As it was at a moment of the last update, or else is now. Null for a marker, or for no unit on the map. */
  unit(id: number, moment = -1): UnitReport | null {
    const view = this.moments.get(moment) ?? this.view();
    const unit = view.units[id];
    if (!unit || !isPresent(unit) || isFaceDown(unit)) return null;
    const { presenter } = view.ruleset;
    return { facts: presenter.unitCard(view, unit), outlook: presenter.outlook(view, unit) };
  }

  ground(space: Space): Fact[] {
    const view = this.view();
    return view.board.isSpace(space) ? view.ruleset.presenter.groundCard(view, space) : [];
  }

  /** About the view at a moment of the last update. */
  survey(inquiry: Inquiry, moment = -1): Findings | null {
    const { decision } = this.match;
    const asked = decision?.side === this.viewer ? decision : null;
    return survey(this.moments.get(moment) ?? this.view(), this.viewer, asked, inquiry);
  }

  odds(question: string, action: Action): Odds | null {
    const decision = this.asked(question);
    return decision && !refusalOf(decision, action) ? oddsOf(decision, action) : null;
  }

  private habitual(): Action | undefined {
    const { decision } = this.match;
    return decision && this.isHuman(decision.side) && !this.insisting ? this.habits.answerTo(decision) : undefined;
  }

  private followHabit(): boolean {
    const [side, action] = [this.match.decision?.side, this.habitual()];
    return side !== undefined && action !== undefined && this.match.give({ side, action }) === null;
  }

  private regret() {
    return this.viewer === 'all' ? null : this.undoing.regretOf(this.viewer);
  }

  /** Moves the match in time, with nothing acted out. */
  private jump(move: () => void): Update {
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

  private view(): Position {
    return viewOf(this.match.position, this.viewer);
  }

  private idOf({ side }: Decision): string {
    return `${side}.${this.match.decisionsOf(side)}`;
  }

  private asked(question: string): Decision | null {
    const { decision } = this.match;
    return decision?.side === this.viewer && this.idOf(decision) === question ? decision : null;
  }

  private film(): void {
    const { position, terms } = this.match;
    if (position.ruleset.isSecretPhase?.(position) === false)
      this.shared = terms.seats.every((seat) => seat === 'human');
    const events = eventsSeenBy(this.match.events.slice(this.eventsShown), this.viewer);
    this.eventsShown = this.match.events.length;
    if (events.length > 0) this.frames.push(this.frameOf(events));
  }

  private frameOf(events: BattleEvent[]): Frame {
    const view = this.view();
    const moment = this.framesMade[this.viewer]++;
    this.moments.set(moment, view);
    return { events, scene: sceneOf(view, this.viewer, emblemsOf(this.match.terms.scenario)), moment };
  }

  private afresh(): Update {
    this.frames = [];
    this.moments.clear();
    this.eventsShown = this.match.events.length;
    return { ...this.update(), history: eventsSeenBy(this.match.events, this.viewer) };
  }

  private update(): Update {
    const { viewer, match } = this;
    const frames = [...this.frames.splice(0), this.frameOf([])];
    for (const moment of this.moments.keys()) if (moment < item(frames, 0).moment) this.moments.delete(moment);
    return {
      viewer,
      history: null,
      frames,
      names: namesKnownTo(match.position, viewer),
      cue: this.cue(),
      undo: this.regret(),
      redo: this.undoing.canRedo,
      habits: viewer === 'all' ? {} : this.habits.standing[viewer],
    };
  }

  private cue(): Cue {
    const { decision, position } = this.match;
    if (!decision) return { do: 'rest' };
    const { side } = decision;
    if (!this.isHuman(side) || this.habitual()) return { do: 'proceed' };
    const secret = hasSecrets(position, this.match.events);
    if (secret && (side !== this.viewer || this.shared)) return { do: 'curtain', side };
    return side === this.viewer ? { do: 'ask', question: this.questionOf(decision) } : { do: 'proceed' };
  }

  private questionOf(decision: Decision): Question {
    const { side, view, step, actions } = decision;
    const choice = choiceOf(decision);
    const offers = actions
      .map((action) => ({ action, ...captionOf(decision, action) }))
      .filter(({ unlisted }) => !unlisted);
    const habit = choice.habit ? { kind: step.kind, interrupts: interrupts(decision) } : null;
    return { id: this.idOf(decision), side, prompt: choice.prompt(view, step), offers, habit };
  }
}
