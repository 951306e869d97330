import type { Space } from '../../board/board.ts';
import { D6, SUMMED } from '../../engine/dice/dice.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { comeToRest } from './stacking.ts';
import type { Field, Fight, Steps } from './state.ts';
import { isArmour, isRider, isVehicle, type Piece } from './unit.ts';

/** Puts a rider or a passenger on its feet, and takes a unit out of any party that it was moving with. */
export function setDown({ state }: Field, unit: Piece): void {
  if (isRider(unit)) Object.assign(unit, { horses: 'held', picket: null });
  unit.carrier = null;
  state.party = state.party.filter((id) => id !== unit.id);
}

/** It goes back to the hex where the fire caught it, and gets down there. The shot that breaks it makes it desperate. */
export function breakUnit(battle: Fight, unit: Piece, at: Space): void {
  const { position, log } = battle;
  log?.add({ type: 'hits', key: 'effect.hit', unit: unit.id, hits: 1 });
  const how = isRider(unit) ? 'rider' : unit.carrier === null ? 'foot' : 'passenger';
  log?.add({ type: 'effect', key: 'effect.broken', unit: unit.id, values: { how } });
  setDown(position, unit);
  Object.assign(unit, { broken: true, desperate: true, done: true });
  comeToRest(battle, unit, at);
}

/** Kills some units in a hex. Armour leaves a wreck, and the passengers of a vehicle roll to survive it. */
export function eliminate(battle: Fight, units: readonly Piece[], at: Space, maySurvive = true): void {
  const { position, log } = battle;
  const thrown = units
    .flatMap((unit) => (isVehicle(unit) ? passengersOf(position, unit) : []))
    .filter((unit) => maySurvive || !units.includes(unit));
  for (const unit of units.filter((one) => !thrown.includes(one))) {
    unit.fate = 'lost';
    comeToRest(battle, unit, at);
    log?.add({ type: 'hits', key: 'effect.hit', unit: unit.id, hits: 1 });
    log?.add({ type: 'effect', key: 'effect.eliminated', unit: unit.id, at, values: { type: unit.type } });
    if (isArmour(unit))
      position.obstacles = [...position.obstacles, { kind: 'wreck', hex: at, side: null, secret: false }];
  }
  for (const unit of thrown) {
    setDown(position, unit);
    comeToRest(battle, unit, at);
  }
  battle.next(...thrown.map(({ id }) => ({ kind: 'survival' as const, unit: id, victim: id })));
}

/** A vehicle that leaves the battle leaves its passengers behind. */
export function withdraw(battle: Fight, unit: Piece): void {
  unit.fate = 'withdrawn';
  for (const passenger of passengersOf(battle.position, unit)) {
    setDown(battle.position, passenger);
    comeToRest(battle, passenger);
  }
}

export const lossSteps: Steps<'survival'> = {
  survival: {
    run(battle, step) {
      const { dice, morale } = battle.position.tables;
      const unit = unitOf(battle.position, step.unit);
      if (!isPresent(unit) || isVehicle(unit)) return;
      const survives = battle.roll({
        ...{ key: 'roll.survival', unit: unit.id, die: D6, dice: [dice.survival], ...SUMMED },
        ...{ needs: morale.survival, atMost: true, read: (total) => Number(total <= morale.survival.value) },
      });
      if (survives) breakUnit(battle, unit, unit.at);
      else eliminate(battle, [unit], unit.at);
    },
  },
};
