import type { Space } from '../../board/board.ts';
import { headway, offsetOf } from '../../board/facing.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { hasToItsFront, zoneOf } from './sight.ts';
import { type Field, stackIn } from './state.ts';
import type { Piece } from './unit.ts';

// A flank is not to be had by walking round an enemy who is watching, unless somebody else holds his attention.

/** The hex is forward of the line of its flanks. */
export const watches = (position: Field, unit: Piece, space: Space): boolean =>
  headway(offsetOf(position.board.grid, unit.at, space), facingOf(position, unit)) > 0;

/** An enemy stands in its zone, other than those that are about to leave it. */
const isPinned = (position: Field, unit: Piece, leaving: readonly Piece[]) =>
  zoneOf(position, unit).some((hex) =>
    stackIn(position, hex).some((other) => other.side !== unit.side && !leaving.some(({ id }) => id === other.id)),
  );

/** The defenders of the hex `at` that turn to face some attackers, as these arrive beside it in the hex `from`. */
export function meetersOf(position: Field, attackers: readonly Piece[], from: Space, at: Space): Piece[] {
  const defenders = stackIn(position, at);
  if (defenders.some((unit) => hasToItsFront(position, unit, from))) return [];
  const isSeenBy = (unit: Piece) => (attacker: Piece) =>
    attacker.side !== unit.side && watches(position, unit, attacker.mark?.from ?? attacker.at);
  return defenders.filter(
    (unit) => !unit.column && attackers.some(isSeenBy(unit)) && !isPinned(position, unit, attackers),
  );
}

/** The same, foreseen: nobody turns for attackers that are there already. */
export const wouldMeet = (position: Field, attackers: readonly Piece[], from: Space, at: Space): Piece[] =>
  attackers.some((unit) => unit.at !== from) ? meetersOf(position, attackers, from, at) : [];
