import type { Allowance, Presenter } from '../../engine/contracts/presenter.ts';
import { idsOf, stepInHand } from '../../engine/position.ts';
import { caption } from './captions.ts';
import { groundCard, unitCard } from './cards.ts';
import { charts } from './charts.ts';
import { counter, marks, samples } from './counters.ts';
import { partyOf } from './march.ts';
import { pointsOf } from './mover.ts';
import { atStake, OUTCOMES, outcome } from './outcomes.ts';
import { outlookOf } from './outlook.ts';
import { type Field, PHASES, type Squads } from './state.ts';
import { motives } from './tactics/reasons.ts';

/** A party has the points of its slowest unit. While the enemy picks who fires on it, his group is the company. */
function allowance(view: Field): Allowance | null {
  const party = partyOf(view);
  const step = stepInHand(view);
  if (!party[0] || (step?.kind === 'moves' && step.advance)) return null;
  const left = pointsOf(view, party);
  const company = step?.kind === 'intercept' ? undefined : idsOf(party);
  return { unit: party[0].id, label: { key: 'points', values: { left } }, left, company };
}

export const presenter: Presenter<Squads> = {
  counter,
  samples,
  charts,
  marks,
  phase: ({ state }) => ({ key: `phase.${state.phase}`, side: state.side }),
  phases: PHASES.map((phase) => `phase.${phase}`),
  unitCard,
  groundCard,
  allowance,
  caption,
  outlook: outlookOf,
  atStake,
  motives,
  outcomes: OUTCOMES,
  outcome,
};
