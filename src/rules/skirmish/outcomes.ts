import type { Action } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { weaponOf } from './arms.ts';
import { caughtBy } from './blasts.ts';
import { shotBy } from './captions.ts';
import type { Field } from './state.ts';
import { isVehicle, type Model } from './unit.ts';

export const OUTCOMES = {
  'outcome.unhurt': 0,
  'outcome.down': 1,
  'outcome.stunned': 1,
  'outcome.wounded': 2,
  'outcome.out': 3,
  'outcome.damaged': 2,
  'outcome.destroyed': 3,
  'outcome.unseen': 0,
  'outcome.spotted': 2,
};

/** No more than so many in a blast have their odds worked out, the nearest first; and every friend. */
const MOST_AT_STAKE = 5;

/** The target comes first. */
export function atStake(view: Field, action: Action): Model[] {
  if (action.unit === undefined) return [];
  const unit = unitOf(view, action.unit);
  if (action.verb === 'spot') return [unitOf(view, action.target)];
  if (action.verb === 'strike') return [unitOf(view, action.target), unit];
  const shot = shotBy(view, action);
  const weapon = shot && weaponOf(unit, shot.using);
  if (!shot || !weapon) return [];
  return caughtBy(view, unit, weapon, shot.at).filter(({ side }, rank) => rank < MOST_AT_STAKE || side === unit.side);
}

const harmsOf = ({ damage, dents, turret, dazed, weapon, second }: Model) =>
  [damage.length, dents, turret, dazed.length, weapon, second].join();

/** The worst that has befallen it. */
export function outcome(_: Field, unit: Model, { verb }: Action, before: Model): string {
  if (verb === 'spot') return unit.hidden ? 'outcome.unseen' : 'outcome.spotted';
  if (isVehicle(unit))
    return !isPresent(unit)
      ? 'outcome.destroyed'
      : harmsOf(unit) === harmsOf(before)
        ? 'outcome.unhurt'
        : 'outcome.damaged';
  if (!isPresent(unit)) return 'outcome.out';
  if (unit.wounded && !before.wounded) return 'outcome.wounded';
  if (unit.stunned && !before.stunned) return 'outcome.stunned';
  return unit.posture === 'prone' && before.posture !== 'prone' ? 'outcome.down' : 'outcome.unhurt';
}
