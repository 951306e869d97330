import type { Action } from '../../../engine/actions.ts';
import { unitOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { keptScores } from '../../../engine/toolbox/scoring.ts';
import { goOf, type Skirmish, type SkirmishStep } from '../state.ts';
import { isVehicle, type Model } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import { Footwork, NEVER } from './footwork.ts';
import { Marksman } from './marksman.ts';
import { Motoring } from './motoring.ts';
import { ofReactions, ofSpray } from './shots.ts';

/** Those with the best shot go first. One who is on watch can afford to wait, and a passenger waits for his vehicle. */
function urgencyOf(mind: Appraisal, unit: Model): number {
  if (isPassenger(unit)) return -0.1;
  const { board } = mind.view;
  const shot = new Marksman(mind, unit).now(unit.at, 3, false);
  const gap = Math.min(20, ...mind.enemies.map(({ at }) => board.distance(at, unit.at)));
  return shot + 0.1 / (1 + gap) - (unit.watching ? 0.04 : 0);
}

/** Once a unit is in hand, it is the one that acts. */
function ofActions(mind: Appraisal, unit: Model, actions: readonly Action[]): number[] {
  const go = goOf(mind.view, unit);
  const judge = isVehicle(unit) ? new Motoring(mind, unit, go) : new Footwork(mind, unit, go, actions);
  return actions.map((action) =>
    action.verb === 'select' || action.verb === 'put-down' ? 2 * NEVER : judge.score(action),
  );
}

function weigh(mind: Appraisal, step: SkirmishStep, actions: readonly Action[]): number[] {
  const { view } = mind;
  if (step.kind === 'react') return ofReactions(mind, unitOf(view, step.target), actions);
  if (step.kind === 'spray') return ofSpray(mind, step, actions);
  const held = actions.find(({ verb }) => verb !== 'select')?.unit;
  if (held !== undefined) return ofActions(mind, unitOf(view, held), actions);
  return actions.map(({ unit }) => (unit === undefined ? NEVER : urgencyOf(mind, unitOf(view, unit))));
}

export const scores = keptScores<Skirmish>((view, { side, step, actions }, intentOf) =>
  weigh(new Appraisal(view, side, intentOf), step as SkirmishStep, actions),
);
