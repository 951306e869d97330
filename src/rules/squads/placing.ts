import type { Space } from '../../board/board.ts';
import { quoted, type Remark, remark, terrainCalled } from '../../board/problems.ts';
import { isPresent } from '../../engine/position.ts';
import { type Flaw, flawsListed } from '../../engine/ruleset.ts';
import { carrierOf, isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { canStandIn } from './ground.ts';
import { hasRoom } from './stacking.ts';
import { type Field, foesIn } from './state.ts';
import { isFairLoad } from './transport.ts';
import {
  gaitOf,
  isInfantry,
  isLeader,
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
  /** Against a field that is set, on a unit that has no use for it. */
  const idle = (name: keyof typeof USUAL, bears: boolean, key: string) =>
    !bears && unit[name] !== USUAL[name] && remark(key);
  const [load, most] = [loadOf(tables, unit), tables.portage.horse.value];
  const [isArmed, isMen] = [!isLeader(unit) && !isWagon(unit), !isVehicle(unit)];
  const errors = {
    weapons:
      unit.weapons.length > MOST_WEAPONS
        ? remark('flaw.weapons', { most: MOST_WEAPONS })
        : unit.weapons.length > 0 && !isSquad(unit) && remark('flaw.squadsOnly'),
    horses:
      isRider(unit) && load > most
        ? remark('flaw.tooHeavy', { load, most })
        : idle('horses', isInfantry(unit), 'flaw.infantryOnly'),
    carrier: idle('carrier', isMen, 'flaw.notVehicles'),
    broken: idle('broken', isMen, 'flaw.notVehicles'),
  };
  return flawsListed(errors, {
    firepower: idle('firepower', isArmed, 'flaw.unarmed'),
    range: idle('range', isArmed, 'flaw.unarmed'),
    morale: idle('morale', isMen, 'flaw.notVehicles'),
    leadership: idle('leadership', isLeader(unit), 'flaw.leadersOnly'),
    us: idle('us', isSquad(unit), 'flaw.squadsOnly'),
    desperate: idle('desperate', unit.broken, 'flaw.brokenOnly'),
    blown: idle('blown', unit.horses !== 'none', 'flaw.horsesOnly'),
    pointsLost: idle('pointsLost', isWagon(unit), 'flaw.wagonsOnly'),
  });
}
