import type { Link } from '../../../board/board.ts';
import { crossingBetween } from '../ground.ts';
import type { Field } from '../state.ts';
import { type Gait, gaitOf, type Piece } from '../unit.ts';

/** A gun goes where a wagon can. */
export const gait = (unit: Piece): Gait => (unit.type === 'gun' ? 'wagon' : gaitOf(unit));

/** The points of a whole move. Men on foot advance a hex as well. */
export const strideOf = ({ tables: { allowance } }: Field, way: Gait): number =>
  way === 'foot' ? allowance.foot.value + 1 : allowance[way].value;

export function travelCost(view: Field, unit: Piece, { from, to }: Link): number {
  const [crossing, way] = [crossingBetween(view, from, to), gait(unit)];
  if (!crossing) return Infinity;
  if (way === 'wagon' && crossing.bogs) return Math.max(1, crossing.wagon / strideOf(view, way));
  // Riders can get down and walk in.
  if (way === 'horse' && crossing.horse === Infinity) return crossing.foot / strideOf(view, 'foot');
  return crossing[way] / strideOf(view, way);
}
