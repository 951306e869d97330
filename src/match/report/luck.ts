import { bySide, cached, item, type Pair } from '../../board/basics.ts';
import { D6 } from '../../engine/dice/dice.ts';
import type { Prospects } from '../../engine/events.ts';
import type { RollEvent } from '../../texts/story.ts';
import { chanceOfUnevenness, type Draw, shareBelow, total } from './statistics.ts';

/** How some rolls came out, against what their odds promised. */
export interface Fortune {
  rolls: number;
  /** The share of battles in which the same rolls would have gone worse: a half, for even luck or no rolls. */
  luck: number;
}

/** The faces that came up on one kind of die. */
export interface Throws {
  faces: { face: number; count: number }[];
  dice: number;
  mean: number;
  fairMean: number;
  /** How often fair dice are at least as uneven; null if there were too few to tell. */
  asUneven: number | null;
}

export interface LuckReport {
  sides: Pair<{ fortune: Fortune; throws: Throws[] }>;
  /** By the key of the roll, the commonest first. */
  kinds: { key: string; sides: Pair<Fortune> }[];
  /** Both sides' rolls together, as the first side sees them: the other's bad luck is its good luck. */
  balance: Fortune;
  /** How many rolls were saved without their odds. Only their faces count. */
  unrated: number;
}

/** A result scores from minus this to plus this. */
const GRAIN = 20;

/**
 * A result scores the chance of a worse one less the chance of a better. So rolls of any kind can be added up, and one
 * that was all but certain counts for little unless it fails.
 */
function drawOf({ chances, got }: Prospects, sign: number): Draw {
  const whole = total(chances);
  let worse = 0;
  const scored = chances.map((chance) => {
    const p = chance / whole;
    const outcome = sign * Math.round(GRAIN * (worse - (1 - worse - p)));
    worse += p;
    return { outcome, p };
  });
  return { drawn: item(scored, got).outcome, chances: scored };
}

const drawsOf = (rolls: readonly RollEvent[], sign = 1): Draw[] =>
  rolls.flatMap(({ prospects }) => (prospects ? [drawOf(prospects, sign)] : []));

const fortuneOf = (draws: readonly Draw[]): Fortune => ({ rolls: draws.length, luck: shareBelow(draws) });

function throwsOf(rolls: readonly RollEvent[]): Throws[] {
  const byDie = new Map<string, Throws['faces']>();
  for (const { faces: thrown, prospects } of rolls) {
    const die = prospects?.die ?? D6.faces;
    const faces = cached(byDie, die.join(), () => die.map((face) => ({ face, count: 0 })));
    for (const entry of faces) entry.count += thrown.filter((face) => face === entry.face).length;
  }
  return [...byDie.values()].flatMap((faces) => {
    const counts = faces.map(({ count }) => count);
    const dice = total(counts);
    const mean = total(faces.map(({ face, count }) => face * count)) / dice;
    const fairMean = total(faces.map(({ face }) => face)) / faces.length;
    return dice === 0 ? [] : [{ faces, dice, mean, fairMean, asUneven: chanceOfUnevenness(counts) }];
  });
}

/** From the rolls that each side made. */
export function luckOf(rolls: Pair<readonly RollEvent[]>): LuckReport {
  const all = rolls.flat();
  const rated = all.filter(({ prospects }) => prospects);
  const kinds = [...new Set(rated.map(({ key }) => key))].map((key) => ({
    key,
    sides: bySide((side) => fortuneOf(drawsOf(rolls[side].filter((roll) => roll.key === key)))),
  }));
  const made = ({ sides }: (typeof kinds)[number]) => sides[0].rolls + sides[1].rolls;
  return {
    sides: bySide((side) => ({ fortune: fortuneOf(drawsOf(rolls[side])), throws: throwsOf(rolls[side]) })),
    kinds: kinds.sort((a, b) => made(b) - made(a)),
    balance: fortuneOf([...drawsOf(rolls[0]), ...drawsOf(rolls[1], -1)]),
    unrated: all.length - rated.length,
  };
}
