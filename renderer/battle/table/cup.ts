import { signal } from '@preact/signals';
import type { Update } from '../../../src/match/sitting.ts';
import { ask } from '../../host.ts';
import type { Playback } from './playback.ts';
import type { Table } from './table.ts';

/** Who throws a battle's dice, the computer or the room, and what the room has typed of them. */
export class Cup {
  readonly dice;
  /** The faces so far of the throw that is asked for. */
  readonly typed = signal<number[]>([]);
  /** Undo would take back real dice, and nothing else. */
  readonly isCorrectable = signal(false);

  constructor(
    private readonly table: Table,
    private readonly playback: Playback,
    dice: Update['dice'],
  ) {
    this.dice = signal(dice);
  }

  /** Gives the throw that is due its faces; or with null, leaves it to the computer. */
  cast(faces: number[] | null): void {
    const id = this.table.throw.value?.id;
    if (id !== undefined) void this.table.attempt(() => ask('throw', { id, faces }));
  }

  /** The room is handed even the rolls that the computer has made, if they are yet to be shown. */
  hand(dice: Update['dice']): Promise<boolean> {
    this.table.stepper.comeBack();
    const told = this.playback.nextRoll;
    // So that step by step stops before the roll that the computer now makes.
    if (dice === 'seeded') this.table.due.value = null;
    return this.table.attempt(() => ask('handDice', { dice, told }));
  }

  /**
   * For a change that is to come at the step on show, though the battle has run on: takes back the rolls that are yet
   * to be shown. Gives what lets the computer make them again, with the same dice.
   */
  async holdRolls(): Promise<() => Promise<unknown>> {
    this.table.stepper.comeBack();
    const isAhead =
      this.table.stepper.isStopped.value && !this.table.bearing.value && this.playback.nextRoll !== undefined;
    const held = isAhead && this.dice.value === 'seeded' && (await this.hand('typed'));
    return async () => held && this.dice.value === 'typed' && this.hand('seeded');
  }
}
