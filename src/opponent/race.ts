import { item } from '../board/basics.ts';
import { Playouts } from './playouts.ts';
import type { Rival } from './rivals.ts';
import { LEAST_DOUBT, type Trial, type Verdict } from './trial.ts';

/**
 * What a rival must gain, in outlook, to be preferred. The tactics' doubt weighs more against the shortest playouts,
 * which rest most on the forecast. `luck` is shared out over the playouts.
 */
const BURDEN = { doubt: { short: 0.05, long: 0.02 }, luck: 0.3, delay: 0.02 };
/** After so many playouts, an action is dropped once it trails the leader by so many standard errors. */
const DROPPING = { after: 8, errors: 2 };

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

/** A sampled playout for each entrant at a time, until one is left. */
export function race({ decision, entrants, seed, depth, pays, left }: Trial): Verdict {
  let field: Runner[] = entrants.map(({ action, rival }) => ({
    playouts: new Playouts(decision, action, seed, depth),
    rival,
  }));
  let playouts = 0;
  const verdict = () => ({ action: item(field, 0).playouts.action, playouts });
  while (field.length > 1) {
    for (const runner of field) {
      if (!pays('playout') || !runner.playouts.play(() => pays('answer'))) return verdict();
      playouts++;
    }
    field = leadersOf(field, Math.ceil(entrants.length * left()));
  }
  return verdict();
}
