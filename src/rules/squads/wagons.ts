import { firstOrLast } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { withdraw } from './losses.ts';
import type { Field, Steps } from './state.ts';
import { isWagon, type Piece } from './unit.ts';

/** Two wagons that have stood in one hex for the whole turn, of which one at least has lost points. */
const mayMerge = (one: Piece, other: Piece): boolean =>
  [one, other].every((wagon) => isPresent(wagon) && isWagon(wagon) && wagon.parked) &&
  one.at === other.at &&
  one.side === other.side &&
  one.pointsLost + other.pointsLost > 0;

/** The one that is kept is worth more, or else is loaded. */
function keptFirst(position: Field, wagons: Piece[]): Piece[] {
  const loadOf = (wagon: Piece) => passengersOf(position, wagon).length;
  return wagons.sort((a, b) => b.worth - a.worth || loadOf(b) - loadOf(a));
}

export const wagonSteps: Steps<'pairs' | 'merge'> = {
  pairs: {
    run(battle) {
      const wagons = keptFirst(battle.position, battle.position.units.filter(isWagon));
      battle.next(
        ...wagons.flatMap((kept, index) =>
          wagons
            .slice(index + 1)
            .filter((other) => mayMerge(kept, other))
            .map((other) => ({ kind: 'merge' as const, side: kept.side, unit: kept.id, other: other.id })),
        ),
      );
    },
  },

  merge: {
    actions: (view, { unit, other }) =>
      mayMerge(unitOf(view, unit), unitOf(view, other)) ? ['merge', 'keep'].map((verb) => ({ verb, unit })) : [],
    prompt: (_, { unit, other }) => ({ key: 'prompt.merge', unit, target: other }),
    answer(battle, { unit, other }, { verb }) {
      if (verb === 'keep') return;
      const wagon = unitOf(battle.position, unit);
      battle.log?.add({ type: 'action', key: 'act.merge', unit, target: other, at: wagon.at, origin: 'printed' });
      Object.assign(wagon, { pointsLost: 0, parked: false });
      withdraw(battle, unitOf(battle.position, other));
    },
    habit: firstOrLast,
  },
};
