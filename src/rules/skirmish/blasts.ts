import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { directionNames } from '../../board/facing.ts';
import { D6 } from '../../engine/dice/dice.ts';
import type { Figure } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import type { Strength } from '../../engine/script/script.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { reveal } from '../../engine/units.ts';
import { isProof, radiusOf } from './aiming.ts';
import { penaltyOf } from './arms.ts';
import { buildingAt } from './buildings.ts';
import { D10_HIGH, itsValue } from './rolls.ts';
import { isSheltered, sceneryOf } from './sight.ts';
import { type Charge, type Field, type Fight, type Shot, type SkirmishStep, type Steps, unitsWithin } from './state.ts';
import { CM, hexesIn } from './tables.ts';
import type { Model } from './unit.ts';
import { natureOf, type Weapon } from './weapons.ts';

/** Undefined for a weapon that does not burst. A mortar's bomb comes from above. */
export function chargeOf(position: Field, { unit, at }: Shot, weapon: Weapon): Charge | undefined {
  const { blast, punch, lobs } = natureOf(weapon);
  return blast && { unit, blast, punch, at, from: lobs && weapon !== 'grenade' ? null : unitOf(position, unit).at };
}

/** Where a miss comes down: a D10 of centimetres off, to the nearest hex, toward one of the six sides. */
export function scatterFrom(battle: Fight, { unit, at }: Pick<Charge, 'unit' | 'at'>): Space {
  const { tables, board } = battle.position;
  const hexes = battle.roll({
    ...{ key: 'roll.scatter', unit, die: D10_HIGH, dice: [tables.dice.distance], fold: itsValue },
    read: (cm) => Math.round(cm / CM),
    merit: (result) => -result,
  });
  if (hexes === 0) return at;
  const direction = battle.roll({
    ...{ key: 'roll.direction', unit, die: D6, dice: [tables.dice.lot], fold: itsValue },
    read: (face) => face - 1,
    tells: (result) => ({ bearing: item(directionNames(board.grid), result).replace('-', '') }),
    merit: () => 0,
  });
  let landing = at;
  for (let left = hexes; left > 0; left--) {
    const next = board.grid.neighbour(landing, direction);
    if (board.isSpace(next)) landing = next;
  }
  return landing;
}

/** Cover is no help against a burst in a figure's own hex, or in his own building. */
function isShelteredFrom(position: Field, unit: Model, at: Space): boolean {
  if (unit.at === at || buildingAt(position, at)?.spaces.includes(unit.at)) return false;
  return isSheltered(unit, sceneryOf(position, at, unit.at));
}

/** The hex that is struck takes the whole force, and so does its building. Around it there are only splinters. */
function explode(battle: Fight, at: Space, radius: number, penalty: Figure | null, from: Space | null): void {
  const { position } = battle;
  const caught = unitsWithin(position, at, radius);
  for (const unit of caught) reveal(battle, unit);
  const testOf = (unit: Model): SkirmishStep[] => {
    if (unit.at === at) return [{ kind: 'defend', victim: unit.id, penalty, from }];
    if (isProof(position, unit, at)) return [];
    const [splash, sheltered] = [position.tables.punch.splash, isShelteredFrom(position, unit, at)];
    return [{ kind: 'defend', victim: unit.id, penalty: splash, from: at, sheltered }];
  };
  battle.next(...caught.flatMap(testOf), { kind: 'walls', at, penalty, flame: false });
}

/** Those whom a shooter can see that a hit on a hex would endanger, the nearest first: in its blast, or in its building. */
export function caughtBy(view: Field, shooter: Model, weapon: Weapon, at: Space): Model[] {
  const { units, board, tables } = view;
  const walls = natureOf(weapon).punch === 'small' ? [] : (buildingAt(view, at)?.spaces ?? []);
  return units
    .filter(
      (unit) => isPresent(unit) && !isPassenger(unit) && !unit.dummy && (!unit.hidden || unit.side === shooter.side),
    )
    .filter((unit) => board.distance(unit.at, at) <= radiusOf(tables, weapon) || walls.includes(unit.at))
    .sort((a, b) => board.distance(a.at, at) - board.distance(b.at, at));
}

export function bombard(battle: Fight, hexes: readonly Space[], strength: Strength): void {
  battle.next(...hexes.map((at) => ({ kind: 'bombard' as const, at, strength })));
}

export const blastSteps: Steps<'scatter' | 'burst' | 'bombard'> = {
  scatter: {
    run(battle, charge) {
      battle.next({ ...charge, kind: 'burst', at: scatterFrom(battle, charge) });
    },
  },

  burst: {
    run(battle, { unit, blast, punch, at, from }) {
      const { position, log } = battle;
      const { tables } = position;
      const blow = blast === 'grenade' ? 'grenade' : 'shell';
      log?.add({ type: 'strike', key: 'effect.boom', blow, unit, at });
      log?.add({ type: 'effect', key: 'effect.burst', at, values: { radius: tables.blast[blast].value } });
      explode(battle, at, hexesIn(tables.blast[blast].value), penaltyOf(tables, punch), from);
    },
  },

  /** A scenario's shells fall on each hex that it names, and on no other. */
  bombard: {
    run(battle, { at, strength }) {
      battle.log?.add({ type: 'action', key: 'act.bombard', at });
      explode(battle, at, 0, battle.position.tables.bombard[strength], null);
    },
  },
};
