import { item, otherSide } from '../../board/basics.ts';
import { COMPASS } from '../../board/facing.ts';
import { asIf } from '../../engine/copies.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { passWaypoints } from '../../engine/script/plans.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { reveal, travel } from '../../engine/units.ts';
import { crossingBetween, isBurning, mineFor } from './ground.ts';
import { degreesOf } from './headings.ts';
import { isExposedIn } from './hiding.ts';
import { chancesOn } from './reaction.ts';
import { sees } from './sight.ts';
import { type Field, type Fight, occupantOf, type Steps, type Stride, unitsWithin } from './state.ts';
import { gaitOf, isVehicle, type Model } from './unit.ts';

/** The unit as it would be at some step of its way. */
const asAt = (position: Field, unit: Model, { path, headings }: Stride, index: number): Model =>
  asIf(position, unit, { at: item(path, index), ...(headings && { heading: item(COMPASS, item(headings, index)) }) });

/** The enemy is asked again only if another of his figures has a shot, or one has a better shot than before. */
const newChances = (position: Field, mover: Model, { chances }: Stride) =>
  chancesOn(position, mover).filter(
    ({ unit, quality }) => !chances.some((old) => old.unit === unit && old.quality >= quality),
  );

/** Whether anything could happen there. Every marker might be watching, so that no pause gives one away. */
function isEventful(position: Field, mover: Model, stride: Stride): boolean {
  const lurks = (other: Model) =>
    other.hidden && other.side !== mover.side && isPresent(other) && sees(position, other.at, mover.at);
  if (mineFor(position, mover, mover.at) || position.units.some(lurks)) return true;
  return mover.hidden ? isExposedIn(position, mover, mover.at) : newChances(position, mover, stride).length > 0;
}

/** How many hexes of its way it goes before the next pause. It never stops in a friend's hex. */
function stretchOf(position: Field, unit: Model, stride: Stride): number {
  let free = 0;
  for (const [index, to] of stride.path.entries()) {
    const from = stride.path[index - 1] ?? unit.at;
    const occupant = to === unit.at ? undefined : occupantOf(position, to);
    const isAblaze = isBurning(position, to) && !isBurning(position, from);
    if (!crossingBetween(position, from, to)?.[gaitOf(unit)] || isAblaze) break;
    if (occupant && occupant.side !== unit.side) break;
    if (occupant) continue;
    free = index + 1;
    if (isEventful(position, asAt(position, unit, stride, index), stride)) break;
  }
  return free;
}

function carry(battle: Fight, unit: Model, { path, headings, backward }: Stride, hexes: number): void {
  const heading = headings?.[hexes - 1];
  if (heading !== undefined) unit.heading = item(COMPASS, heading);
  const facing = heading === undefined ? undefined : degreesOf(heading);
  travel(battle, unit, path.slice(0, hexes), backward ? 'recoil' : 'march', facing);
  for (const passenger of isVehicle(unit) ? passengersOf(battle.position, unit) : []) {
    passenger.at = unit.at;
    passWaypoints(battle.position, passenger);
  }
}

/** What comes of entering a hex: markers are seen, a mine bursts, and the enemy may fire. */
export function arrive(battle: Fight, unit: Model, stride: Stride): void {
  const { position, log } = battle;
  const mine = unit.dummy ? undefined : mineFor(position, unit, unit.at);
  if (unit.hidden && isExposedIn(position, unit, unit.at)) reveal(battle, unit);
  if (!isPresent(unit)) return;
  for (const other of unitsWithin(position, unit.at, 1)) if (other.side !== unit.side) reveal(battle, other);
  const fresh = unit.hidden ? [] : newChances(position, unit, stride);
  if (stride.path.length > 0) battle.next({ ...stride, kind: 'stride', chances: [...stride.chances, ...fresh] });
  else log?.addOvert({ type: 'effect', key: 'effect.arrives', unit: unit.id, at: unit.at });
  if (fresh.length > 0) battle.next({ kind: 'react', side: otherSide(unit.side), target: unit.id });
  if (!mine) return;
  position.obstacles = position.obstacles.filter(({ hex, kind }) => hex !== mine.hex || kind !== mine.kind);
  log?.addOvert({ type: 'effect', key: 'effect.mine', unit: unit.id, at: unit.at });
  battle.next({ kind: 'burst', blast: 'mortar', punch: 'explosive', at: unit.at, from: null });
}

export const marchSteps: Steps<'stride' | 'carryOn'> = {
  stride: {
    run(battle, stride) {
      const { position, log } = battle;
      const unit = unitOf(position, stride.unit);
      if (!isPresent(unit)) return;
      const hexes = stretchOf(position, unit, stride);
      if (hexes === 0) return log?.addOvert({ type: 'effect', key: 'effect.stopsShort', unit: unit.id, at: unit.at });
      carry(battle, unit, stride, hexes);
      arrive(battle, unit, { ...stride, path: stride.path.slice(hexes), headings: stride.headings?.slice(hexes) });
    },
  },

  /** Gives the rest of a move that was fired on its own line in the log. */
  carryOn: {
    outsideOdds: true,
    run({ position, log }, { unit }) {
      if (position.agenda.at(-1)?.kind === 'stride' && isPresent(unitOf(position, unit)))
        log?.add({ type: 'action', key: 'act.carryOn', unit });
    },
  },
};
