import type { Space } from '../../board/board.ts';
import { quoted, type Remark, remark, terrainCalled } from '../../board/problems.ts';
import { isPresent } from '../../engine/position.ts';
import { type Flaw, flawsListed } from '../../engine/ruleset.ts';
import { carrierOf, isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { firearmIn, HOLDS, type Hold, isTowed, towedHoldOf } from './arms.ts';
import { spotOf } from './ground.ts';
import type { Field } from './state.ts';
import { isFairLoad } from './transport.ts';
import { gaitOf, isMounted, isVehicle, type Model, traitsSchema, type Vehicle } from './unit.ts';
import type { Firearm } from './weapons.ts';

function objectionToRiding(position: Field, unit: Model, space: Space): Remark | null {
  const vehicle = carrierOf(position, unit);
  if (!vehicle || !isPresent(vehicle) || !isVehicle(vehicle) || vehicle.side !== unit.side)
    return remark('flaw.carrier', { carrier: quoted(String(unit.carrier)) });
  if (vehicle.at !== space) return remark('flaw.carrierAway');
  if (unit.hidden || vehicle.hidden) return remark('flaw.hiddenAboard');
  const others = passengersOf(position, vehicle).filter(({ id }) => id !== unit.id);
  return isFairLoad(position, vehicle, [...others, unit]) ? null : remark('flaw.overloaded');
}

export function objectionTo(position: Field, unit: Model, space: Space): Remark | null {
  if (isPassenger(unit)) return objectionToRiding(position, unit, space);
  const other = position.units.find(
    (one) => one.at === space && one.id !== unit.id && !isPassenger(one) && isPresent(one),
  );
  if (other) return remark('flaw.occupied', { other: quoted(other.key) });
  if (spotOf(position, space)?.admits[gaitOf(unit)]) return null;
  return remark('flaw.impassable', { terrain: terrainCalled(position.board.terrain(space)) });
}

const LIGHT: readonly Firearm[] = ['machine-gun'];
const ARMED: readonly Firearm[] = ['machine-gun', 'heavy-machine-gun', 'gun'];

/** What the list of vehicles gives each. */
const MOUNTS: Record<Vehicle, readonly Firearm[]> = {
  motorcycle: LIGHT,
  jeep: LIGHT,
  truck: [],
  'half-track': ARMED,
  'light-tank': ARMED,
  'medium-tank': ARMED,
  'heavy-tank': ['machine-gun', 'heavy-machine-gun', 'heavy-gun'],
};

const USUAL = traitsSchema.parse({});
export const OF_FIGURES = [
  ...['blade', 'grenades', 'mines', 'agility', 'combat', 'shooting', 'defence', 'morale'],
  ...['horse', 'watching', 'wounded', 'bladeState'],
] as const;

export function flawsOf(unit: Model): Flaw[] {
  const isSet = (name: keyof typeof USUAL) => String(unit[name]) !== String(USUAL[name]);
  const only = (who: 'figures' | 'vehicles', names: readonly (keyof typeof USUAL)[]) =>
    isVehicle(unit) === (who === 'vehicles')
      ? {}
      : Object.fromEntries(names.map((name) => [name, isSet(name) && remark(`flaw.${who}Only`)]));
  if (isVehicle(unit)) {
    const isOdd = (hold: Hold) => {
      const weapon = firearmIn(unit, hold);
      return weapon !== null && !MOUNTS[unit.type].includes(weapon) && remark('flaw.mounting');
    };
    const doubts = { ...only('figures', OF_FIGURES), weapon: isOdd('weapon'), second: isOdd('second') };
    return flawsListed(only('figures', ['posture', 'carrier', 'stunned', 'shaken']), doubts);
  }
  const errors = {
    second: HOLDS.every((hold) => isTowed(firearmIn(unit, hold))) && remark('flaw.twoTowed'),
    posture: isMounted(unit) && (isPassenger(unit) || Boolean(towedHoldOf(unit))) && remark('flaw.noHorse'),
  };
  return flawsListed(errors, only('vehicles', ['heading', 'damage', 'dents']));
}
