import { type Remark, remark } from '../board/problems.ts';
import type { Position } from './position.ts';

/** Many times what the longest turn of random play takes. */
const mostStepsOf = ({ units }: Position) => 20_000 + 2000 * units.length;

export class EndlessTurn extends Error {
  override readonly cause: Remark;

  constructor(turn: number, steps: number) {
    super(`The battle cannot end: turn ${turn} is still going on after ${steps} steps.`);
    this.cause = remark('battle.endless', { turn, steps });
  }
}

/**
 * A battle has a last turn and a trigger fires only once, so only a turn could go on for ever, through a fault in a
 * ruleset or its tactics. This counts a turn's steps, and throws once there are too many.
 */
export class Watchdog {
  private turn = -1;
  private steps = 0;

  count(position: Position): void {
    if (position.turn !== this.turn) [this.turn, this.steps] = [position.turn, 0];
    if (++this.steps <= mostStepsOf(position)) return;
    this.steps = 0;
    throw new EndlessTurn(position.turn, mostStepsOf(position));
  }
}
