import { bySide } from '../../../board/basics.ts';
import type { Action } from '../../../engine/actions.ts';
import type { Condition, Foresight } from '../../../engine/contracts/tactics.ts';
import { isPresent } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { beyondDoubt, doubtsByWorth } from '../../../engine/toolbox/scoring.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { firearmIn, conditionOf as stateOf } from '../arms.ts';
import { isStranded } from '../driver.ts';
import { spotOf } from '../ground.ts';
import { lossesToSpare } from '../morale.ts';
import type { Field, Skirmish } from '../state.ts';
import { COVERS } from '../tables.ts';
import { isYetToAct } from '../turn.ts';
import { isVehicle, type Model } from '../unit.ts';
import { Appraisal } from './appraisal.ts';
import networks from './networks.json' with { type: 'json' };
import { Perils } from './perils.ts';
import { scores } from './scores.ts';
import { mightOf } from './worth.ts';

/** An action that is worth this many riflemen less than the best is out of the question. */
const HOPELESS = 0.5;
/** Two moves that end nearer together than this are too alike for both to be tried. */
const APART = 3;

function isLike({ board }: Field, one: Action, other: Action): boolean {
  if (one.verb !== other.verb || one.unit !== other.unit || one.target !== other.target) return false;
  return one.to === undefined || other.to === undefined || board.distance(one.to, other.to) < APART;
}

/** By the tactics' own scores. The order of activations, and all that is done out of turn, are left to them. */
const doubts: Foresight<Skirmish>['doubts'] = (view, decision, intentOf) => {
  const { actions, step } = decision;
  if ((step.kind !== 'pick' && step.kind !== 'act') || actions[0]?.verb === 'select') return beyondDoubt(actions);
  const worths = scores(view, decision, intentOf);
  return doubtsByWorth(actions, worths, HOPELESS, (one, other) => isLike(view, one, other));
};

/** A side that is near to withdrawing counts for less, by the losses that it could still bear. */
const STEADINESS = [0.35, 0.7, 0.9];
const steadinessOf = ({ view, side, turnsLeft }: Appraisal): number =>
  turnsLeft === 0 ? 1 : (STEADINESS[Math.max(0, lossesToSpare(view, side))] ?? 1);

function conditionOf(mind: Appraisal, unit: Model): Condition {
  const { view, turnsLeft } = mind;
  const isLoaded = !firearmIn(unit, 'weapon') || stateOf(unit, 'weapon') === 'ready';
  const fitness = (unit.stunned || unit.shaken ? 0.7 : 1) * (isLoaded ? 1 : 0.92) * (unit.watching ? 1.04 : 1);
  const pace = isVehicle(unit) ? Number(!isStranded(unit)) : unit.posture === 'prone' ? 0.9 : unit.wounded ? 0.75 : 1;
  return {
    might: mightOf(view.tables, unit) * fitness * steadinessOf(mind),
    damage: isVehicle(unit) ? Math.min(1, (unit.damage.length + unit.dents) / 5) : unit.wounded ? 0.5 : 0,
    ready: isYetToAct(unit),
    moves: Math.max(0, turnsLeft + Number(!unit.activated) - Number(unit.stunned || unit.shaken)) * pace,
    shelter: unit.hidden ? 1 : COVERS.indexOf(spotOf(view, unit.at)?.cover ?? 'none') / COVERS.length,
    danger: isPassenger(unit) ? 0 : new Perils(mind, unit).in(unit.at, unit.hidden),
  };
}

export const foresight: Foresight<Skirmish> = {
  doubts,
  horizon: { kind: 'settle', budget: 600 },
  /** A marker is taken for a rifleman on watch. */
  imagine(guess) {
    for (const unit of guess.units)
      if (isFaceDown(unit)) Object.assign(unit, { key: ` ${unit.id}`, worth: 1, watching: isPresent(unit) });
  },
  conditionsIn(position) {
    const minds = bySide((side) => new Appraisal(position, side));
    return (unit) => conditionOf(minds[unit.side], unit);
  },
  range: 8,
  networks,
};
