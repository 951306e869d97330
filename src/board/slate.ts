import type { Space } from './board.ts';
import { MOST_HEXES_A_SIDE } from './map.ts';

/**
 * A whole number for each space, on which a search keeps its notes. Wiping it costs nothing, so one slate serves search
 * after search, and none pays for the size of the map.
 */
export class Slate {
  /** For each space, the number of the wipe after which it was written, and then what was written. */
  private readonly notes = new Int32Array(2 * MOST_HEXES_A_SIDE ** 2);
  private wipes = 1;

  wipe(): this {
    if (++this.wipes < 2 ** 30) return this;
    this.notes.fill(0);
    this.wipes = 1;
    return this;
  }

  /** 0 if nothing is written there. */
  at(space: Space): number {
    return this.notes[2 * space] === this.wipes ? (this.notes[2 * space + 1] ?? 0) : 0;
  }

  write(space: Space, note: number): void {
    this.notes[2 * space] = this.wipes;
    this.notes[2 * space + 1] = note;
  }
}
