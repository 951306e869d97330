import type { Allowance, Presenter } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { idsOf, stepInHand } from '../../engine/position.ts';
import { caption, formationIn } from './captions.ts';
import { groundCard, unitCard } from './cards.ts';
import { charts } from './charts.ts';
import { counter, marks, samples } from './counters.ts';
import { heldIn } from './manoeuvre.ts';
import { atStake, OUTCOMES, outcome } from './outcomes.ts';
import { outlookOf } from './outlook.ts';
import type { Cohesion, Field } from './state.ts';
import { motives } from './tactics/reasons.ts';

/** A formation has the points of its slowest unit. */
function allowance(view: Field): Allowance | null {
  const step = stepInHand(view);
  const held = step?.kind === 'manoeuvre' && heldIn(view, step);
  if (!held) return null;
  const alone = { members: [held], marchers: [held], guide: held };
  const { members, marchers, guide = held } = step.whole ? formationIn(view, held) : alone;
  const left = marchers.length > 0 ? Math.min(...marchers.map(({ points }) => points)) : 0;
  const company = idsOf(members).filter((id) => id !== guide.id);
  return { unit: guide.id, label: { key: 'points', values: { left } }, left, company };
}

const phase = ({ state: { phase, active, stance } }: Field): Phrase =>
  active === null ? { key: `phase.${phase}` } : { key: 'phase.acting', unit: active, values: { stance } };

export const presenter: Presenter<Cohesion> = {
  counter,
  samples,
  charts,
  marks,
  phase,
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
