import type { Action } from '../../../engine/actions.ts';
import { distanceToEnemy, unitOf } from '../../../engine/position.ts';
import { carrierOf } from '../../../engine/toolbox/passengers.ts';
import { towedHoldOf } from '../arms.ts';
import { isStranded } from '../driver.ts';
import { sees } from '../sight.ts';
import type { Model } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import type { Stance } from './stance.ts';

// When to ride and when to walk.

/** With the enemy within so many hexes, or in sight within twice that, a man would rather be on his feet. */
const NEAR = 6;
const WORTH = 0.5;
/** Of a vehicle's move. A man can run as far as that. */
const WORTH_RIDING = 0.3;

/** Whether a vehicle will take him nearer to his goal. */
function isBound(mind: Appraisal, vehicle: Model, unit: Model, { intent }: Stance): boolean {
  const { remaining, posture } = mind.intentOf(vehicle);
  if (isStranded(vehicle)) return false;
  if (posture === 'exit' && intent.posture === 'exit') return true;
  const walk = intent.remaining(vehicle.at);
  const isFar = walk > (towedHoldOf(unit) ? 0.15 : 0.7);
  const isClose = ({ at }: Model) =>
    mind.view.board.distance(at, vehicle.at) <= NEAR * (sees(mind.view, at, vehicle.at) ? 2 : 1);
  return isFar && remaining(vehicle.at) > (towedHoldOf(unit) ? 0.1 : WORTH_RIDING) && !mind.enemies.some(isClose);
}

/** What a passenger gains by staying aboard, which may be less than nothing. */
export function ridingGain(mind: Appraisal, unit: Model, stance: Stance): number {
  const vehicle = carrierOf(mind.view, unit);
  return vehicle && isBound(mind, vehicle, unit, stance) ? 2 * WORTH : -WORTH;
}

/** For getting on or off a horse, or into a vehicle. */
export function boardingGain(mind: Appraisal, unit: Model, stance: Stance, { verb, target }: Action): number {
  const march = stance.intent.remaining(unit.at);
  const isNear = distanceToEnemy(mind.view, unit.side, unit.at) <= NEAR;
  if (verb === 'mount') return march > 1.5 && !isNear ? WORTH : 0;
  if (verb === 'dismount')
    return march < 0.3 && stance.intent.posture !== 'exit' && unit.blade !== 'sword' ? WORTH / 4 : 0;
  const vehicle = unitOf(mind.view, target);
  const isWorthIt = towedHoldOf(unit) || march > 2;
  return isWorthIt && isBound(mind, vehicle, unit, stance) ? 2 * WORTH : 0;
}
