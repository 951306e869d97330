import { applying } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { reveal, roomFor } from '../../engine/units.ts';
import { armourOf } from './aiming.ts';
import { conditionOf, drop, heldIn, isTowed, mainSlotOf } from './arms.ts';
import { consult, test } from './rolls.ts';
import { type Field, type Fight, type Steps, unitsWithin } from './state.ts';
import { hexesIn, type Wound } from './tables.ts';
import { basisOf, isAfoot, isMounted, isVehicle, type Model } from './unit.ts';

/** Ends the move that a unit is making, where it stands. */
export function halt(position: Field, { id }: Model): void {
  if (position.state.go?.unit === id) position.agenda = position.agenda.filter(({ kind }) => kind !== 'stride');
}

export function unhorse(unit: Model): void {
  if (isMounted(unit)) Object.assign(unit, { posture: 'standing', horse: true, picket: null });
}

/** Sets down the passengers of a vehicle that has gone, in the nearest hexes that are free. */
export function bailOut({ position, log }: Fight, riders: readonly Model[]): void {
  for (const unit of riders) {
    unit.carrier = null;
    const at = roomFor(position, unit, [unit.at]);
    if (at === undefined) unit.fate = 'lost';
    else unit.at = at;
    log?.add({ type: 'effect', key: at === undefined ? 'effect.out' : 'effect.bailsOut', unit: unit.id, at: unit.at });
  }
}

/** A man who falls leaves his main weapon, if it is of any use, and the friends near him test their morale. */
export function putOut(battle: Fight, unit: Model): void {
  const { position, log } = battle;
  const slot = isAfoot(unit) && mainSlotOf(unit);
  if (slot && (conditionOf(unit, slot) !== 'empty' || isTowed(heldIn(unit, slot)))) drop(position, unit, slot);
  unit.fate = 'lost';
  log?.add({ type: 'effect', key: isVehicle(unit) ? 'effect.destroyed' : 'effect.out', unit: unit.id, at: unit.at });
  const near = unitsWithin(position, unit.at, hexesIn(position.tables.morale.witness.value));
  const witnesses = near.filter((other) => other.side === unit.side && isAfoot(other));
  battle.next(...witnesses.map(({ id }) => ({ kind: 'nerve' as const, unit: id })));
}

/** A second wound puts a figure out. */
export function suffer(battle: Fight, unit: Model, wound: Wound): void {
  const { position, log } = battle;
  if (wound === 'unhurt') return;
  reveal(battle, unit);
  if (!isPresent(unit)) return;
  halt(position, unit);
  log?.add({ type: 'hits', key: 'effect.hit', unit: unit.id, hits: 1 });
  if (wound === 'out' || (wound === 'wounded' && unit.wounded)) {
    putOut(battle, unit);
    return;
  }
  if (wound === 'stunned' ? unit.stunned : wound === 'down' && unit.posture === 'prone') return;
  if (wound === 'wounded') unit.wounded = true;
  else if (wound === 'stunned') Object.assign(unit, { stunned: true, watching: false });
  else if (isAfoot(unit)) {
    unhorse(unit);
    unit.posture = 'prone';
  }
  log?.add({ type: 'effect', key: `effect.${wound}`, unit: unit.id });
}

export const harmSteps: Steps<'defend' | 'damage'> = {
  /** A test that fails is rolled again if the target is more than half hidden. */
  defend: {
    run(battle, { victim, penalty, from, sheltered, stuns }) {
      const { position } = battle;
      const { tables } = position;
      const unit = unitOf(position, victim);
      if (!isPresent(unit)) return;
      const own = isVehicle(unit) ? armourOf(position, unit, from) : basisOf(tables, unit, 'defence');
      const passes = (key: string) => battle.roll(test(tables, key, victim, applying(...own, penalty)));
      if (passes('roll.defence') || (sheltered && passes('roll.shelter'))) return;
      battle.next(isVehicle(unit) ? { kind: 'wreck', victim } : { kind: 'damage', victim, stuns });
    },
  },

  damage: {
    run(battle, { victim, stuns }) {
      const unit = unitOf(battle.position, victim);
      if (!isPresent(unit) || isVehicle(unit)) return;
      const wound = consult(battle, 'roll.damage', victim, battle.position.tables.damage);
      suffer(battle, unit, wound === 'wounded' && stuns ? 'stunned' : wound);
    },
  },
};
