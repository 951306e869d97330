import { item, lowest } from '../board/basics.ts';
import { Census } from './census.ts';
import type { Rival } from './rivals.ts';
import { LEAST_DOUBT, type Trial, type Verdict } from './trial.ts';

/** What a rival must gain, in outlook, for the tactics' doubt and for each move that it loses. */
const BURDEN = { doubt: 0.03, delay: 0.01 };
/** How far one way's outlook is taken to lie from that of the ways that it stands for. */
const ERROR = 0.15;
/** No playout is spent on a finer grain. */
const NEGLIGIBLE = 0.001;

interface Weighed {
  readonly census: Census;
  readonly rival?: Rival;
}

/** What an action is worth, less a rival's burden, were its outlook out by so many standard errors. */
function worthOf({ census: { tally }, rival }: Weighed, errors: number): number {
  if (!tally) return errors * Infinity;
  const burden = rival ? (LEAST_DOUBT + rival.doubt) * BURDEN.doubt + BURDEN.delay * rival.delay : 0;
  return tally.outlook - burden + errors * ERROR * Math.sqrt(tally.doubt);
}

/** Works on the coarsest census of any action that could yet be the best. */
export function weigh({ decision, seed, depth, pays, ...trial }: Trial): Verdict {
  const entrants = trial.entrants.map(
    ({ action, rival }): Weighed => ({ census: new Census(decision, action, seed, depth), rival }),
  );
  const grainOf = ({ census }: Weighed) => census.grain;
  let playouts = 0;
  for (; ; playouts++) {
    const floor = Math.max(...entrants.map((one) => worthOf(one, -2)));
    const field = entrants.filter((one) => worthOf(one, 2) >= floor);
    const next = field.length > 1 && lowest(field, (one) => -grainOf(one));
    if (!next || grainOf(next) < NEGLIGIBLE || !pays('playout') || !next.census.play(() => pays('answer'))) break;
  }
  const best = lowest(entrants, (one) => -worthOf(one, one.rival ? -0.5 : 0.5));
  return { action: (best ?? item(entrants, 0)).census.action, playouts };
}
