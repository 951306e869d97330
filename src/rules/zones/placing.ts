import type { Space } from '../../board/board.ts';
import { unitsIn } from '../../engine/position.ts';
import { hasRoom } from './ground.ts';
import { type Group, has, isPassenger, isVehicle } from './group.ts';
import type { ZonePosition } from './state.ts';
import { carrierOf } from './transport.ts';

/** Why a group cannot stand in a zone. It holds throughout play, as well as for a scenario's set-up. */
export function objectionTo(position: ZonePosition, group: Group, zone: Space): string | null {
  const { board, tables } = position;
  const terrain = board.terrain(zone);
  const others = unitsIn(position, zone).filter(({ id }) => id !== group.id);
  if (isPassenger(group)) {
    const carrier = carrierOf(position, group);
    if (!carrier || !has(carrier, 'transport') || carrier.side !== group.side) {
      return `"${group.carrier}" must be a transport of the same side, listed before its passenger.`;
    }
    if (carrier.hidden) return 'A hidden transport cannot carry anyone.';
    if (carrier.at !== zone) return 'A passenger must be in the same zone as its transport.';
    return others.some((other) => other.carrier === group.carrier) ? 'A transport carries only one group.' : null;
  }
  if (!board.hasRoad(zone)) {
    if (tables.terrain[terrain].difficulty.value === 'impassable') return `Nobody can stand in ${terrain}.`;
    if (isVehicle(group) && (terrain === 'building' || terrain === 'bunker')) {
      return `A vehicle cannot be in a ${terrain} with no road.`;
    }
  }
  if (others.some(({ side }) => side !== group.side))
    return 'The enemy is in this zone, and a zone holds one side only.';
  if (hasRoom(position, group, zone)) return null;
  return `This zone is full: it holds ${tables.stacking.groups.value} groups besides characters.`;
}
