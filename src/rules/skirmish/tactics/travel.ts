import type { Link } from '../../../board/board.ts';
import { crossingBetween, isMine } from '../ground.ts';
import type { Field } from '../state.ts';
import { hexesIn } from '../tables.ts';
import { gaitOf, type Model } from '../unit.ts';

/** A move here is all that a regular does in a turn, or a vehicle in one plain advance. */
export function travelCost(view: Field, unit: Model, { from, to }: Link): number {
  const { move, drive, values } = view.tables;
  const [crossing, gait] = [crossingBetween(view, from, to), gaitOf(unit)];
  const hexes = (distance = 0) => Math.max(1, hexesIn(distance));
  // A rider can get down and walk in.
  if (!crossing || (!crossing[gait] && gait !== 'horse')) return Infinity;
  const detour = Number(view.obstacles.some((one) => one.hex === to && isMine(one) && one.side === null));
  if (gait === 'wheels' || gait === 'tracks')
    return detour + 1 / hexes((crossing.road ? drive.cruise.road : drive.cruise.field)?.value);
  const rides = gait === 'horse' && crossing.horse;
  const rough = values.regular.value * (rides ? move.horse.value : 1);
  return detour + 1 / (move.moves.value * hexes(crossing.isClear ? move[rides ? 'mounted' : 'foot'].value : rough));
}
