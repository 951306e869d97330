import type { Space } from '../../board/board.ts';
import { quoted, type Remark, remark, terrainCalled } from '../../board/problems.ts';
import { isPresent } from '../../engine/position.ts';
import { type Flaw, flawsListed } from '../../engine/ruleset.ts';
import { canStandIn } from './ground.ts';
import { hasRoom } from './stacking.ts';
import { carrierOf, type Field, foesIn, passengersOf } from './state.ts';
import { isFairLoad } from './transport.ts';
import {
  gaitOf,
  isInfantry,
  isLeader,
  isPassenger,
  isRider,
  isSquad,
  isVehicle,
  isWagon,
  loadOf,
  MOST_WEAPONS,
  type Piece,
  traitsSchema,
} from './unit.ts';

function objectionToRiding(position: Field, unit: Piece, space: Space): Remark | null {
  const vehicle = carrierOf(position, unit);
  if (!vehicle || !isPresent(vehicle) || !isVehicle(vehicle) || vehicle.side !== unit.side)
    return remark('flaw.carrier', { carrier: quoted(String(unit.carrier)) });
  if (vehicle.at !== space) return remark('flaw.carrierAway');
  const others = passengersOf(position, vehicle).filter(({ id }) => id !== unit.id);
  return isFairLoad(vehicle, [...others, unit]) ? null : remark('flaw.overloaded');
}

/** Nobody is set down among the enemy, but a unit that has got there in play is in close combat. */
export function objectionTo(position: Field, unit: Piece, space: Space): Remark | null {
  const { state, tables, board } = position;
  if (isPassenger(unit)) return objectionToRiding(position, unit, space);
  const [enemy] = unit.engagedIn === space ? [] : foesIn(position, space, unit.side);
  if (enemy) return remark('flaw.enemyThere', { other: quoted(enemy.key) });
  if (!canStandIn(position, gaitOf(unit), space))
    return remark('flaw.impassable', { terrain: terrainCalled(board.terrain(space)) });
  if (state.party.includes(unit.id) || hasRoom(position, [unit], space)) return null;
  return remark('flaw.full', { units: tables.stack.units.value, squads: tables.stack.squads.value });
}

const USUAL = traitsSchema.parse({});

export function flawsOf(unit: Piece, { tables }: Field): Flaw[] {
  const idle = (bears: boolean, key: string, ...fields: (keyof typeof USUAL)[]) =>
    Object.fromEntries(fields.map((name) => [name, !bears && `${unit[name]}` !== `${USUAL[name]}` && remark(key)]));
  const [load, most] = [loadOf(tables, unit), tables.portage.horse.value];
  const errors = {
    ...idle(isSquad(unit), 'flaw.squadsOnly', 'weapons'),
    ...idle(isInfantry(unit), 'flaw.infantryOnly', 'horses'),
    ...idle(!isVehicle(unit), 'flaw.notVehicles', 'carrier', 'broken'),
    ...(unit.weapons.length > MOST_WEAPONS && { weapons: remark('flaw.weapons', { most: MOST_WEAPONS }) }),
    ...(isRider(unit) && load > most && { horses: remark('flaw.tooHeavy', { load, most }) }),
  };
  return flawsListed(errors, {
    ...idle(!isLeader(unit) && !isWagon(unit), 'flaw.unarmed', 'firepower', 'range'),
    ...idle(!isVehicle(unit), 'flaw.notVehicles', 'morale'),
    ...idle(isLeader(unit), 'flaw.leadersOnly', 'leadership'),
    ...idle(isSquad(unit), 'flaw.squadsOnly', 'us'),
    ...idle(unit.broken, 'flaw.brokenOnly', 'desperate'),
    ...idle(unit.horses !== 'none', 'flaw.horsesOnly', 'blown'),
    ...idle(isWagon(unit), 'flaw.wagonsOnly', 'pointsLost'),
  });
}
