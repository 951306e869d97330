import type { Sequel } from '../../../src/engine/calculator/layout.ts';
import { isLike } from '../../../src/scenario/edit/roster.ts';
import type { Worksheet } from '../../../src/scenario/forms/handbook.ts';
import { seatsOf } from './filling.ts';
import type { Situation } from './situation.ts';

// How the things that are still to do stand. Each stays in the situation until its result is carried forward.

export const isSame = (one: Sequel, other: Sequel): boolean =>
  one.procedure === other.procedure && `${one.units}` === `${other.units}`;

/** The one that the form is showing. */
export function inHand({ sequels, seats }: Situation, sheet: Worksheet): Sequel | undefined {
  const shown = { procedure: sheet.procedure, units: seatsOf(sheet).map((seat) => seats[seat]) };
  return sequels.find((sequel) => isSame(sequel, shown));
}

/** The key of the reason why it is moot, if it is. */
export function lapseOf({ units }: Situation, sequel: Sequel | undefined): string | undefined {
  const traitsIn = (seat: number) => units.find(({ id }) => id === sequel?.units[seat])?.traits ?? {};
  return sequel?.lapses?.find(({ seat, when }) => isLike(traitsIn(seat), when))?.because;
}

/** Those to offer: neither moot nor in hand. */
export const toDo = (situation: Situation, sheet: Worksheet): Sequel[] =>
  situation.sequels.filter((sequel) => sequel !== inHand(situation, sheet) && !lapseOf(situation, sequel));
