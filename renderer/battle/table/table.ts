import { computed, signal } from '@preact/signals';
import type { Outcome } from '../../../electron/desks/desk.ts';
import { item, type Side } from '../../../src/board/basics.ts';
import { boardAfter } from '../../../src/board/upheaval.ts';
import type { Action } from '../../../src/engine/actions.ts';
import type { BattleEvent } from '../../../src/engine/events.ts';
import type { Span } from '../../../src/match/habits.ts';
import type { Cue, Offer, Opening, Question, Update } from '../../../src/match/sitting.ts';
import type { RollDue } from '../../../src/texts/story.ts';
import { backdropOf } from '../../common/backdrop.ts';
import { ask } from '../../host.ts';
import type { Backdrop, MapView } from '../../map/types.ts';
import { remark, reporting } from '../../notices.ts';
import { settings } from '../../settings.ts';
import { wordingWith } from '../../texts/index.ts';
import { Cup } from './cup.ts';
import { Habits } from './habits.ts';
import { Patience } from './patience.ts';
import { Playback } from './playback.ts';
import { Show } from './show.ts';
import { Stepper } from './stepper.ts';

/** One battle on screen. It holds all that is on show, and sends back what the player chooses. */
export class Table {
  readonly playbill;
  readonly viewer;
  readonly scene;
  /** That of the scene's frame. It changes just before the scene does. */
  moment;
  readonly log = signal<readonly BattleEvent[]>([]);
  /** Null while something is being shown or fetched. */
  readonly cue = signal<Cue | null>(null);
  /** None while an earlier step is on show. */
  private readonly cueAtHand = computed(() => (this.stepper.behind.value > 0 ? null : this.cue.value));
  readonly question = computed(() => (this.cueAtHand.value?.do === 'ask' ? this.cueAtHand.value.question : null));
  /** The throw that the room is asked for. */
  readonly throw = computed(() => (this.cueAtHand.value?.do === 'throw' ? this.cueAtHand.value : null));

  readonly cup: Cup;
  /** Step by step. */
  readonly stepping = signal(false);
  readonly stepper: Stepper = new Stepper(this.stepping, (beat) => this.playback.display(beat));
  /** Each roll is spelled out. */
  readonly showsWorking = computed(
    () => this.stepping.value || (this.cup.dice.value === 'typed' && !this.bearing.value),
  );
  /** The roll that the showing has stopped before. */
  readonly due = signal<RollDue | null>(null);
  /** What `back` does once it is past the rolls of the last update. */
  rewinder: (() => void) | null = null;
  /** Where a replay or a lesson stands, once an update has been shown. A battle has none. */
  readonly bearing = signal<Update['bearing']>(undefined);
  /** Called once there is a map, before anything is shown on it. */
  onLaid: ((map: MapView) => void) | null = null;
  /** Words that the projector shows in place of what has just happened. */
  readonly caption = signal<string | null>(null);
  /** It is acting something out or fetching it, and waits for nobody. */
  readonly isBusy = computed(() => this.cue.value === null && !this.stepper.isStopped.value);
  /** Both sides are the computer's. */
  readonly isWatched;
  /** The side and the unit that did the last thing shown. */
  readonly actor = signal<{ side: Side; unit: number | null } | null>(null);
  /** The side for which the curtain is down. It stays down until that side's own view is on the screen. */
  readonly curtain;
  /** What undo would take back, and whether there is anything to redo. */
  readonly regret = signal<Update['undo']>(null);
  readonly canRedo = signal(false);
  readonly habits: Habits = new Habits(this);
  /** An offer that would leave units unused, while the player is asked if that is meant. */
  readonly doubted = signal<Offer | null>(null);
  readonly paused = signal(false);
  /** The umpire is on, so the computer waits, and a ruling shows on the map at once. */
  readonly umpired = signal(false);
  readonly patience = new Patience();
  readonly show = new Show();
  readonly words;
  /** They call a place what it was when the battle began, so that what has been written stays as it is. */
  readonly logWords;
  map: MapView | null = null;
  readonly names;
  private readonly dressing;
  private readonly playback: Playback = new Playback(this);

  constructor(readonly opening: Opening) {
    const { playbill, update } = opening;
    this.playbill = playbill;
    this.viewer = signal(update.viewer);
    this.cup = new Cup(this, this.playback, update.dice);
    this.bearing.value = update.bearing;
    this.isWatched = !opening.seats.includes('human');
    this.curtain = signal(update.cue.do === 'curtain' ? update.cue.side : null);
    this.scene = signal(item(update.frames, 0).scene);
    const printed = computed(() => backdropOf(playbill));
    const board = computed(() => boardAfter(printed.value.board, this.scene.value.upheavals));
    this.dressing = computed(() => ({ ...printed.value, board: board.value }));
    this.moment = item(update.frames, 0).moment;
    this.names = signal(update.names);
    const sides = [playbill.sides[0].name, playbill.sides[1].name] as const;
    const wordsOn = (backdrop: Backdrop) =>
      wordingWith(playbill.texts, {
        board: backdrop.board,
        sides: [...sides],
        units: this.names.value,
        numbering: settings.numbering.value,
        obstacles: playbill.setUp.obstacles,
      });
    this.words = computed(() => wordsOn(this.backdrop));
    this.logWords = computed(() => wordsOn(printed.value));
  }

  /** It follows the settings, and the changes to the ground. */
  get backdrop(): Backdrop {
    return this.dressing.value;
  }

  /** Play begins once there is a map to show it on. */
  lay(map: MapView): void {
    this.map = map;
    this.onLaid?.(map);
    this.habits.remindOf(this.opening.update.habits);
    void this.playback.follow(async () => this.opening.update);
  }

  /** Chooses it, after a warning if it would leave units unused. */
  take(offer: Offer): void {
    if (offer.unused?.length && settings.warn.value && !this.bearing.value) this.doubted.value = offer;
    else this.choose(offer.action);
  }

  choose(action: Action): void {
    this.answer(({ id }) => ask('choose', { question: id, action }));
  }

  /** Lets a chance to interrupt go, and every one like it until the enemy unit has finished, or until the next turn. */
  waive(span: Span): void {
    this.answer(({ id }) => ask('waive', { question: id, span }));
  }

  /** The next step, for the arrow keys and a presenter's clicker. */
  forward(): void {
    const [cue, typed] = [this.cue.value, this.cup.typed.value];
    if (this.stepper.forward()) return;
    if (cue?.do === 'wait') this.proceed();
    else if (cue?.do === 'throw' && typed.length === 0) this.cup.cast(null);
    else if (cue?.do === 'throw' && typed.length === cue.throw.count) this.cup.cast(typed);
    else if (!cue && this.rewinder && !this.paused.value && !this.stepping.value) this.show.skip(this.map);
    else if (!cue) this.paused.value = false;
  }

  back(): void {
    if (this.isBusy.value || !this.stepper.back()) this.rewinder?.();
  }

  /** It may come in the middle of an animation, or of the computer's turn. */
  async travelInTime(way: 'undo' | 'redo'): Promise<void> {
    await this.attempt(() => ask(way));
  }

  /** Cuts the show short, and plays the update that a request gives. False, after saying why, if it is refused. */
  async attempt(request: () => Promise<Outcome>): Promise<boolean> {
    const release = this.hold();
    let taken = false;
    await reporting('notice.failed', async () => {
      const reply = await request();
      if ('refusal' in reply) return remark(this.words.value.say(reply.refusal));
      taken = true;
      this.show.skip(this.map);
      this.paused.value = false;
      void this.playback.follow(async () => reply);
    });
    release();
    return taken;
  }

  /** To the player's next choice; in a battle that is only watched, to the next turn. */
  skip(): void {
    if (this.cue.value !== null) return;
    this.paused.value = false;
    this.show.skip(this.map);
    this.stepper.release();
  }

  proceed(): void {
    void this.playback.follow(() => this.next());
  }

  /**
   * What follows by itself, for which the computer may have to think. That is not remarked on while the viewer's own unit
   * is acting, when only a hidden enemy may be the cause.
   */
  next(): Promise<Update | null> {
    const { allowance, counters } = this.scene.value;
    const isOwnGo = counters.some(({ id, side }) => id === allowance?.unit && side === this.viewer.value);
    const searches = this.opening.seats.some((seat) => seat === 'search' || seat === 'deep') && !this.bearing.value;
    // While the computer thinks, the player may turn step by step on.
    const update = ask('proceed', !searches && this.playback.isAtOnce);
    return searches && !isOwnGo ? this.patience.during(update) : update;
  }

  /** Stops the battle between two events, until the function that is returned is called. */
  hold(): () => void {
    return this.playback.hold();
  }

  close(): void {
    this.playback.close();
    this.patience.reset();
    this.stepper.reset();
    this.map = null;
  }

  /** Answers the question on screen. */
  answer(request: (question: Question) => Promise<Outcome>): void {
    const [question, cue] = [this.question.value, this.cue.value];
    if (!question) return;
    this.show.dispatches.value = [];
    void this.playback.follow(async () => {
      const reply = await request(question);
      if (!('refusal' in reply)) return reply;
      remark(this.words.value.say(reply.refusal));
      this.cue.value = cue;
      return null;
    });
  }
}
