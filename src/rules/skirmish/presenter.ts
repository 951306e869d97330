import type { Allowance, Presenter } from '../../engine/contracts/presenter.ts';
import { stepInHand } from '../../engine/position.ts';
import { isFaceDown } from '../../engine/view.ts';
import { caption } from './captions.ts';
import { groundCard, unitCard } from './cards.ts';
import { charts } from './charts.ts';
import { counter, marks, samples } from './counters.ts';
import { atStake, OUTCOMES, outcome } from './outcomes.ts';
import { outlookOf } from './outlook.ts';
import { type Field, goOf, type Skirmish } from './state.ts';
import { motives } from './tactics/reasons.ts';

function allowance(view: Field): Allowance | null {
  const step = stepInHand(view);
  const unit = view.units[view.state.go?.unit ?? (step?.kind === 'pick' ? step.unit : null) ?? -1];
  if (!unit) return null;
  const left = isFaceDown(unit) ? null : goOf(view, unit).points;
  return { unit: unit.id, label: { key: 'points', values: { left: left ?? 2 } }, left };
}

export const presenter: Presenter<Skirmish> = {
  counter,
  samples,
  charts,
  marks,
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
