import { otherSide, SIDES } from '../../board/basics.ts';
import { CELL_CODES } from '../../board/map.ts';
import { boardAfter, type Upheaval } from '../../board/upheaval.ts';
import type { Battle } from '../battle.ts';
import type { Fact } from '../contracts/presenter.ts';
import { type Log, placesOf } from '../events.ts';
import { isPresent, type Position, type Unit, unitOf } from '../position.ts';
import { reveal, roomFor } from '../units.ts';
import { viewOf } from '../view.ts';
import { passWaypoints } from './plans.ts';

// A scenario's changes to the units and to the ground. Neither may leave a unit that the rules would not allow.

/** What is wrong with a unit, with those in its space, and with those that name it. */
function faultsAround(position: Position, unit: Unit): string[] {
  const { ruleset, units } = position;
  const concerned = (other: Unit) => other.at === unit.at || Object.values(other).includes(unit.key);
  return units
    .filter((other) => isPresent(other) && concerned(other))
    .flatMap((other) => {
      const flaws = ruleset.flawsOf(other, position).flatMap(({ cause, doubt }) => (doubt ? [] : cause));
      const objection = ruleset.objectionTo(position, other, other.at);
      return [...flaws, ...(objection ? [objection] : [])].map(({ key }) => `${other.id} ${key}`);
    });
}

/** False if the change cannot stand, and then the unit is as it was. */
function tryTraits(position: Position, unit: Unit, traits: object): boolean {
  const [before, known] = [{ ...unit }, faultsAround(position, unit)];
  Object.assign(unit, traits);
  const stands = faultsAround(position, unit).every((fault) => known.includes(fault));
  if (!stands) Object.assign(unit, before);
  return stands;
}

/** Each unit's card, as the enemy may read it if he may at all. */
export function cardsOf(position: Position, units: readonly Unit[]): Fact[][] {
  const views = SIDES.map((side) => viewOf(position, side));
  return units.map(({ id, side, hidden }) => {
    const view = views[hidden ? side : otherSide(side)] ?? position;
    return position.ruleset.presenter.unitCard(view, unitOf(view, id));
  });
}

/** The log tells a change by the lines of the unit's card that it alters. */
export function tellChange(log: Log, unit: number, old: readonly Fact[], card: readonly Fact[]): void {
  const lines = old.map((fact) => JSON.stringify(fact));
  const fresh = card.filter((fact) => !lines.includes(JSON.stringify(fact)));
  const gone = old.filter(({ label }) => !card.some((fact) => fact.label.key === label.key));
  for (const fact of fresh) log.add({ type: 'effect', key: 'event.becomes', unit, fact });
  for (const fact of gone) log.add({ type: 'effect', key: 'event.ceases', unit, fact });
}

export function changeUnits({ position, log }: Battle, units: readonly Unit[], traits: object): void {
  const before = log ? cardsOf(position, units) : [];
  const done = units.map((unit) => tryTraits(position, unit, traits));
  if (!log) return;
  for (const [index, card] of cardsOf(position, units).entries()) {
    const { id: unit, at } = unitOf(position, units[index]?.id);
    log.add({ type: 'message', key: done[index] ? 'event.changed' : 'event.unchanged', unit, at });
    tellChange(log, unit, before[index] ?? [], card);
  }
}

export function changeGround(battle: Battle, { spaces, to, cutsRoads }: Upheaval): void {
  const { position, log } = battle;
  const { board, ruleset } = position;
  const isAmiss = (unit: Unit) => isPresent(unit) && ruleset.objectionTo(position, unit, unit.at) !== null;
  // Only the umpire can have put them there.
  const excused = position.units.filter((unit) => !spaces.includes(unit.at) && isAmiss(unit));
  position.upheavals = [...position.upheavals, { spaces, to, cutsRoads }];
  position.board = boardAfter(board, position.upheavals);
  const terrain = CELL_CODES.get(to)?.terrain ?? 'open';
  log?.add({ type: 'message', key: 'event.upheaval', ...placesOf(board, spaces) });
  log?.add({
    type: 'effect',
    key: 'event.becomes',
    fact: { label: { key: 'event.ground' }, value: { key: `terrain.${terrain}` } },
  });
  if (cutsRoads && spaces.some((space) => board.hasRoad(space))) log?.add({ type: 'effect', key: 'event.roadCut' });
  const isStranded = (unit: Unit) => isAmiss(unit) && !excused.includes(unit);
  // One that moves may strand another, as a truck does its passenger.
  for (
    let stranded = position.units.filter(isStranded);
    stranded.length > 0;
    stranded = position.units.filter(isStranded)
  ) {
    for (const unit of stranded) if (isStranded(unit)) displace(battle, unit);
  }
}

function displace(battle: Battle, unit: Unit): void {
  const { position, log } = battle;
  const at = roomFor(position, unit, [unit.at]);
  if (at !== undefined) {
    unit.at = at;
    passWaypoints(position, unit);
    log?.addOvert({ type: 'effect', key: 'event.displaced', unit: unit.id, at });
    return;
  }
  reveal(battle, unit);
  if (!isPresent(unit)) return;
  log?.add({ type: 'effect', key: 'event.engulfed', unit: unit.id });
  position.ruleset.withdraw(battle, unit);
  unit.fate = 'lost';
}
