import { unitOf } from '../../engine/position.ts';
import { passWaypoints } from '../../engine/script/plans.ts';
import { exitAt } from '../../engine/script/victory.ts';
import { carrierOf, isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { reveal, travel } from '../../engine/units.ts';
import { towedHoldOf } from './arms.ts';
import type { Deed } from './deed.ts';
import { driveBar } from './driver.ts';
import { crossingsFrom, isBurning, spotOf } from './ground.ts';
import { bailOut, unhorse } from './harm.ts';
import { arrive } from './march.ts';
import { type Field, type Fight, occupantOf, unitsWithin } from './state.ts';
import { isAfoot, isMounted, isVehicle, type Model, picketOf } from './unit.ts';

// Getting on and off horses and vehicles, and off the table.

/** Any vehicle with seats but a motorcycle also tows one weapon. */
export function isFairLoad({ tables }: Field, vehicle: Model, load: readonly Model[]): boolean {
  if (!isVehicle(vehicle) || load.length > tables.vehicle[vehicle.type].seats.value) return false;
  return load.filter(towedHoldOf).length <= (vehicle.type === 'motorcycle' ? 0 : 1);
}

/** A vehicle that leaves the battle leaves its passengers behind. */
export function withdraw(battle: Fight, unit: Model): void {
  unit.fate = 'withdrawn';
  bailOut(battle, passengersOf(battle.position, unit));
}

export const mount: Deed = {
  reveals: true,
  offers(view, unit, go) {
    const picket = picketOf(unit);
    const isNear = picket !== null && view.board.isSpace(picket) && view.board.distance(picket, unit.at) <= 1;
    const isFree = isAfoot(unit) && unit.posture === 'standing' && !go.anchored && !towedHoldOf(unit);
    return isNear && isFree && spotOf(view, unit.at)?.admits.horse ? [{}] : [];
  },
  cost: ({ tables }) => tables.points.mount.value,
  perform({ log }, unit) {
    log?.add({ type: 'action', key: 'act.mount', unit: unit.id, at: unit.at });
    Object.assign(unit, { posture: 'mounted', picket: null });
  },
};

export const dismount: Deed = {
  reveals: true,
  offers: (_, unit) => (isAfoot(unit) && isMounted(unit) ? [{}] : []),
  cost: ({ tables }) => tables.points.mount.value,
  perform({ log }, unit) {
    log?.add({ type: 'action', key: 'act.dismount', unit: unit.id, at: unit.at });
    unhorse(unit);
  },
};

/** From the next hex. He hitches any towed weapon behind it. */
export const board: Deed = {
  reveals: true,
  offers: (view, unit, go) =>
    (isAfoot(unit) && unit.posture === 'standing' && !go.anchored ? unitsWithin(view, unit.at, 1) : [])
      .filter((other) => other.side === unit.side && isVehicle(other) && !other.dummy)
      .filter((vehicle) => isFairLoad(view, vehicle, [...passengersOf(view, vehicle), unit]))
      .map(({ id }) => ({ target: id })),
  cost: ({ tables }) => tables.points.board.value,
  perform(battle, unit, go, { target }) {
    const { position, log } = battle;
    const vehicle = unitOf(position, target);
    reveal(battle, vehicle);
    const values = { towing: String(Boolean(towedHoldOf(unit))) };
    log?.add({ type: 'action', key: 'act.board', unit: unit.id, target, at: vehicle.at, values });
    Object.assign(unit, { picket: picketOf(unit), carrier: vehicle.key, at: vehicle.at });
    passWaypoints(position, unit);
    go.moved = true;
  },
};

export const alight: Deed = {
  offers: (view, unit) =>
    (isPassenger(unit) ? crossingsFrom(view, unit.at) : [])
      .filter(({ to }) => !occupantOf(view, to) && !isBurning(view, to))
      .map(({ to }) => ({ to, path: [to] })),
  cost: ({ tables }) => tables.points.board.value,
  perform(battle, unit, go, { path = [] }) {
    const target = carrierOf(battle.position, unit)?.id;
    battle.log?.add({ type: 'action', key: 'act.alight', unit: unit.id, target, at: unit.at });
    Object.assign(unit, { carrier: null, posture: 'standing' });
    go.moved = true;
    travel(battle, unit, path, 'march');
    arrive(battle, unit, { unit: unit.id, path: [], chances: [] });
  },
};

export const exit: Deed = {
  reveals: true,
  offers(view, unit, go) {
    const canGo = isVehicle(unit) ? !driveBar(unit, go) : isAfoot(unit) && !go.anchored && !towedHoldOf(unit);
    return canGo && exitAt(view, unit) ? [{}] : [];
  },
  cost: ({ tables }) => tables.points.exit.value,
  perform({ position, log }, unit) {
    log?.add({ type: 'action', key: 'act.exit', unit: unit.id, at: unit.at, text: exitAt(position, unit)?.name ?? '' });
    for (const one of [unit, ...passengersOf(position, unit)]) one.fate = 'exited';
  },
};
