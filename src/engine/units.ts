import { z } from 'zod';
import { cached, item, SIDES, type Side } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import { NOWHERE } from '../board/grid.ts';
import type { Manner } from '../board/pieces.ts';
import type { Battle } from './battle.ts';
import { asIf, copierOf } from './copies.ts';
import { stir } from './dice/chance.ts';
import type { Position, Unit } from './position.ts';
import type { Ruleset } from './ruleset.ts';
import { alternativeOf, asChangedBy } from './script/alternatives.ts';
import { hasDeployment } from './script/deployment.ts';
import { passWaypoints } from './script/plans.ts';
import type { Recruit } from './script/script.ts';

/** Puts a unit in a space, as one step of a move. */
export function moveTo({ position, log }: Battle, unit: Unit, space: Space): void {
  unit.at = space;
  passWaypoints(position, unit);
  log?.addOvert({ type: 'move', key: 'event.enters', unit: unit.id, at: space });
}

/** Takes a unit along a whole path. `facing` is the one that its counter is left with. */
export function travel(
  { position, log }: Battle,
  unit: Unit,
  path: readonly Space[],
  manner: Manner,
  facing?: number,
): void {
  for (const space of path) {
    unit.at = space;
    passWaypoints(position, unit);
  }
  const key = path.length > 0 ? 'event.reaches' : 'event.turns';
  log?.addOvert({
    type: 'travel',
    key,
    unit: unit.id,
    at: unit.at,
    path,
    manner,
    ...(facing !== undefined && { facing }),
  });
}

/** Turns a hidden unit face up; a dummy vanishes. */
export function reveal({ log }: Battle, unit: Unit): void {
  if (!unit.hidden) return;
  unit.hidden = false;
  unit.seen = true;
  if (unit.dummy) unit.fate = 'withdrawn';
  log?.add({ type: 'effect', key: unit.dummy ? 'event.dummy' : 'event.revealed', unit: unit.id, at: unit.at });
}

const fieldsInPlay = new WeakMap<Ruleset, object>();

export function unitFrom(ruleset: Ruleset, { spaces, traits, ...recruit }: Recruit, id: number): Unit {
  const inPlay = cached(fieldsInPlay, ruleset, () => z.object(ruleset.schemas.unitInPlay).parse({}));
  const start = {
    at: spaces[0] ?? NOWHERE,
    fate: 'present' as const,
    seen: !recruit.hidden,
    stage: 0,
    waypoint: 0,
    post: null,
  };
  return copierOf(ruleset)({ id, ...recruit, ...start, ...traits, ...inPlay });
}

/**
 * Brings units onto the map, as their side's alternative has them, each in the first of its spaces that will take it,
 * or else the nearest that will.
 */
export function enlist(position: Position, recruits: readonly Recruit[]): Unit[] {
  const firstId = position.units.length;
  const drawn = SIDES.map((side) => alternativeOf(position, side));
  for (const usual of recruits) {
    const recruit = asChangedBy(drawn[usual.side] ?? null, usual);
    const unit = unitFrom(position.ruleset, recruit, position.units.length);
    const at = roomFor(position, unit, recruit.spaces);
    if (at !== undefined) position.units.push(asIf(position, unit, { at }));
  }
  const arrived = renumber(position, position.units.slice(firstId));
  for (const unit of arrived) passWaypoints(position, unit);
  return arrived;
}

/** For when a side has set up, so that its markers keep no trace of where they stood before. */
export function renumberHidden(position: Position, side: Side): void {
  renumber(
    position,
    position.units.filter((unit) => unit.side === side && unit.hidden),
  );
}

/**
 * Deals some units' ids out among them again. Hidden ones come last, by where they stand and then by lot, so that an id
 * gives nothing away. If they are yet to be set up, where they stand is a secret too, so each side has its own run.
 */
function renumber(position: Position, units: readonly Unit[]): Unit[] {
  const { lot, script } = position;
  const runOf = ({ side }: Unit) => (hasDeployment(script) ? side : 0);
  const order = (a: Unit, b: Unit) =>
    a.hidden && b.hidden
      ? runOf(a) - runOf(b) || a.at - b.at || stir(lot, a.id) - stir(lot, b.id)
      : Number(a.hidden) - Number(b.hidden);
  const dealt = units.toSorted(order).map((unit, index) => asIf(position, unit, { id: item(units, index).id }));
  for (const unit of dealt) position.units[unit.id] = unit;
  return dealt;
}

/** The first of some spaces that will take a unit, or else the nearest. */
export function roomFor(position: Position, unit: Unit, spaces: readonly Space[]): Space | undefined {
  const nearby = new Set(spaces);
  for (const space of nearby) {
    if (position.ruleset.objectionTo(position, unit, space) === null) return space;
    for (const { to } of position.board.links(space)) nearby.add(to);
  }
  return undefined;
}
