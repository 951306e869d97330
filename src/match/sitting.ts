import { item, type Pair, SIDES, type Side, type Text } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { choiceOf, refusalOf } from '../engine/course.ts';
import { type BattleEvent, eventsSeenBy, type Phrase, type Viewer } from '../engine/events.ts';
import { type Odds, oddsOf } from '../engine/odds.ts';
import { isPresent, type Position } from '../engine/position.ts';
import type { Caption, Fact, Outlook } from '../engine/presenter.ts';
import { hasSecrets, isFaceDown, viewOf } from '../engine/view.ts';
import type { Match, Seat } from './match.ts';
import { type Playbill, playbillOf } from './playbill.ts';
import { namesKnownTo, type Scene, sceneOf } from './scene.ts';
import { type Findings, type Inquiry, survey } from './survey.ts';

/** Some events, and the scene after them. */
export interface Frame {
  events: BattleEvent[];
  scene: Scene;
  /** The match is by now further on. A question about this scene quotes this, so that the reply gives nothing away. */
  moment: number;
}

export interface Offer extends Caption {
  action: Action;
}

export interface Question {
  /** An answer quotes this, so that a stale one is dropped. */
  id: string;
  side: Side;
  prompt: Phrase;
  offers: Offer[];
}

/** What the window does once it has shown an update's frames. After a curtain it proceeds, too. */
export type Cue = { do: 'ask'; question: Question } | { do: 'curtain'; side: Side } | { do: 'proceed' | 'rest' };

export interface Update {
  viewer: Viewer;
  /** The whole log before the frames, when the viewer is new to the screen. */
  history: BattleEvent[] | null;
  frames: Frame[];
  names: Record<number, Text>;
  cue: Cue;
}

export interface Opening {
  playbill: Playbill;
  seats: Pair<Seat>;
  seed: number;
  update: Update;
}

export interface UnitReport {
  facts: Fact[];
  outlook: Outlook;
}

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

  constructor(readonly match: Match) {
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
    const refusal = decision ? this.match.give({ side: decision.side, action }) : { key: 'refusal.stale' };
    return refusal ? { refusal } : this.update();
  }

  /** Hands the screen to the other player, or lets the computer play until there is something to show. */
  proceed(): Update {
    const side = this.match.decision?.side;
    if (side !== undefined && this.isHuman(side) && (side !== this.viewer || this.shared)) {
      this.viewer = side;
      this.shared = false;
      return this.afresh();
    }
    while (this.frames.length === 0 && this.match.playComputer());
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
    return { events, scene: sceneOf(view, this.viewer), moment };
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
    return { viewer, history: null, frames, names: namesKnownTo(match.position, viewer), cue: this.cue() };
  }

  private cue(): Cue {
    const { decision, position } = this.match;
    if (!decision) return { do: 'rest' };
    const { side, view, step, actions } = decision;
    if (!this.isHuman(side)) return { do: 'proceed' };
    const secret = hasSecrets(position, this.match.events);
    if (secret && (side !== this.viewer || this.shared)) return { do: 'curtain', side };
    if (side !== this.viewer) return { do: 'proceed' };
    const offers = actions
      .map((action) => ({ action, ...view.ruleset.presenter.caption(view, action) }))
      .filter(({ unlisted }) => !unlisted);
    return {
      do: 'ask',
      question: { id: this.idOf(decision), side, prompt: choiceOf(decision).prompt(view, step), offers },
    };
  }
}
