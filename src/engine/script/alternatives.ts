import type { Side } from '../../board/basics.ts';
import { stir } from '../dice/chance.ts';
import type { Position } from '../position.ts';
import type { Alternative, Recruit } from './script.ts';

/** The weight of the set-up that a side's own list of units describes. */
const MAIN_WEIGHT = 1;

/** The alternative that the lot gave a side, or null for its main set-up. A view cannot tell. */
export function alternativeOf({ script, lot }: Position, side: Side): Alternative | null {
  const alternatives = script.alternatives[side];
  const total = alternatives.reduce((sum, { weight }) => sum + weight, MAIN_WEIGHT);
  // Conditions draw by the turn, so those of turn 0 are free.
  let ticket = stir(lot, 0, side) % total;
  for (const alternative of alternatives) {
    ticket -= alternative.weight;
    if (ticket < 0) return alternative;
  }
  return null;
}

export const asChangedBy = (alternative: Alternative | null, recruit: Recruit): Recruit =>
  alternative?.recruits.find(({ key }) => key === recruit.key) ?? recruit;
