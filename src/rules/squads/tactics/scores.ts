import type { Action } from '../../../engine/actions.ts';
import { spread } from '../../../engine/dice/branches.ts';
import { unitOf } from '../../../engine/position.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { keptScores } from '../../../engine/toolbox/scoring.ts';
import { RALLIES, rallyRoll } from '../rally.ts';
import type { Squads, SquadsStep } from '../state.ts';
import { allowanceOf, type Piece } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import { ofMoves, ofRout } from './drill.ts';
import { ofFiring, ofIntercept } from './shots.ts';
import { mightOf } from './worth.ts';

/** A try that can hardly succeed is not worth the risk, and nor is one that comes too late. */
function worthOfRally(mind: Appraisal, unit: Piece): number {
  const chances = spread(rallyRoll(mind.view, unit));
  const p = (name: (typeof RALLIES)[number]) => chances.find(({ outcome }) => RALLIES[outcome] === name)?.p ?? 0;
  return 0.6 * p('rallied') * mightOf(mind.view.tables, unit) - p('eliminated') * mind.priceOf(unit);
}

/** A wagon is given up only if neither would get where it is bound, or if it earns nothing there. */
function worthOfMerging(mind: Appraisal, kept: Piece, other: Piece): number {
  const { view, turnsLeft } = mind;
  const arrives = (wagon: Piece) =>
    mind.intentOf(wagon).remaining(wagon.at) * view.tables.allowance.wagon.value <
    allowanceOf(view.tables, wagon) * turnsLeft;
  const earns = other.worth > 0 && exitsFor(view, other).length > 0;
  return (earns ? !arrives(kept) && !arrives(other) : kept.pointsLost > 0) ? 1 : -1;
}

function weigh(mind: Appraisal, step: SquadsStep, actions: readonly Action[]): number[] {
  const { view } = mind;
  switch (step.kind) {
    case 'firing':
      return ofFiring(mind, step, actions);
    case 'intercept':
      return ofIntercept(mind, step, actions);
    case 'moves':
      return ofMoves(mind, step, actions);
    case 'rout':
      return ofRout(mind, unitOf(view, step.unit), actions);
    case 'rally':
      return [worthOfRally(mind, unitOf(view, step.unit)), 0];
    case 'merge':
      return [worthOfMerging(mind, unitOf(view, step.unit), unitOf(view, step.other)), 0];
    default:
      return actions.map(() => 0);
  }
}

export const scores = keptScores<Squads>((view, { side, step, actions }, intentOf) =>
  weigh(new Appraisal(view, side, intentOf), step as SquadsStep, actions),
);
