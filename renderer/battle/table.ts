import { batch, computed, signal } from '@preact/signals';
import { item, type Side } from '../../src/board/basics.ts';
import type { Action } from '../../src/engine/actions.ts';
import type { BattleEvent } from '../../src/engine/events.ts';
import type { Cue, Frame, Offer, Opening, Question, Update } from '../../src/match/sitting.ts';
import { ask } from '../host.ts';
import type { Backdrop, MapView } from '../map/types.ts';
import { remark, reporting } from '../notices.ts';
import { settings } from '../settings.ts';
import { backdropOf } from '../shared/backdrop.ts';
import { wordingWith } from '../texts/index.ts';
import { Show } from './show.ts';

/** One battle on screen. It plays what the main process sends, and sends back what the player chooses. */
export class Table {
  readonly playbill;
  readonly viewer;
  readonly scene;
  /** That of the scene's frame. */
  moment;
  readonly log = signal<readonly BattleEvent[]>([]);
  /** Null while something is being shown or fetched. */
  readonly cue = signal<Cue | null>(null);
  readonly question = computed(() => (this.cue.value?.do === 'ask' ? this.cue.value.question : null));
  /** The side and the unit that did the last thing shown. */
  readonly actor = signal<{ side: Side; unit: number | null } | null>(null);
  /** The side for which the curtain is down. It stays down until that side's own view is on the screen. */
  readonly curtain;
  readonly show = new Show();
  readonly words;
  map: MapView | null = null;
  private readonly dressing;
  private readonly names;
  private readonly holds = signal(0);
  /** For each side, the chances to interrupt that it has said it does not want. */
  private readonly waived = new Map<Side | undefined, { turn: number; unit: number | 'any' | undefined }>();
  private closed = false;

  constructor(readonly opening: Opening) {
    const { playbill, update } = opening;
    this.playbill = playbill;
    this.dressing = computed(() => backdropOf(playbill));
    this.viewer = signal(update.viewer);
    this.curtain = signal(update.cue.do === 'curtain' ? update.cue.side : null);
    this.scene = signal(item(update.frames, 0).scene);
    this.moment = item(update.frames, 0).moment;
    this.names = signal(update.names);
    const sides = [playbill.sides[0].name, playbill.sides[1].name] as const;
    this.words = computed(() =>
      wordingWith(playbill.texts, {
        board: this.backdrop.board,
        sides: [...sides],
        units: this.names.value,
        numbering: settings.numbering.value,
      }),
    );
  }

  /** It follows the settings. */
  get backdrop(): Backdrop {
    return this.dressing.value;
  }

  /** Play begins once there is a map to show it on. */
  lay(map: MapView): void {
    this.map = map;
    void this.follow(async () => this.opening.update);
  }

  choose(action: Action): void {
    const [question, cue] = [this.question.value, this.cue.value];
    if (!question) return;
    this.show.dispatches.value = [];
    void this.follow(async () => {
      const reply = await ask('choose', { question: question.id, action });
      if (!('refusal' in reply)) return reply;
      remark(this.words.value.say(reply.refusal));
      this.cue.value = cue;
      return null;
    });
  }

  /** If a question is a chance to interrupt an enemy unit, the offer that lets the chance go. */
  waiverOf({ side, offers }: Question): Offer | undefined {
    const { counters, allowance } = this.scene.value;
    const interrupts = counters.some(({ id, side: owner }) => id === allowance?.unit && owner !== side);
    return interrupts && offers.some(({ tone }) => tone === 'pick')
      ? offers.find(({ tone }) => tone === 'finish')
      : undefined;
  }

  /** Takes that offer, and every one like it until the enemy unit has finished its go, or until the next turn. */
  waive({ action }: Offer, span: 'go' | 'turn'): void {
    const { turn, allowance } = this.scene.value;
    this.waived.set(this.question.value?.side, { turn, unit: span === 'go' ? allowance?.unit : 'any' });
    this.choose(action);
  }

  proceed(): void {
    void this.follow(() => ask('proceed'));
  }

  /** Stops the battle between two events, until the function that is returned is called. */
  hold(): () => void {
    this.holds.value++;
    return () => void this.holds.value--;
  }

  close(): void {
    this.closed = true;
    this.map = null;
  }

  private follow(fetch: () => Promise<Update | null>): Promise<void> {
    this.cue.value = null;
    return reporting('notice.failed', async () => {
      let update = await fetch();
      while (update && !this.closed) {
        await this.play(update);
        update = (await this.isRunning()) ? await this.takeCue(update.cue) : null;
      }
    });
  }

  /** The next update, if it can be had without the player. */
  private async takeCue(cue: Cue): Promise<Update | null> {
    this.curtain.value = cue.do === 'curtain' ? cue.side : null;
    if (cue.do === 'proceed') return ask('proceed');
    const waiver = cue.do === 'ask' && this.isWaived(cue.question) ? this.waiverOf(cue.question) : undefined;
    const reply =
      cue.do === 'ask' && waiver && (await ask('choose', { question: cue.question.id, action: waiver.action }));
    if (reply && !('refusal' in reply)) return reply;
    this.cue.value = cue;
    return null;
  }

  private isWaived({ side }: Question): boolean {
    const waived = this.waived.get(side);
    const { turn, allowance } = this.scene.value;
    return waived?.turn === turn && (waived.unit === 'any' || waived.unit === allowance?.unit);
  }

  private async play({ viewer, history, names, frames }: Update): Promise<void> {
    batch(() => {
      this.viewer.value = viewer;
      // New names mean new words for the whole log.
      if (history || Object.keys(names).length !== Object.keys(this.names.value).length) this.names.value = names;
      if (history) this.log.value = history;
    });
    if (history) this.show.takeUp(history);
    for (const frame of frames) await this.playFrame(frame);
  }

  private async playFrame(frame: Frame): Promise<void> {
    const { events, scene } = frame;
    let together: Promise<void>[] = [];
    for (const [index, event] of events.entries()) {
      if (!(await this.isRunning()) || !this.map) return;
      const side = event.side ?? scene.counters.find(({ id }) => id === event.unit)?.side;
      batch(() => {
        this.log.value = [...this.log.value, event];
        if (event.type === 'action' && side !== undefined) this.actor.value = { side, unit: event.unit ?? null };
        if (event.type === 'turn' || event.type === 'result') this.actor.value = null;
      });
      // What an effect does to a counter should show while it is read out, not after.
      if (event.type === 'effect' && event === events.at(-1)) this.setScene(frame);
      const byComputer = side !== undefined && this.opening.seats[side] !== 'human';
      together.push(this.show.perform(event, this.map, byComputer));
      // Units that travel one after the other in the log do so side by side on the map.
      if (event.type === 'travel' && events[index + 1]?.type === 'travel') continue;
      await Promise.all(together);
      together = [];
    }
    this.setScene(frame);
  }

  private setScene({ scene, moment }: Frame): void {
    this.moment = moment;
    this.scene.value = scene;
    this.map?.setPieces(scene);
  }

  private async isRunning(): Promise<boolean> {
    if (this.holds.peek() > 0) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const stop = this.holds.subscribe((count) => count === 0 && resolve());
      await promise;
      stop();
    }
    return !this.closed;
  }
}
