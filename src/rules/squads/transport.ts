import type { Action } from '../../engine/actions.ts';
import { idsOf } from '../../engine/position.ts';
import { exitAt } from '../../engine/script/victory.ts';
import { isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { canStandIn } from './ground.ts';
import { setDown } from './losses.ts';
import { finishMove, isShotAtOnce } from './march.ts';
import { isLocked } from './melee.ts';
import type { Mover } from './mover.ts';
import { fitTogether } from './stacking.ts';
import { type Field, type Fight, foesIn, stackIn } from './state.ts';
import { isLeader, isRider, isSquad, isVehicle, isWagon, loadOf, type Piece, picketOf } from './unit.ts';

// Getting on and off horses and vehicles, and off the map. Getting on begins a move, and getting off ends one.

/** Those of a party that could mount: their horses are in their hex or the next, and can carry their load. */
export function mountersOf(position: Field, { party, lead }: Mover): Piece[] {
  const { board, tables } = position;
  const isNear = (unit: Piece) => board.distance(picketOf(unit) ?? unit.at, unit.at) <= 1;
  const may = (unit: Piece) =>
    unit.horses === 'held' && !unit.moved && isNear(unit) && loadOf(tables, unit) <= tables.portage.horse.value;
  return canStandIn(position, 'horse', lead.at) ? party.filter(may) : [];
}

export function mount({ position }: Fight, riders: readonly Piece[]): void {
  const spent = position.tables.move.mount.value;
  for (const unit of riders) Object.assign(unit, { horses: 'ridden', picket: null, saddled: true, moved: true, spent });
  position.state.party = idsOf(riders);
}

/** Not after a charge. */
const mayDismount = ({ tables }: Field, { gait, party, points }: Mover): boolean =>
  gait === 'horse' && points >= tables.move.mount.value && !party.some(({ charged }) => charged);

export function dismount(battle: Fight, riders: readonly Piece[]): void {
  for (const unit of riders) {
    Object.assign(unit, { horses: 'held', moved: true });
    finishMove(battle, unit);
  }
}

/** A wagon tows one gun; or any vehicle carries one squad, with its weapons, and one leader. */
export function isFairLoad(vehicle: Piece, load: readonly Piece[]): boolean {
  if (load.some(({ type }) => type === 'gun')) return isWagon(vehicle) && load.length === 1;
  const count = (test: (unit: Piece) => boolean) => load.filter(test).length;
  return count(isSquad) <= 1 && count(isLeader) <= 1 && count((unit) => isVehicle(unit) || isRider(unit)) === 0;
}

/** Several that get on together pay once. */
export const loadingCost = ({ tables }: Field, { moved }: Piece): number => (moved ? 0 : tables.move.load.value);

function boardersOf(position: Field, { lead: vehicle, points }: Mover): Piece[] {
  if (!isVehicle(vehicle) || vehicle.trail || points < loadingCost(position, vehicle)) return [];
  const load = passengersOf(position, vehicle);
  const isFree = (unit: Piece) => !unit.done && !unit.broken && !isPassenger(unit) && !isLocked(position, unit);
  return stackIn(position, vehicle.at, vehicle.side).filter(
    (unit) => isFree(unit) && isFairLoad(vehicle, [...load, unit]),
  );
}

export function load({ position }: Fight, vehicle: Piece, unit: Piece): void {
  vehicle.spent += loadingCost(position, vehicle);
  vehicle.moved = true;
  Object.assign(unit, { carrier: vehicle.key, moved: true, done: true });
}

/** A wagon that has lost too many points to pay can still unload where it stands. */
function mayUnload(position: Field, { lead: vehicle, points }: Mover): boolean {
  const load = isVehicle(vehicle) ? passengersOf(position, vehicle) : [];
  const standing = stackIn(position, vehicle.at, vehicle.side).filter((unit) => !isPassenger(unit));
  const canPay = points >= position.tables.move.load.value || !vehicle.moved;
  return load.length > 0 && canPay && fitTogether(position, [...standing, ...load]);
}

export function unload(battle: Fight, vehicle: Piece): void {
  const load = passengersOf(battle.position, vehicle);
  vehicle.moved = true;
  finishMove(battle, vehicle);
  for (const unit of load) {
    setDown(battle.position, unit);
    Object.assign(unit, { moved: true, done: true });
  }
}

/** Those of a party that could leave the map. Any whose trail could still be fired on must wait for its next move. */
export function leaversOf(position: Field, { party, lead, points }: Mover): Piece[] {
  const isClear = (isShotAtOnce(lead) || !lead.trail) && foesIn(position, lead.at, lead.side).length === 0;
  return isClear && points > 0 ? party.filter((unit) => exitAt(position, unit)) : [];
}

export function leave({ position, log }: Fight, leavers: readonly Piece[]): void {
  for (const unit of leavers) {
    const { id, at } = unit;
    log?.add({ type: 'action', key: 'act.exit', unit: id, at, text: exitAt(position, unit)?.name ?? '' });
    for (const one of [unit, ...passengersOf(position, unit)]) one.fate = 'exited';
  }
}

/** What a party could do where it stands. */
export function choresOf(position: Field, mover: Mover): Action[] {
  const unit = mover.lead.id;
  return [
    ...(mountersOf(position, mover).length > 0 ? [{ verb: 'mount', unit }] : []),
    ...(mayDismount(position, mover) ? [{ verb: 'dismount', unit }] : []),
    ...boardersOf(position, mover).map(({ id }) => ({ verb: 'load', unit: id })),
    ...(mayUnload(position, mover) ? [{ verb: 'unload', unit }] : []),
    ...(leaversOf(position, mover).length > 0 ? [{ verb: 'exit', unit }] : []),
  ];
}
