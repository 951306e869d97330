import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { type Foresight, isJudge } from '../engine/contracts/tactics.ts';
import { isPresent } from '../engine/position.ts';
import { Junctions, Playouts } from './playouts.ts';
import { RIVALS, type Rival, rivalsTo } from './rivals.ts';
import { scripted } from './scripted.ts';

export interface Thought {
  /** One of the decision's own. */
  readonly action: Action;
  /** What the scripted tactics would have done. */
  readonly proposal: Action;
  /** How many were played; none if the choice was obvious. */
  readonly playouts: number;
}

/** How one race is run. */
interface Terms {
  readonly reach: number | Junctions;
  readonly rivals: number;
  /** What a rival must gain, in outlook, to overcome the tactics' doubt. */
  readonly doubt: number;
  /** The playouts before any action is dropped. */
  readonly patience: number;
}

/**
 * The shortest playouts rest most on the forecast, so the tactics' doubt weighs most against them. A judge can tell more
 * rivals apart, and by differences that only a rare throw shows.
 */
function termsFor(foresight: Foresight, budget: number): Terms {
  if (isJudge(foresight)) return { reach: new Junctions(), rivals: 12, doubt: 0.01, patience: 64 };
  const reach = Math.max(1, Math.round(Math.sqrt(budget / foresight.horizon.budget)));
  return { reach, rivals: RIVALS, doubt: reach > 1 ? 0.02 : 0.05, patience: 8 };
}

/** What else a rival must gain. `luck` is shared out over the playouts. */
const BURDEN = { luck: 0.3, delay: 0.02 };
/** Even a rival that the tactics like as well is doubted so much. */
const LEAST_DOUBT = 0.15;
/** An action is dropped once it trails the leader by so many standard errors. */
const ERRORS = 2;

/**
 * What comes out of the budget for a playout, and for each answer in it that no earlier one has worked out, in a battle of
 * up to so many units. A usual playout costs 1, and a long one or one in a larger battle more, so a budget bounds the time.
 */
const COST = { playout: 0.2, answer: 0.08, units: 20 };

interface Runner {
  readonly playouts: Playouts;
  readonly rival?: Rival;
}

function meritOf({ playouts: { outlooks, mean }, rival }: Runner, terms: Terms): number {
  if (!rival) return mean;
  const doubt = LEAST_DOUBT + rival.doubt;
  return mean - doubt * (terms.doubt + BURDEN.luck / outlooks.length) - BURDEN.delay * rival.delay;
}

/** The standard error of the gap between two runners, playout by playout. */
function errorBetween({ playouts: { outlooks } }: Runner, other: Runner): number {
  const gaps = outlooks.map((outlook, index) => outlook - item(other.playouts.outlooks, index));
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) * (gap - mean), 0)) / gaps.length;
}

/** Those still worth playing out, the best first. The field narrows as the budget runs out. */
function leadersOf(field: readonly Runner[], places: number, terms: Terms): Runner[] {
  const lead = (one: Runner, other: Runner) => meritOf(one, terms) - meritOf(other, terms);
  const ranked = field.toSorted((a, b) => lead(b, a)).slice(0, Math.max(2, places));
  const leader = item(ranked, 0);
  if (leader.playouts.outlooks.length < terms.patience) return ranked;
  const keepsUp = (one: Runner) => lead(leader, one) < ERRORS * errorBetween(one, leader);
  return ranked.filter((one) => one === leader || keepsUp(one));
}

/**
 * Races the scripted tactics' choice against its rivals, a playout each at a time, until one is left or the `budget`
 * of playouts is spent. Once `isHurried`, it answers with the one that leads.
 */
export function think(decision: Decision, seed: number, budget: number, isHurried?: () => boolean): Thought {
  const proposal = scripted(decision, seed);
  const terms = termsFor(decision.view.ruleset.tactics.foresight, budget);
  const entrants: Runner[] = [undefined, ...rivalsTo(proposal, decision, terms.rivals)].map((rival) => ({
    playouts: new Playouts(decision, rival?.action ?? proposal, seed, terms.reach),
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
    field = leadersOf(field, Math.ceil(entrants.length * (1 - spent / budget)), terms);
  }
  return verdict();
}
