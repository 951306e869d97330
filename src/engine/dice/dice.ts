import { item, type Side } from '../../board/basics.ts';
import type { BattleEvent } from '../events.ts';
import { type Figure, sum } from '../figures.ts';
import { draw, type Luck } from './chance.ts';

/** A real die's faces, and what each is worth in the game. */
export interface Die {
  readonly id: string;
  readonly faces: readonly number[];
  readonly values: readonly number[];
}

export const D6: Die = { id: 'd6', faces: [1, 2, 3, 4, 5, 6], values: [1, 2, 3, 4, 5, 6] };

/** Adds one die's value to a running total, which starts at 0. */
export type Fold = (total: number, value: number, index: number) => number;

export const bestDie: Fold = (total, value) => Math.max(total, value);
export const diceReaching =
  (needed: number): Fold =>
  (total, value) =>
    total + (value >= needed ? 1 : 0);

/** The ways in which dice make one number, for a reader to see. Without one, each die counts by itself. */
export const READINGS = ['sum', 'difference'] as const;
export type Reading = (typeof READINGS)[number];

export const SUMMED: Pick<Roll, 'reading' | 'fold'> = { reading: 'sum', fold: (total, value) => total + value };
/** The first die, less the second. */
export const PLUS_MINUS: Pick<Roll, 'reading' | 'fold'> = {
  reading: 'difference',
  fold: (total, value, index) => (index === 0 ? value : total - value),
};

/** A throw, and how to read it. The rules learn only the result, so the fewer results, the quicker the odds. */
export interface Roll {
  /** The words that tell how it went. */
  readonly key: string;
  /** Who throws: a unit, or else a whole side. */
  readonly unit?: number;
  readonly side?: Side;
  readonly die: Die;
  /** These add up to the number of dice. */
  readonly dice: readonly Figure[];
  readonly fold: Fold;
  readonly reading?: Reading;
  /** Added to the folded total. */
  readonly modifiers?: readonly Figure[];
  /** Percentages. The total is multiplied by them all, and only then divided by `per` and rounded down. */
  readonly factors?: readonly Figure[];
  readonly per?: Figure;
  readonly needs?: Figure;
  /** These add up to the number needed, if it is made of several. */
  readonly basis?: readonly Figure[];
  /** The total must not be over the number needed. Otherwise it must reach it. */
  readonly atMost?: true;
  /** From the total to the result; the total itself when left out. */
  readonly read?: (total: number) => number;
  /** What its words need to know of a result, beside the number. */
  readonly tells?: (result: number) => Record<string, string>;
  /** How good a result is for whoever throws, for the report on luck. When left out, the higher the better. */
  readonly merit?: (result: number) => number;
  /** For previews, which it makes quicker: one result to stand for all that have the same odds from here on. */
  readonly roughly?: (result: number) => number;
  /** The number needed is a secret, which a result of 0 keeps. */
  readonly blind?: boolean;
}

export const tellingOf = (roll: Roll, result: number) => ({ result, ...roll.tells?.(result) });

export interface Cast {
  readonly faces: readonly number[];
  readonly result: number;
  /** It is the umpire's word, and no dice were thrown. */
  readonly named?: true;
}

export interface Dice {
  cast(roll: Roll): Cast;
}

export const valuesOf = (die: Die, faces: readonly number[]): number[] =>
  faces.map((face) => item(die.values, die.faces.indexOf(face)));

export function resultOf(roll: Roll, folded: number): number {
  let total = roll.modifiers ? folded + sum(roll.modifiers) : folded;
  if (roll.per) {
    let divisor = roll.per.value;
    for (const { value } of roll.factors ?? []) {
      total *= value;
      divisor *= 100;
    }
    total = Math.floor(total / divisor);
  }
  return roll.read ? roll.read(total) : total;
}

function castOf(roll: Roll, faces: readonly number[]): Cast {
  const folded = valuesOf(roll.die, faces).reduce((total, value, index) => roll.fold(total, value, index), 0);
  return { faces, result: resultOf(roll, folded) };
}

/** The computer's dice. Their state lives in the holder, usually a position, so that it is saved and copied with it. */
export class SeededDice implements Dice {
  constructor(private readonly holder: { luck: Luck }) {}

  cast(roll: Roll): Cast {
    return castOf(roll, this.faces(roll.die, sum(roll.dice)));
  }

  faces(die: Die, count: number): number[] {
    const { drawn, luck } = draw(this.holder.luck, count, die.faces.length);
    this.holder.luck = luck;
    return drawn.map((index) => item(die.faces, index));
  }
}

/** Typed-in dice ran out: this roll needs `missing` more. It is thrown at every roll, so it is no `Error`, with a stack to record. */
export class DiceWanted {
  /** The step's earlier throws. They are not yet in the log, which will have them first once the step is done. */
  soFar: readonly BattleEvent[] = [];

  constructor(
    readonly roll: Roll,
    readonly missing: number,
  ) {}

  get message(): string {
    return `${this.missing} more ${this.missing === 1 ? 'die is' : 'dice are'} needed`;
  }
}

export class NoSuchFace extends Error {
  constructor(
    readonly face: number,
    die: Die,
  ) {
    super(`A die cannot show ${face}: its faces are ${die.faces.join(', ')}`);
  }
}

/** The result that the umpire has given to the roll that comes `after` so many faces. */
export interface NamedResult {
  readonly after: number;
  readonly result: number;
}

/** Real dice, thrown by people. */
export class TypedDice implements Dice {
  used = 0;
  namedUsed = 0;

  constructor(
    private readonly faces: readonly number[],
    private readonly named: readonly NamedResult[] = [],
  ) {}

  get unused(): number {
    return this.faces.length - this.used;
  }

  cast(roll: Roll): Cast {
    const count = sum(roll.dice);
    const named = this.named[this.namedUsed];
    if (count > 0 && named?.after === this.used) {
      this.namedUsed++;
      return { faces: [], result: named.result, named: true };
    }
    const faces = this.faces.slice(this.used, this.used + count);
    checkFaces(roll.die, faces);
    if (faces.length < count) throw new DiceWanted(roll, count - faces.length);
    this.used += count;
    return castOf(roll, faces);
  }
}

export function checkFaces(die: Die, faces: readonly number[]): void {
  const wrong = faces.find((face) => !die.faces.includes(face));
  if (wrong !== undefined) throw new NoSuchFace(wrong, die);
}
