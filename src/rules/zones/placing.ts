import type { Space } from '../../board/board.ts';
import { type Remark, remark, terrainCalled } from '../../board/problems.ts';
import { unitsIn } from '../../engine/position.ts';
import { carrierOf, isPassenger } from '../../engine/toolbox/passengers.ts';
import { hasRoom } from './ground.ts';
import { type Group, has, isVehicle } from './group.ts';
import type { ZonePosition } from './state.ts';

/** Why a group cannot stand in a zone. It holds throughout play, as well as for a scenario's set-up. */
export function objectionTo(position: ZonePosition, group: Group, zone: Space): Remark | null {
  const { board, tables } = position;
  const terrain = board.terrain(zone);
  const others = unitsIn(position, zone).filter(({ id }) => id !== group.id);
  if (isPassenger(group)) {
    const carrier = carrierOf(position, group);
    if (!carrier || !has(carrier, 'transport') || carrier.side !== group.side) {
      return remark('flaw.carrier', { carrier: String(group.carrier) });
    }
    if (carrier.hidden) return remark('flaw.carrierHidden');
    if (carrier.at !== zone) return remark('flaw.carrierAway');
    return others.some((other) => other.carrier === group.carrier) ? remark('flaw.carrierFull') : null;
  }
  if (others.some(({ side }) => side !== group.side)) return remark('flaw.enemyZone');
  if (!board.hasRoad(zone)) {
    if (tables.terrain[terrain].difficulty.value === 'impassable')
      return remark('flaw.impassable', { terrain: terrainCalled(terrain) });
    if (isVehicle(group) && (terrain === 'building' || terrain === 'bunker')) {
      return remark('flaw.noRoad', { terrain: terrainCalled(terrain) });
    }
  }
  if (hasRoom(position, group, zone)) return null;
  return remark('flaw.fullZone', { groups: tables.stacking.groups.value });
}
