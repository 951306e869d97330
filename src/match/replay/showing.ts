import { item, SIDES, type Side, type Text } from '../../board/basics.ts';
import { type Action, type Decision, sameAim } from '../../engine/actions.ts';
import { captionOf } from '../../engine/course.ts';
import { knows, type Phrase, type Viewer } from '../../engine/events.ts';
import type { Cue, Update } from '../shown/updates.ts';
import { Sitting } from '../sitting.ts';
import type { Bearing, Mark } from './bearing.ts';
import { NO_NOTES, type Note, type Notes, type Task } from './notes.ts';
import type { Replay } from './replay.ts';

const ONLY_A_RECORD = { refusal: { key: 'refusal.replay' } };

export interface Admission {
  /** Whose view the people at the screen already have. */
  viewer?: Viewer;
  /** Nobody knows who is in the seat, so it starts behind a curtain. */
  curtain?: boolean;
  /** The battle keeps nothing from them, even though it is not over. */
  open?: boolean;
}

/** A replay as the people at one screen follow it: stop by stop, or as a lesson, from caption to caption. */
export class Showing extends Sitting {
  /** Called when a lesson has been followed to its end. */
  onFinish: (() => void) | null = null;
  private isLesson = false;
  /** Of the captions at this point, the one on show. */
  private page = 0;
  private correction: Text | null = null;
  private home: Viewer;
  private guarded: boolean;
  private curtained: boolean;

  constructor(
    readonly replay: Replay,
    public notes: Notes = NO_NOTES,
    { viewer = 'all', curtain = false, open = false }: Admission = {},
  ) {
    super(replay.match);
    this.home = viewer;
    this.guarded = viewer !== 'all' && !open && !replay.isOver;
    this.curtained = curtain && this.guarded;
    this.film.viewer = viewer;
    this.seek(0);
  }

  /** The caption on show. */
  get note(): Note | undefined {
    return this.captionsAt(this.replay.at)[this.page];
  }

  /** Starts it as a lesson, as the learner's side sees it; or goes back to the timeline, where it stands. */
  teach(on: boolean): Update {
    const { captions } = this.notes;
    this.isLesson = on && captions.length > 0;
    if (!this.isLesson) return this.windTo(this.replay.at, this.page);
    const learners = SIDES.filter((side) =>
      captions.some(({ at, task }) => task && this.replay.chooserAt(at) === side),
    );
    if (!this.guarded && learners.length > 0) this.film.viewer = learners.length > 1 ? 'all' : item(learners, 0);
    if (!this.guarded) this.home = this.viewer;
    return this.windTo(this.pointOf(item(captions, 0)));
  }

  seek(stop: number): Update {
    const stops = this.stops();
    return this.windTo(item(stops, Math.min(stop, stops.length - 1)));
  }

  /** To the caption with this number, from 1. */
  turnTo(number: number): Update {
    const note = this.notes.captions[number - 1];
    if (!note) return this.update();
    const point = this.pointOf(note);
    return this.windTo(point, this.captionsAt(point).indexOf(note));
  }

  /** To the caption before; or, on the timeline, to the stop before. */
  back(): Update {
    const { at } = this.replay;
    if (this.page > 0) return this.windTo(at, this.page - 1);
    const points = this.isLesson ? this.notes.captions.map((note) => this.pointOf(note)) : this.stops();
    const before = points.findLast((point) => point < at);
    return before === undefined ? this.windTo(at) : this.windTo(before, this.captionsAt(before).length - 1);
  }

  /** A battle that is not over shows the other side's view only to someone who has asked to see all. */
  viewAs(viewer: Viewer): Update | { refusal: Phrase } {
    if (this.guarded && viewer !== 'all' && viewer !== this.home) return { refusal: { key: 'refusal.guarded' } };
    return this.show(viewer);
  }

  override showAll(on: boolean): Update {
    return this.show(on ? 'all' : this.home);
  }

  override proceed(): Update {
    if (this.curtained) this.curtained = false;
    else if (this.hasNextPage) this.page++;
    else if (!this.task) this.playToNextStop();
    return this.update();
  }

  /** Makes the learner's move. */
  showMe(): Update {
    if (this.task) this.playToNextStop();
    return this.update();
  }

  /** A wrong move is explained, and changes nothing. */
  override choose(question: string, action: Action): Update | { refusal: Phrase } {
    const { task, replay } = this;
    if (!task || !replay.choice || !this.asked(question)) return { refusal: { key: 'refusal.stale' } };
    if (sameAim(action, replay.choice.action)) return this.showMe();
    const mistake = task.mistakes?.find(({ actions }) => actions.some((wrong) => sameAim(wrong, action)));
    this.correction = mistake?.why ?? task.hint;
    return this.update();
  }

  override mayHint() {
    return false;
  }

  override intervene() {
    return ONLY_A_RECORD;
  }

  override rewrite(): Update {
    return this.update();
  }

  override undo() {
    return ONLY_A_RECORD;
  }

  override redo() {
    return ONLY_A_RECORD;
  }

  /** After the notes have changed. */
  rewritten(notes: Notes): Update {
    this.notes = notes;
    return this.windTo(this.replay.at, this.page);
  }

  protected override asked(question?: string): Decision | null {
    const decision = this.task ? this.match.decision : null;
    return decision && (question === undefined || question === this.idOf(decision)) ? decision : null;
  }

  protected override cue(): Cue {
    const decision = this.asked();
    if (this.curtained) return { do: 'curtain', side: this.home as Side };
    if (decision) return { do: 'ask', question: { ...this.questionOf(decision), habit: null } };
    if (this.isAtEnd) return { do: 'rest' };
    return { do: this.isLesson && !this.note ? 'proceed' : 'wait' };
  }

  protected override update(): Update {
    if (this.isLesson && this.isAtEnd) this.onFinish?.();
    return { ...super.update(), undo: null, bearing: this.bearing() };
  }

  private get hasNextPage(): boolean {
    return this.page + 1 < this.captionsAt(this.replay.at).length;
  }

  private get isAtEnd(): boolean {
    return this.replay.at === this.replay.answers.length && !this.hasNextPage;
  }

  /** The choice that was made here, if the viewer may know it and no caption is still to come before it. */
  private get choice(): Replay['choice'] {
    const { choice } = this.replay;
    return choice && knows(this.viewer, choice.side) && !this.hasNextPage ? choice : null;
  }

  private get task(): Task | undefined {
    return this.isLesson && this.choice ? this.note?.task : undefined;
  }

  /** What lies beyond the answers that hold is shown at their end. */
  private pointOf({ at }: { at: number }): number {
    return Math.min(at, this.replay.answers.length);
  }

  private captionsAt(at: number): Note[] {
    return this.notes.captions.filter((note) => this.pointOf(note) === at);
  }

  private stops(): number[] {
    const { bookmarks, captions } = this.notes;
    const noted = [...bookmarks.map((at) => ({ at })), ...captions].map((note) => this.pointOf(note));
    return [...new Set([...this.replay.stopsFor(this.viewer), ...noted])].sort((a, b) => a - b);
  }

  private show(viewer: Viewer): Update {
    this.guarded &&= viewer !== 'all';
    this.film.viewer = viewer;
    return this.windTo(this.replay.at, this.page);
  }

  /** To the first stop from there on. */
  private windTo(point: number, page = 0): Update {
    return this.jump(() => {
      const at = this.stops().find((stop) => stop >= point) ?? point;
      this.replay.windTo(at);
      this.page = Math.max(0, Math.min(page, this.captionsAt(at).length - 1));
      this.correction = null;
    });
  }

  private playToNextStop(): void {
    const next = this.stops().find((stop) => stop > this.replay.at);
    if (next === undefined) return;
    this.replay.playTo(next);
    this.page = 0;
    this.correction = null;
  }

  private bearing(): Bearing {
    const { replay, notes, note, isLesson, correction, guarded, choice } = this;
    const stops = this.stops();
    const stopOf = (at: number) => stops.findIndex((stop) => stop >= this.pointOf({ at }));
    const marks = [
      ...replay.landmarksFor(this.viewer).map(({ at, ...mark }): Mark => ({ ...mark, stop: stopOf(at) })),
      ...notes.bookmarks.map((at): Mark => ({ kind: 'bookmark', stop: stopOf(at) })),
      ...notes.captions.map(
        ({ at, text, task }, index): Mark => ({
          kind: task ? 'task' : 'caption',
          text,
          number: index + 1,
          stop: stopOf(at),
        }),
      ),
    ];
    const { decision } = this.match;
    const made = !isLesson && choice && decision && { ...choice.action, ...captionOf(decision, choice.action) };
    return {
      ...{ isLesson, correction, guarded, parting: replay.parting },
      stop: stopOf(replay.at),
      lastStop: stops.length - 1,
      marks: isLesson ? [] : marks.sort((a, b) => a.stop - b.stop),
      pages: notes.captions.length,
      page: note
        ? {
            number: notes.captions.indexOf(note) + 1,
            text: note.text,
            look: note.look !== undefined && this.match.position.board.isSpace(note.look) ? note.look : null,
            slowly: note.slowly ?? false,
            hint: isLesson ? null : (note.task?.hint ?? null),
          }
        : null,
      choice: made
        ? {
            side: choice.side,
            unit: made.unit ?? null,
            words: made.heading ? [made.heading, made.label] : [made.label],
            to: made.to ?? null,
          }
        : null,
    };
  }
}
