import type { Space } from '../../board/board.ts';
import type { Intent } from '../../engine/contracts/tactics.ts';
import { asIf } from '../../engine/copies.ts';
import type { Deployer } from '../../engine/script/deployment.ts';
import { fireRefusal } from './fire.ts';
import { coverIn, groupsIn } from './ground.ts';
import { type Group, has, isCrewServed, isVehicle } from './group.ts';
import { isMined } from './movement.ts';
import type { ZonePosition, Zones } from './state.ts';
import type { Cover } from './tables.ts';
import { commandValues } from './tactics/leading.ts';
import { Threats } from './tactics/threat.ts';
import { passengerOf } from './transport.ts';

/** What each thing is worth, in moves. */
const WORTH = { order: 0.5, fieldOfFire: 2, crowd: -0.35, harm: -1, mines: -5 };
const COVER: Record<Cover, number> = { open: 0, light: 0.9, dense: 1.3 };
/** A field of fire of this many zones has half of the worth that any can have. */
const FAIR_FIELD = 6;

function appeal(view: ZonePosition, group: Group, { posture }: Intent): (zone: Space) => number {
  const command = commandValues(view, group);
  const threats = new Threats(view, group);
  const waits = posture === 'hold' || posture === 'ambush';
  const watches = waits && (isCrewServed(group) || has(group, 'observer') || has(group, 'sniper'));
  const shyness = waits ? 1 : isVehicle(group) ? 0 : 0.4;
  const fieldOfFire = (at: Space) => {
    const posted = asIf(view, group, { at });
    const swept = view.board.spaces.filter((zone) => !fireRefusal(view, posted, zone)).length;
    return swept / (swept + FAIR_FIELD);
  };
  return (zone) =>
    COVER[coverIn(view, zone)] * shyness +
    WORTH.order * command(zone) +
    WORTH.fieldOfFire * (watches ? fieldOfFire(zone) : 0) +
    WORTH.crowd * groupsIn(view, zone).filter(({ id }) => id !== group.id).length +
    WORTH.harm * (group.hidden ? 0 : threats.in(zone).lasting) +
    WORTH.mines * Number(isMined(view, group, zone));
}

export const deployer: Deployer<Zones> = {
  ridersOf: (position, vehicle) => [passengerOf(position, vehicle) ?? []].flat(),
  appeal,
};
