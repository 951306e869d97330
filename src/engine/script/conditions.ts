import { stir } from '../dice/chance.ts';
import { distanceToEnemy, isPresent, type Position, type Unit } from '../position.ts';
import type { Condition, Selection } from './script.ts';

export const isSelected = (unit: Pick<Unit, 'side' | 'key'>, { side, keys }: Selection): boolean =>
  (side === null || unit.side === side) && (keys === null || keys.includes(unit.key));

/**
 * Whether a condition holds. A trigger sees the truth. The plan of a unit, `self`, sees what that unit's side does:
 * an enemy marker is an enemy, of no known name or state.
 */
export function holds(position: Position, condition: Condition, self: Unit | null): boolean {
  const count = (who: Selection | null, test: (unit: Unit) => boolean) =>
    chosen(position, who, self).filter(test).length;
  switch (condition.is) {
    case 'turn':
      return position.turn >= condition.from;
    case 'present':
      return count(condition.who, (unit) => isPresent(unit) && condition.spaces.includes(unit.at)) >= condition.count;
    case 'lost':
    case 'exited':
      return count(condition.who, (unit) => unit.fate === condition.is) >= condition.count;
    case 'shaken': {
      const shaken = (unit: Unit) => isPresent(unit) && !isUnknownTo(self, unit) && position.ruleset.isShaken(unit);
      return count(condition.who, shaken) >= condition.count;
    }
    case 'near': {
      const near = (unit: Unit) => isPresent(unit) && distanceToEnemy(position, unit.side, unit.at) <= condition.within;
      return count(condition.who, near) > 0;
    }
    case 'held':
      return position.holders[condition.objective] === condition.side;
    case 'fired':
      return position.fired.includes(condition.trigger);
    case 'chance':
      return stir(position.lot, position.turn, condition.lot) % 100 < condition.percent;
    case 'all':
      return condition.of.every((part) => holds(position, part, self));
    case 'any':
      return condition.of.some((part) => holds(position, part, self));
    case 'not':
      return !holds(position, condition.of, self);
  }
}

const isUnknownTo = (self: Unit | null, unit: Unit) => self !== null && unit.hidden && unit.side !== self.side;

function chosen({ units }: Position, who: Selection | null, self: Unit | null): Unit[] {
  if (!who) return self ? [self] : [];
  return units.filter((unit) =>
    isUnknownTo(self, unit) ? who.keys === null && isSelected(unit, who) : !unit.dummy && isSelected(unit, who),
  );
}
