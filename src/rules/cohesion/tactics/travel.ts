import type { Link } from '../../../board/board.ts';
import { crossingBetween } from '../ground.ts';
import type { Field } from '../state.ts';
import { isStaff, type Piece } from '../unit.ts';

const usesRoads = (unit: Piece) => unit.column || isStaff(unit);

/** The ground costs every arm the same, so routes are counted in the moves of infantry. */
export const strideOf = ({ tables }: Field): number => tables.allowance.infantry.value;

export const gait = (unit: Piece): number => Number(usesRoads(unit));

export function travelCost(view: Field, unit: Piece, { from, to }: Link): number {
  const crossing = crossingBetween(view, from, to);
  if (!crossing) return Infinity;
  return (crossing.road && usesRoads(unit) ? 1 / view.tables.move.road.value : crossing.cost) / strideOf(view);
}
