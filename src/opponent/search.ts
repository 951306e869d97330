import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { isPresent } from '../engine/position.ts';
import { Playouts } from './playouts.ts';
import { type Rival, rivalsTo } from './rivals.ts';
import { scripted } from './scripted.ts';

export interface Thought {
  /** One of the decision's own. */
  readonly action: Action;
  /** What the scripted tactics would have done. */
  readonly proposal: Action;
  /** How many were played; none if the choice was obvious. */
  readonly playouts: number;
}

/**
 * What a rival must gain, in outlook, to be preferred. The tactics' doubt weighs more against the shortest playouts,
 * which rest most on the forecast. `luck` is shared out over the playouts.
 */
const BURDEN = { doubt: { short: 0.05, long: 0.02 }, luck: 0.3, delay: 0.02 };
/** Even a rival that the tactics like as well is doubted so much. */
const LEAST_DOUBT = 0.15;
/** After so many playouts, an action is dropped once it trails the leader by so many standard errors. */
const DROPPING = { after: 8, errors: 2 };

/**
 * What comes out of the budget for a playout, and for each answer in it that no earlier one has worked out, in a battle of
 * up to so many units. A usual playout costs 1, and a long one or one in a larger battle more, so a budget bounds the time.
 */
const COST = { playout: 0.2, answer: 0.08, units: 20 };

interface Runner {
  readonly playouts: Playouts;
  readonly rival?: Rival;
}

function meritOf({ playouts: { outlooks, depth }, rival }: Runner): number {
  const mean = outlooks.reduce((sum, outlook) => sum + outlook) / outlooks.length;
  if (!rival) return mean;
  const doubt = LEAST_DOUBT + rival.doubt;
  return (
    mean -
    doubt * (BURDEN.doubt[depth > 1 ? 'long' : 'short'] + BURDEN.luck / outlooks.length) -
    BURDEN.delay * rival.delay
  );
}

/** The standard error of the gap between two runners, playout by playout. */
function errorBetween({ playouts: { outlooks } }: Runner, other: Runner): number {
  const gaps = outlooks.map((outlook, index) => outlook - item(other.playouts.outlooks, index));
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) * (gap - mean), 0)) / gaps.length;
}

/** Those still worth playing out, the best first. The field narrows as the budget runs out. */
function leadersOf(field: readonly Runner[], places: number): Runner[] {
  const ranked = field.toSorted((a, b) => meritOf(b) - meritOf(a)).slice(0, Math.max(2, places));
  const leader = item(ranked, 0);
  if (leader.playouts.outlooks.length < DROPPING.after) return ranked;
  const keepsUp = (one: Runner) => meritOf(leader) - meritOf(one) < DROPPING.errors * errorBetween(one, leader);
  return ranked.filter((one) => one === leader || keepsUp(one));
}

/**
 * Races the scripted tactics' choice against its rivals, a playout each at a time, until one is left or the `budget`
 * of playouts is spent. Once `isHurried`, it answers with the one that leads.
 */
export function think(decision: Decision, seed: number, budget: number, isHurried?: () => boolean): Thought {
  const proposal = scripted(decision, seed);
  const { horizon } = decision.view.ruleset.tactics.foresight;
  const depth = Math.max(1, Math.round(Math.sqrt(budget / horizon.budget)));
  const entrants: Runner[] = [undefined, ...rivalsTo(proposal, decision)].map((rival) => ({
    playouts: new Playouts(decision, rival?.action ?? proposal, seed, depth),
    rival,
  }));
  const size = Math.max(1, decision.view.units.filter(isPresent).length / COST.units);
  let [field, spent, playouts] = [entrants, 0, 0];
  const spend = (cost: number) => {
    spent += cost * size;
    return spent <= budget && !isHurried?.();
  };
  const verdict = () => ({ action: item(field, 0).playouts.action, proposal, playouts });
  while (field.length > 1) {
    for (const runner of field) {
      if (!spend(COST.playout) || !runner.playouts.play(() => spend(COST.answer))) return verdict();
      playouts++;
    }
    field = leadersOf(field, Math.ceil(entrants.length * (1 - spent / budget)));
  }
  return verdict();
}
