import { cached } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import type { Chance } from '../engine/branches.ts';
import type { Roll } from '../engine/dice.ts';
import { resultsOf, Sampler } from './sampler.ts';
import { type Guide, Stretch, Walk } from './walk.ts';

/** What is known of all the ways on from a stretch. */
export interface Tally {
  readonly outlook: number;
  /** How far the outlook may be out, as a variance, if any one way may be out by 1. */
  readonly doubt: number;
}

/** One of a throw's results, and the share of them that it stands for. */
interface Pick {
  readonly index: number;
  share: number;
  readonly isSample: boolean;
}

/** Each round's grain is so many times finer than the last's. */
const FINER = 3;

/** One result stands for all that have the same odds. */
function distinctResultsOf(roll: Roll): Chance<number>[] {
  const kinds = new Map<number, Chance<number>>();
  for (const { outcome, p } of resultsOf(roll))
    cached(kinds, roll.roughly?.(outcome) ?? outcome, () => ({ outcome, p: 0 })).p += p;
  return [...kinds.values()];
}

/** Every result whose chance reaches the grain, and an even sample of the rest, which begins at `luck`. */
function picksAmong(results: readonly Chance<number>[], grain: number, luck: number): Pick[] {
  const all = results.map(({ p }, index) => ({ index, share: p, isSample: false }));
  const rare = all.filter(({ share }) => share < grain);
  const whole = rare.reduce((sum, { share }) => sum + share, 0);
  const count = Math.max(1, Math.round(whole / grain));
  if (rare.length <= count) return all;
  let reached = luck;
  const samples = rare.flatMap(({ index, share }) => {
    const before = Math.floor(reached);
    reached += (count * share) / whole;
    const times = Math.floor(reached) - before;
    return times > 0 ? { index, share: (times * whole) / count, isSample: true } : [];
  });
  return [...all.filter(({ share }) => share >= grain), ...samples];
}

/**
 * Plays on from one answer to a decision, never twice with the same dice, and weighs each way by its chance. Where an
 * action turns on a few unlikely throws, plain samples would mostly tell which action had been lucky. It works in rounds
 * of an ever finer grain, and only a whole round counts, so the outlook leans to no result.
 */
export class Census {
  /** For the side that decides; undefined until a round is over. */
  tally: Tally | undefined;
  /** The chance of the least way that this round plays for itself. */
  grain = 1;
  private readonly start = new Stretch();
  private readonly endings = new Map<Stretch, number>();
  private readonly lucks = new Map<Stretch, number>();

  constructor(
    private readonly decision: Decision,
    readonly action: Action,
    private readonly seed: number,
    private readonly depth: number,
  ) {}

  /** Plays one more. It asks before each answer that it must work out anew, and gives up, with false, if told no. */
  play(mayWork: () => boolean): boolean {
    const sampler = new Sampler(this.seed, this.endings.size);
    let grain = this.grain;
    const choose = (stretch: Stretch, matter: string) => {
      cached(this.lucks, stretch, () => sampler.luckOf(matter, 0, 0));
      const pick = this.picksAt(stretch, grain).find(
        ({ index, share }) => !this.tallyOf(stretch.next[index], grain / share),
      );
      grain /= pick?.share ?? 1;
      return pick?.index ?? 0;
    };
    const guide: Guide = {
      resultsOf: distinctResultsOf,
      guess: (stretch) => choose(stretch, 'secret'),
      throw: (stretch, { key }) => choose(stretch, key),
    };
    const walk = new Walk(this.start, guide, this.decision);
    const outlook = walk.playOn(this.action, this.depth, this.seed, mayWork);
    if (outlook === undefined) return false;
    this.endings.set(walk.stretch, outlook);
    while (this.grain > 0) {
      const tally = this.tallyOf(this.start, this.grain);
      if (!tally) break;
      this.tally = tally;
      this.grain = tally.doubt > 0 ? this.grain / FINER : 0;
    }
    return true;
  }

  private picksAt(stretch: Stretch, grain: number): Pick[] {
    return picksAmong(stretch.results ?? [], grain, this.lucks.get(stretch) ?? 0);
  }

  /** Undefined while any of its ways at this grain has yet to be played. */
  private tallyOf(stretch: Stretch | undefined, grain: number): Tally | undefined {
    if (!stretch) return undefined;
    const ending = this.endings.get(stretch);
    if (!stretch.results) return ending === undefined ? undefined : { outlook: ending, doubt: 0 };
    let [outlook, doubt] = [0, 0];
    for (const { index, share, isSample } of this.picksAt(stretch, grain)) {
      const tally = this.tallyOf(stretch.next[index], grain / share);
      if (!tally) return undefined;
      outlook += share * tally.outlook;
      doubt += share * share * (isSample ? 1 : tally.doubt);
    }
    return { outlook, doubt };
  }
}
