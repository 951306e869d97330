import { cached, item } from '../board/basics.ts';
import { type Chance, spread } from '../engine/dice/branches.ts';
import { stir } from '../engine/dice/chance.ts';
import type { Roll } from '../engine/dice/dice.ts';

const numbers = new Map<string, number>();
const numberOf = (word: string) =>
  cached(numbers, word, () => stir(...[...word].map((letter) => letter.charCodeAt(0))));

/**
 * The luck of one playout. It has nothing to do with the battle's dice, and is arranged so that few playouts tell much:
 * a unit's throw is as lucky after one action as after another, and a run of playouts has even shares of good and bad.
 */
export class Sampler {
  private readonly thrown = new Map<number, number>();

  constructor(
    private readonly seed: number,
    private readonly playout: number,
  ) {}

  /** From 0 up to 1. */
  luckOf(matter: string, who: number, turn: number): number {
    const name = stir(this.seed, numberOf(matter), who, turn) >>> 2;
    const before = this.thrown.get(name) ?? 0;
    this.thrown.set(name, before + 1);
    return evenly(stir(name, before), this.playout);
  }

  /** Which of a throw's results, worst first, comes up. */
  pick(roll: Roll, results: readonly Chance<number>[], turn: number): number {
    let luck = this.luckOf(roll.key, roll.unit ?? -1 - (roll.side ?? 0), turn);
    let index = 0;
    for (; index < results.length - 1; index++) {
      luck -= item(results, index).p;
      if (luck < 0) break;
    }
    return index;
  }
}

export const resultsOf = (roll: Roll): Chance<number>[] => spread(roll).sort((a, b) => a.outcome - b.outcome);

/** Playouts are shuffled among this many, so that one throw's luck says nothing of another's. */
const HAND = 8;

/** A sequence for each name, of which each hand of eight has one number in every eighth of the way from 0 to 1. */
function evenly(name: number, index: number): number {
  const bits = stir(name, Math.floor(index / HAND));
  const eighths = [0, 1, 2, 3, 4, 5, 6, 7];
  let [left, eighth] = [bits, 0];
  for (let dealt = 0; dealt <= index % HAND; dealt++) {
    [eighth = 0] = eighths.splice(left % (HAND - dealt), 1);
    left = Math.floor(left / (HAND - dealt));
  }
  return (eighth + stir(bits, index) / 2 ** 32) / HAND;
}
