import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Manner } from '../../board/pieces.ts';
import { isPresent, unitsIn } from '../../engine/position.ts';
import { isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { roomFor, travel } from '../../engine/units.ts';
import { canStandIn } from './ground.ts';
import { type Field, type Fight, foesIn, stackIn } from './state.ts';
import { gaitOf, type Piece } from './unit.ts';

/** Whether some units could stand together. */
export function fitTogether({ tables: { stack } }: Field, units: readonly Piece[]): boolean {
  return units.length <= stack.units.value && units.filter(({ type }) => type === 'squad').length <= stack.squads.value;
}

/** Whether a hex would take some units of one side. Passengers need no room, and nor do those who are passing through. */
export function hasRoom(position: Field, comers: readonly Piece[], space: Space): boolean {
  const [first] = comers;
  if (!first) return true;
  const { party } = position.state;
  const stays = (unit: Piece) =>
    !isPassenger(unit) && !party.includes(unit.id) && !comers.some(({ id }) => id === unit.id);
  return fitTogether(position, [...stackIn(position, space, first.side).filter(stays), ...comers]);
}

/** Takes some units along a path. If it ends among the enemy, all who are there are engaged. */
export function shift(battle: Fight, units: readonly Piece[], path: readonly Space[], manner: Manner): void {
  const { position } = battle;
  for (const unit of units) travel(battle, unit, path, manner);
  const { at, side } = item(units, 0);
  if (foesIn(position, at, side).length > 0) for (const unit of unitsIn(position, at)) unit.engagedIn = at;
}

/**
 * Brings a unit to a stop in a hex of its trail, by default the last. If that is full it stops short of it, or else
 * in the nearest hex that will take it.
 */
export function comeToRest(battle: Fight, unit: Piece, space = unit.at): void {
  const { position } = battle;
  const trail = unit.trail ?? [];
  const behind = trail.slice(0, trail.lastIndexOf(space) + 1);
  const takes = (hex: Space) => canStandIn(position, gaitOf(unit), hex) && hasRoom(position, [unit], hex);
  const hex = isPresent(unit)
    ? ([...behind, space].findLast(takes) ?? roomFor(position, unit, [space]) ?? unit.at)
    : space;
  if (hex === unit.at) return;
  const party = [unit, ...passengersOf(position, unit)];
  for (const one of party) {
    if (one.trail?.includes(hex)) one.trail = one.trail.slice(0, one.trail.lastIndexOf(hex) + 1);
    one.exposed = one.exposed?.filter((passed) => one.trail?.includes(passed)) ?? null;
  }
  shift(battle, party, [hex], 'recoil');
  battle.log?.add({ type: 'effect', key: 'effect.goesBack', unit: unit.id, at: hex, origin: 'inferred' });
}
