import type { Action } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { markOf } from './captions.ts';
import { troopsIn } from './charge.ts';
import { victimsOf } from './fire.ts';
import { partyOf } from './march.ts';
import { type Field, foesIn, stackIn } from './state.ts';
import { isArmour, type Piece } from './unit.ts';

export const OUTCOMES = {
  'outcome.unhurt': 0,
  'outcome.slowed': 1,
  'outcome.broken': 2,
  'outcome.eliminated': 3,
  'outcome.rallied': 0,
  'outcome.stillBroken': 1,
};

/** The enemy comes first. */
export function atStake(view: Field, action: Action): Piece[] {
  if (action.unit === undefined) return [];
  const unit = unitOf(view, action.unit);
  const foes = foesIn(view, action.to ?? -1, unit.side);
  switch (action.verb) {
    case 'rally':
      return [unit];
    case 'fire':
    case 'catch':
    case 'open-fire': {
      const { target, at } = markOf(view, action) ?? {};
      if (!target || at === undefined) return [];
      return isArmour(target) ? [target, ...passengersOf(view, target)] : victimsOf(view, target, at);
    }
    case 'charge':
      return troopsIn(view, action.to ?? -1, unit.side);
    case 'advance':
      return foes.length > 0 ? [...foes, ...partyOf(view), ...stackIn(view, action.to ?? -1, unit.side)] : [];
    default:
      return [];
  }
}

export function outcome(_: Field, unit: Piece, { verb }: Action, before: Piece): string {
  if (!isPresent(unit)) return 'outcome.eliminated';
  if (verb === 'rally') return unit.broken ? 'outcome.stillBroken' : 'outcome.rallied';
  if (unit.broken && !before.broken) return 'outcome.broken';
  return unit.pointsLost > before.pointsLost ? 'outcome.slowed' : 'outcome.unhurt';
}
