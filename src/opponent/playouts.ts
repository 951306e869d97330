import type { Action, Decision } from '../engine/actions.ts';
import { resultsOf, Sampler } from './sampler.ts';
import { type Guide, Stretch, Walk } from './walk.ts';

/** In the last turn a playout looks this many times further, since the result itself may be in sight. */
const LAST_TURN = 8;

/** Plays on from one answer to a decision, again and again, with sampled luck. */
export class Playouts {
  /** For the side that decides. Playout n has the same luck whatever the action. */
  readonly outlooks: number[] = [];
  private readonly start = new Stretch();

  /** They end after `depth` of the steps that the ruleset names as its horizon. */
  constructor(
    private readonly decision: Decision,
    readonly action: Action,
    private readonly seed: number,
    readonly depth = 1,
  ) {}

  /** Plays one more. It asks before each answer that it must work out anew, and gives up, with false, if told no. */
  play(mayWork: () => boolean): boolean {
    const { decision, seed, depth } = this;
    const sampler = new Sampler(seed, this.outlooks.length);
    const guide: Guide = {
      resultsOf,
      guess: ({ results = [] }, matter) => Math.floor(results.length * sampler.luckOf('secret', matter, 0)),
      throw: ({ results = [] }, roll, turn) => sampler.pick(roll, results, turn),
    };
    const horizons = decision.view.turn >= decision.view.script.lastTurn ? depth * LAST_TURN : depth;
    const outlook = new Walk(this.start, guide, decision).playOn(this.action, horizons, seed, mayWork);
    if (outlook !== undefined) this.outlooks.push(outlook);
    return outlook !== undefined;
  }
}
