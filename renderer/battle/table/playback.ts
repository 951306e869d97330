import { batch, computed, signal } from '@preact/signals';
import type { BattleEvent } from '../../../src/engine/events.ts';
import type { Cue, Frame, Update } from '../../../src/match/sitting.ts';
import { isRuling } from '../../../src/texts/rulings.ts';
import { asOne, startsLine } from '../../../src/texts/story.ts';
import { reporting } from '../../notices.ts';
import { isInstant, isStill } from '../../settings.ts';
import type { Beat } from './stepper.ts';
import type { Table } from './table.ts';

/** Plays the main process's updates out on a table, an event at a time. */
export class Playback {
  private readonly holds = signal(0);
  private readonly isHeld = computed(() => this.holds.value > 0 || this.table.paused.value);
  /** Counts the runs of updates. Undo starts a new one, and the old one then stops where it is. */
  private run = 0;
  private closed = false;
  /** The log as it will be once the last update has been shown. */
  private whole: readonly BattleEvent[] = [];
  /** A roll has been shown, and nothing has yet waited for it to be read. */
  private unread = false;

  /** The throw that was last asked for, until a roll is shown. */
  private asked = '';

  constructor(private readonly table: Table) {}

  /** Where in the log the first roll will stand that has been made and is yet to be shown. */
  get nextRoll(): number | undefined {
    const shown = this.table.log.value.length;
    const ahead = this.whole.slice(shown).findIndex(({ type }) => type === 'roll');
    return ahead < 0 ? undefined : shown + ahead;
  }

  /** Of each update, only the last scene is drawn. */
  get isAtOnce(): boolean {
    return isInstant.value && !this.table.stepping.value;
  }

  hold(): () => void {
    this.holds.value++;
    return () => void this.holds.value--;
  }

  close(): void {
    this.closed = true;
  }

  /** Plays what `fetch` gives, and then whatever follows by itself, until someone is needed. It ends any earlier run. */
  follow(fetch: () => Promise<Update | null>): Promise<void> {
    const { table } = this;
    const run = ++this.run;
    table.stepper.release();
    this.unread = false;
    table.cue.value = null;
    return reporting('notice.failed', async () => {
      let update = await fetch();
      table.show.skipping = false;
      if (update?.history) table.stepper.reset();
      while (update && run === this.run && !this.closed) {
        await this.play(update, run);
        if (run === this.run) table.bearing.value = update.bearing;
        if (update.cue.do === 'throw' || update.cue.do === 'curtain') await this.pauseOnOutcome(run);
        if (update.cue.do !== 'proceed') return this.rest(update.cue, run);
        if (table.umpired.value) return this.rest({ do: 'wait' }, run);
        update = (await this.isRunning(run)) ? await table.next() : null;
      }
    });
  }

  private rest(cue: Cue, run: number): void {
    const { table } = this;
    if (run !== this.run) return;
    batch(() => {
      table.curtain.value = cue.do === 'curtain' ? cue.side : null;
      table.paused.value = false;
      table.patience.reset();
      // Faces that were typed for this very throw stand, as when the umpire has been called.
      const asked = cue.do === 'throw' ? JSON.stringify(cue.throw) : '';
      if (asked !== this.asked) table.cup.typed.value = [];
      this.asked = asked;
      table.due.value = cue.do === 'throw' ? cue.throw : null;
      table.cue.value = cue;
    });
    if (table.stepping.value) table.stepper.note(this.beat());
  }

  private async play(update: Update, run: number): Promise<void> {
    const { table } = this;
    const { viewer, history, names, frames, cue, undo, redo, dice, habits } = update;
    if (table.rewinder) table.stepper.reset();
    const before = history ?? this.whole;
    this.whole = [...before, ...frames.flatMap(({ events }) => events)];
    batch(() => {
      if (history || before.length > table.log.value.length) table.log.value = before;
      table.cup.dice.value = dice;
      table.cup.isCorrectable.value = update.correctable;
      table.viewer.value = viewer;
      table.regret.value = undo;
      table.canRedo.value = redo;
      table.habits.standing.value = habits;
      // New names mean new words for the whole log.
      if (history || JSON.stringify(names) !== JSON.stringify(table.names.value)) table.names.value = names;
      if (!history) return;
      table.due.value = null;
      table.actor.value = null;
      table.curtain.value = cue.do === 'curtain' ? cue.side : null;
      table.show.takeUp(history);
    });
    for (const frame of this.isAtOnce ? asOne(frames) : frames) await this.playFrame(frame, run);
  }

  private async playFrame(frame: Frame, run: number): Promise<void> {
    const { table } = this;
    const { events, scene } = frame;
    let together: Promise<void>[] = [];
    const isMereRuling = events.some(isRuling) && events.every((event) => isRuling(event) || event.type === 'effect');
    if (isMereRuling && table.umpired.value && run === this.run) {
      table.log.value = [...table.log.value, ...events];
      return this.setScene(frame);
    }
    // Any wait between two events would let the page be made again for each.
    const atOnce = this.isAtOnce;
    for (const [index, event] of events.entries()) {
      if (table.stepping.value) await this.pauseBefore(event, events[index + 1], run);
      if (!((atOnce && index > 0) || (await this.isRunning(run))) || !table.map) return;
      if (event.type === 'roll') [this.unread, this.asked] = [true, ''];
      const side = event.side ?? scene.counters.find(({ id }) => id === event.unit)?.side;
      batch(() => {
        table.log.value = [...table.log.value, event];
        table.due.value = null;
        if (event.type === 'action' && side !== undefined) table.actor.value = { side, unit: event.unit ?? null };
        if (event.type === 'turn' || event.type === 'result') table.actor.value = null;
        if (event.type === 'turn' && table.isWatched) {
          table.show.skipping = false;
          table.show.dispatches.value = [];
        }
      });
      // What an effect does to a counter should show while it is read out, not after.
      if (event.type === 'effect' && event === events.at(-1)) this.setScene(frame);
      const byComputer = side !== undefined && table.opening.seats[side] !== 'human';
      together.push(table.show.perform(event, table.map, byComputer));
      if (atOnce && index < events.length - 1) continue;
      // Units that travel, or shells that burst, one after the other in the log do so together on the map.
      if ((event.type === 'travel' || event.type === 'strike') && events[index + 1]?.type === event.type) continue;
      await Promise.all(together);
      together = [];
    }
    if (run === this.run) this.setScene(frame);
  }

  private async pauseBefore(event: BattleEvent, next: BattleEvent | undefined, run: number): Promise<void> {
    const { table } = this;
    if (event.type === 'roll' || startsLine(event, next)) await this.pauseOnOutcome(run);
    // One that the room has just thrown was explained when it was asked for.
    if (event.type !== 'roll' || table.due.value || !this.mayStop(run)) return;
    table.due.value = event;
    await table.stepper.stop(this.beat());
  }

  private async pauseOnOutcome(run: number): Promise<void> {
    const { table } = this;
    if (!this.unread || !this.mayStop(run)) return;
    this.unread = false;
    await table.stepper.stop(this.beat());
  }

  private mayStop(run: number): boolean {
    const { table } = this;
    return table.stepping.value && !table.show.skipping && run === this.run && !this.closed;
  }

  private beat(): Beat {
    const { table } = this;
    return { scene: table.scene.value, moment: table.moment, log: table.log.value, due: table.due.value };
  }

  display(beat: Beat): void {
    const { table } = this;
    table.log.value = beat.log;
    table.due.value = beat.due;
    table.show.takeUp(beat.log);
    this.setScene(beat);
  }

  private setScene({ scene, moment }: Pick<Frame, 'scene' | 'moment'>): void {
    const { table } = this;
    table.moment = moment;
    table.scene.value = scene;
    table.map?.setPieces(scene);
    if (isStill.value || isInstant.value) table.map?.finish();
  }

  private async isRunning(run: number): Promise<boolean> {
    if (this.isHeld.peek()) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const stop = this.isHeld.subscribe((held) => held || resolve());
      await promise;
      stop();
    }
    return run === this.run && !this.closed;
  }
}
