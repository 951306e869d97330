import type { Action } from '../../../engine/actions.ts';
import { unitOf } from '../../../engine/position.ts';
import { keptScores, only } from '../../../engine/toolbox/scoring.ts';
import { heldIn, type Manoeuvre } from '../manoeuvre.ts';
import { type Opening, openingMeant, openingsIn } from '../marking.ts';
import type { Cohesion, CohesionStep } from '../state.ts';
import { levelOf } from '../unit.ts';
import { worthOfActivating } from './activating.ts';
import { Appraisal } from './appraisal.ts';
import { worthOfOpening } from './attacks.ts';
import { nextOf, urgentFor, worthsFor } from './drill.ts';
import { worthsOfReactions, worthsOfRetreats } from './reacting.ts';

/** Each unit is taken in hand once, and has done when it has moved or halted. */
function ofManoeuvre(mind: Appraisal, step: Manoeuvre, actions: readonly Action[]): number[] {
  const { view } = mind;
  const held = step.whole ? undefined : heldIn(view, step);
  const urgent = held && urgentFor(mind, held, actions);
  if (urgent) return only(actions, urgent);
  const worths = held && !held.moved ? worthsFor(mind, held, actions) : [];
  if (step.alone && worths.length > 0) return worths.with(0, 0);
  if (worths.some(Number.isFinite)) return worths;
  const picks = actions.filter(({ verb, unit }) => verb === 'select' && !unitOf(view, unit).moved);
  const next =
    worths.length > 0
      ? undefined
      : nextOf(
          mind,
          picks.map(({ unit }) => unitOf(view, unit)),
        );
  return only(
    actions,
    picks.find(({ unit }) => unit === next?.id),
  );
}

/** Of the actions that say the same thing of other units in the same hexes, only the first is weighed. */
function ofMarking(mind: Appraisal, actions: readonly Action[]): number[] {
  const openings = openingsIn(mind.view, mind.side);
  const weighed = new Set<Opening>();
  return actions.map((action) => {
    if (action.verb === 'go-on') return 0;
    const opening = openingMeant(mind.view, openings, action);
    return opening && !weighed.has(opening) && weighed.add(opening) ? worthOfOpening(mind, opening) : -Infinity;
  });
}

function weigh(mind: Appraisal, step: CohesionStep, actions: readonly Action[]): number[] {
  const { view } = mind;
  switch (step.kind) {
    case 'choose':
      return actions.map(({ unit }) => (unit === undefined ? 0 : worthOfActivating(mind, unitOf(view, unit))));
    case 'marking':
      return ofMarking(mind, actions);
    case 'manoeuvre':
      return ofManoeuvre(mind, step, actions);
    case 'react':
    case 'evade':
      return worthsOfReactions(mind, unitOf(view, step.unit), step.at, actions);
    case 'retreat':
      return worthsOfRetreats(mind, unitOf(view, step.unit), actions);
    case 'mend':
      // Exhaustion weighs on a check as two levels do, but only a level can bring a rout nearer.
      return only(actions, actions[levelOf(unitOf(view, step.unit)) > 1 ? 0 : 1]);
    default:
      return only(actions);
  }
}

export const scores = keptScores<Cohesion>((view, { side, step, actions }, intentOf) =>
  weigh(new Appraisal(view, side, intentOf), step as CohesionStep, actions),
);
