import type { Allowance, Presenter } from '../../engine/contracts/presenter.ts';
import { stepInHand, unitOf } from '../../engine/position.ts';
import { brigadeIn, caption } from './captions.ts';
import { counter, groundCard, marks, samples, unitCard } from './cards.ts';
import { charts } from './charts.ts';
import { atStake, OUTCOMES, outcome } from './outcomes.ts';
import { outlookOf } from './outlook.ts';
import type { Battalions, Field } from './state.ts';
import { motives } from './tactics/reasons.ts';

/** A brigade has the paces of its slowest marcher; one that cannot march, those of its quickest unit. */
function allowance(view: Field): Allowance | null {
  const step = stepInHand(view);
  if (step?.kind !== 'manoeuvre' || step.unit === null) return null;
  const held = unitOf(view, step.unit);
  const brigade = step.whole ? brigadeIn(view, held) : null;
  const units = brigade ? (brigade.guide ? brigade.marchers : brigade.members) : [held];
  const paces = units.map((unit) => unit.paces);
  const left = brigade?.guide ? Math.min(...paces) : Math.max(...paces);
  const { id } = brigade?.guide ?? held;
  return {
    unit: id,
    label: { key: 'paces', values: { left } },
    left,
    company: units.flatMap((unit) => (unit.id === id ? [] : unit.id)),
  };
}

export const presenter: Presenter<Battalions> = {
  counter,
  samples,
  charts,
  marks,
  phase: ({ state }) => ({ key: `phase.${state.phase}` }),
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
