import { signal } from '@preact/signals';

/** A wait shorter than this passes unremarked. */
const NOTICED_MS = 500;
/** The remark outlasts the wait by this much, so that it does not blink between one thought and the next. */
const LINGERS_MS = 2000;

/** Tells when the computer has kept the player waiting long enough for that to be said. */
export class Patience {
  readonly isTried = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lapses = 0;
  private awaited: unknown = null;

  async during<T>(wait: Promise<T>): Promise<T> {
    this.awaited = wait;
    this.setAfter(NOTICED_MS, true);
    const began = performance.now();
    try {
      return await wait;
    } finally {
      if (performance.now() - began >= NOTICED_MS) this.lapses = performance.now() + LINGERS_MS;
      if (this.awaited === wait) this.setAfter(this.lapses - performance.now(), false);
    }
  }

  /** The player is needed again. */
  reset(): void {
    clearTimeout(this.timer);
    this.awaited = null;
    this.isTried.value = false;
  }

  private setAfter(delay: number, isTried: boolean): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isTried.value = isTried), delay);
  }
}
