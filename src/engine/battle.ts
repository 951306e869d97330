import { item } from '../board/basics.ts';
import { prospectsOf } from './dice/branches.ts';
import { type Dice, type Roll, tellingOf, valuesOf } from './dice/dice.ts';
import { Watchdog } from './endless.ts';
import type { Log, Terms } from './events.ts';
import type { Parts, Position } from './position.ts';
import type { Effect } from './script/script.ts';
import type { SetUpStep } from './script/set-up.ts';
import type { FreeTableStep } from './umpire/free-table.ts';

/** `settle` updates objectives, triggers and plans; a ruleset calls for it whenever the dust has settled. */
export type EngineStep =
  SetUpStep | FreeTableStep | { kind: 'beginTurn' } | { kind: 'settle' } | { kind: 'endTurn' } | EffectStep;

/** One effect of a trigger that has fired. It is a secret until it is carried out. */
export interface EffectStep {
  kind: 'effect';
  effect: Effect;
}

export const termsOf = ({ die, dice, reading, modifiers = [], factors, per, needs, basis, atMost }: Roll): Terms => ({
  die: die.id,
  dice,
  ...(reading && { reading }),
  modifiers,
  ...(per && { factors, per }),
  ...(needs && { needs }),
  ...(basis && { basis }),
  ...(atMost && { atMost }),
});

export const throwerOf = ({ unit, side }: Roll) => (unit === undefined ? { side } : { unit });

/** Throws dice, and explains each throw if there is a log. */
export class Roller {
  constructor(
    readonly dice: Dice,
    readonly log: Log | null,
  ) {}

  roll(roll: Roll): number {
    const { faces, result, named } = this.dice.cast(roll);
    if (named) {
      const says = { key: roll.key, ...throwerOf(roll), values: tellingOf(roll, result) };
      const fact = { label: { key: `${roll.key}.title` }, value: says };
      const key = roll.unit === undefined ? 'ruling.result' : 'ruling.resultFor';
      this.log?.add({ type: 'message', key, ...throwerOf(roll), fact });
      return result;
    }
    this.log?.add({
      type: 'roll',
      key: roll.key,
      ...throwerOf(roll),
      values: tellingOf(roll, result),
      faces,
      scores: valuesOf(roll.die, faces),
      ...termsOf(roll.blind && result === 0 ? { ...roll, needs: undefined } : roll),
      prospects: prospectsOf(roll, result),
    });
    return result;
  }
}

/** What a step works with. */
export class Battle<P extends Parts = Parts> extends Roller {
  watchdog = new Watchdog();

  constructor(
    readonly position: Position<P>,
    dice: Dice,
    log: Log | null,
  ) {
    super(dice, log);
  }

  /** Puts steps ahead of everything on the agenda, to be done in the order given. */
  next(...steps: (P['step'] | EngineStep)[]): void {
    for (let index = steps.length - 1; index >= 0; index--) this.position.agenda.push(item(steps, index));
  }

  /** Puts a step just before the next of a kind, such as the end of a phase; or last, if there is none. */
  before(kind: P['step']['kind'], step: P['step']): void {
    const { agenda } = this.position;
    agenda.splice(agenda.findLastIndex((waiting) => waiting.kind === kind) + 1, 0, step);
  }
}
