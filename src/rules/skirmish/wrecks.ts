import { isPresent, unitOf } from '../../engine/position.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { conditionOf, equip, firearmIn, HOLDS, type Hold } from './arms.ts';
import { isStranded } from './driver.ts';
import { bailOut, halt, putOut } from './harm.ts';
import { consult, D10, itsValue, test } from './rolls.ts';
import { type Fight, type Steps, unitsWithin } from './state.ts';
import { hexesIn, type WRECKS } from './tables.ts';
import { crewBasisOf, type Damage, has, isAfoot, isVehicle, type Model } from './unit.ts';

// Damage to vehicles. A result that is impossible is ignored.

const armedHolds = (vehicle: Model): Hold[] => HOLDS.filter((hold) => firearmIn(vehicle, hold));
const mannedHolds = (vehicle: Model): Hold[] => armedHolds(vehicle).filter((hold) => !has(vehicle, `${hold}-out`));

function scrap(battle: Fight, vehicle: Model): void {
  const { position } = battle;
  position.obstacles = [...position.obstacles, { kind: 'wreck', hex: vehicle.at, side: null, secret: false }];
  putOut(battle, vehicle);
}

/** A vehicle that will neither move nor fire again is abandoned, and its passengers test their defence as they jump. */
export function abandonIfUseless(battle: Fight, vehicle: Model): void {
  const canFight = mannedHolds(vehicle).some((hold) => conditionOf(vehicle, hold) !== 'empty');
  if (canFight || !isStranded(vehicle)) return;
  const riders = passengersOf(battle.position, vehicle);
  scrap(battle, vehicle);
  bailOut(battle, riders);
  battle.next(...riders.map(({ id }) => ({ kind: 'defend' as const, victim: id, penalty: null, from: null })));
}

function explode(battle: Fight, vehicle: Model): void {
  const riders = passengersOf(battle.position, vehicle);
  scrap(battle, vehicle);
  for (const { id, at } of riders) {
    unitOf(battle.position, id).fate = 'lost';
    battle.log?.add({ type: 'hits', key: 'effect.hit', unit: id, hits: 1 });
    battle.log?.add({ type: 'effect', key: 'effect.out', unit: id, at });
  }
  battle.next({ kind: 'fuel', at: vehicle.at });
}

function mark(battle: Fight, vehicle: Model, damage: Damage): void {
  if (has(vehicle, damage)) return;
  vehicle.damage = [...vehicle.damage, damage];
  const fact = { label: { key: 'card.damage' }, value: { key: `damage.${damage}` } };
  battle.log?.add({ type: 'effect', key: 'effect.damaged', unit: vehicle.id, fact });
  if (isStranded(vehicle)) halt(battle.position, vehicle);
}

/** Of two, the first on 0 to 4. */
function drawAmong(battle: Fight, { id }: Model, holds: readonly Hold[]): Hold | undefined {
  if (holds.length < 2) return holds[0];
  const dice = [battle.position.tables.dice.lot];
  const read = (face: number) => Number(face >= 5);
  return holds[battle.roll({ key: 'roll.which', unit: id, die: D10, dice, fold: itsValue, read, merit: () => 0 })];
}

/** In eighths of a circle from the front. On 8 or 9 it points straight ahead. */
function drawBearing(battle: Fight, { id }: Model): number {
  const dice = [battle.position.tables.dice.lot];
  const read = (face: number) => (face < 8 ? face : 0);
  const terms = { key: 'roll.turret', unit: id, die: D10, dice, fold: itsValue, read, merit: () => 0 };
  return battle.roll({ ...terms, tells: (result) => ({ degrees: String(45 * result) }), roughly: () => 0 });
}

const LASTING: Partial<Record<(typeof WRECKS)[number], Damage>> = {
  tracks: 'immobile',
  left: 'no-left',
  right: 'no-right',
};

export const wreckSteps: Steps<'wreck' | 'crew' | 'fuel'> = {
  wreck: {
    run(battle, { victim }) {
      const { position, log } = battle;
      const vehicle = unitOf(position, victim);
      if (!isPresent(vehicle) || !isVehicle(vehicle)) return;
      const effect = consult(battle, 'roll.wreck', victim, position.tables.wreck);
      const among = effect === 'disarmed' ? armedHolds(vehicle) : effect === 'gunner' ? mannedHolds(vehicle) : [];
      const hold = drawAmong(battle, vehicle, among);
      const sticks = effect === 'turret' && vehicle.turret === null && armedHolds(vehicle).length > 0;
      const bearing = sticks ? drawBearing(battle, vehicle) : null;

      log?.add({ type: 'hits', key: 'effect.hit', unit: victim, hits: 1 });
      const lasting = LASTING[effect];
      if (effect === 'explodes') return explode(battle, vehicle);
      if (lasting) mark(battle, vehicle, lasting);
      else if (effect === 'driver' && !has(vehicle, 'driver-out'))
        battle.next({ kind: 'crew', victim, seat: 'driver' });
      else if (effect === 'gunner' && hold) battle.next({ kind: 'crew', victim, seat: hold });
      else if (hold) {
        const fact = { label: { key: `arm.${firearmIn(vehicle, hold)}` }, value: { key: 'state.destroyed' } };
        log?.add({ type: 'effect', key: 'effect.mishap', unit: victim, fact });
        equip(vehicle, hold, null);
      } else if (bearing !== null) {
        vehicle.turret = bearing;
        log?.add({ type: 'effect', key: 'effect.turret', unit: victim });
      } else if (effect === 'plating') {
        vehicle.dents = Math.min(9, vehicle.dents + 1);
        log?.add({ type: 'effect', key: 'effect.dented', unit: victim });
      } else log?.add({ type: 'effect', key: 'effect.ignored', unit: victim });
      abandonIfUseless(battle, vehicle);
    },
  },

  /** A crewman suffers as any regular does, but that he cannot be knocked down. */
  crew: {
    run(battle, { victim, seat }) {
      const { position, log } = battle;
      const { tables } = position;
      const vehicle = unitOf(position, victim);
      if (!isPresent(vehicle) || !isVehicle(vehicle)) return;
      if (battle.roll(test(tables, 'roll.crew', victim, crewBasisOf(tables, vehicle, seat)))) return;
      const wound = consult(battle, 'roll.damage', victim, tables.damage);
      if (wound === 'out' || wound === 'wounded')
        mark(battle, vehicle, wound === 'out' || has(vehicle, `${seat}-wounded`) ? `${seat}-out` : `${seat}-wounded`);
      if (wound === 'stunned') {
        vehicle.dazed = [...new Set([...vehicle.dazed, seat])];
        log?.add({ type: 'effect', key: 'effect.dazed', unit: victim, values: { seat } });
        if (seat === 'driver') halt(position, vehicle);
      }
      abandonIfUseless(battle, vehicle);
    },
  },

  fuel: {
    outsideOdds: 'assume.noFuel',
    run(battle, { at }) {
      const { position, log } = battle;
      const { fuel } = position.tables.blast;
      const caught = unitsWithin(position, at, hexesIn(fuel.value)).filter(isAfoot);
      log?.add({ type: 'effect', key: 'effect.fuel', at, values: { radius: fuel.value }, origin: 'printed' });
      battle.next(...caught.map(({ id }) => ({ kind: 'damage' as const, victim: id })));
    },
  },
};
