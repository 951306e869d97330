import { termsOf, throwerOf } from '../../engine/battle.ts';
import type { DiceWanted, Die, Roll } from '../../engine/dice/dice.ts';
import { type Audience, knows, type Terms } from '../../engine/events.ts';
import type { Match } from '../match.ts';

/** A roll that waits for its dice. */
export interface Throw extends Terms, Pick<Roll, 'key' | 'unit' | 'side'> {
  /** How many are wanted. */
  count: number;
  /** The faces of each, and what they score. */
  marked: Omit<Die, 'id'>;
}

export function throwOf({ roll, missing }: DiceWanted): Throw {
  const { faces, values } = roll.die;
  const terms = termsOf(roll.blind ? { ...roll, needs: undefined } : roll);
  return { key: roll.key, ...throwerOf(roll), ...terms, count: missing, marked: { faces, values } };
}

/** The throw that a match waits for, unless it is a hidden unit's and so a secret from the viewer. */
export function throwSeenBy({ wanted, position }: Match, viewer: Audience): Throw | null {
  const thrower = position.units[wanted?.roll.unit ?? -1];
  return wanted && knows(viewer, thrower?.hidden ? thrower.side : undefined) ? throwOf(wanted) : null;
}
