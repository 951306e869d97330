import { batch, type Signal, signal } from '@preact/signals';
import type { BattleEvent } from '../../../src/engine/events.ts';
import type { Scene } from '../../../src/match/shown/scene.ts';
import type { RollDue } from '../../../src/texts/story.ts';

/** All that was on show at one stop. */
export interface Beat {
  scene: Scene;
  moment: number;
  log: readonly BattleEvent[];
  due: RollDue | null;
}

/** The main process keeps the positions behind at least so many. */
const MOST_BEATS = 40;

/** Step by step: it stops before each roll and after it, and can show earlier stops again without changing the battle. */
export class Stepper {
  /** How many stops back from the present the one on show is. */
  readonly behind = signal(0);
  /** The showing has stopped short of the battle, until the user goes forward. */
  readonly isStopped = signal(false);
  private beats: Beat[] = [];
  private resume = () => {};

  constructor(
    isOn: Signal<boolean>,
    private readonly display: (beat: Beat) => void,
  ) {
    isOn.subscribe((on) => on || this.reset());
  }

  /** Remembers a stop that the battle makes by itself. */
  note(beat: Beat): void {
    const last = this.beats.at(-1);
    if (last?.log.length === beat.log.length && !last.due === !beat.due) this.beats.pop();
    this.beats = [...this.beats.slice(1 - MOST_BEATS), beat];
  }

  stop(beat: Beat): Promise<void> {
    this.note(beat);
    this.isStopped.value = true;
    return new Promise((resolve) => (this.resume = resolve));
  }

  /** False if it is at the present, and has not stopped. */
  forward(): boolean {
    if (this.behind.value > 0) return this.look(this.behind.value - 1);
    const wasStopped = this.isStopped.value;
    this.release();
    return wasStopped;
  }

  /** False if no earlier stop is remembered. */
  back(): boolean {
    return this.look(this.behind.value + 1);
  }

  comeBack(): void {
    if (this.behind.peek() > 0) this.look(0);
  }

  /** Comes back to the present, and goes on. */
  release(): void {
    this.comeBack();
    this.isStopped.value = false;
    this.resume();
  }

  reset(): void {
    this.release();
    this.beats = [];
  }

  private look(behind: number): boolean {
    const beat = this.beats.at(-1 - behind);
    if (!beat) return false;
    batch(() => {
      this.behind.value = behind;
      this.display(beat);
    });
    return true;
  }
}
