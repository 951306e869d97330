import { lowest } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Figure } from '../../engine/figures.ts';
import { isPresent } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { bandOf, rangeOf } from './firepower.ts';
import { sightlines } from './sight.ts';
import { type Field, foesIn, stackIn } from './state.ts';
import { isArmour, isInfantry, isLeader, isWagon, type Piece } from './unit.ts';

/** Why a unit could not fire, even with this turn's shot to come. A leader fires by directing others. */
export function weaponBar(position: Field, unit: Piece) {
  if (isWagon(unit) || (isLeader(unit) && unit.leadership === 0)) return 'unarmed';
  if (unit.broken) return 'broken';
  if (isPassenger(unit)) return 'aboard';
  return foesIn(position, unit.at, unit.side).length > 0 ? 'engaged' : null;
}

export function fireBar(position: Field, unit: Piece) {
  if (unit.fired) return unit.charged ? 'charged' : 'fired';
  return unit.nerve === 'frozen' ? 'frozen' : weaponBar(position, unit);
}

/** Why a unit's weapons do not bear on a hex. */
export function aimBar(position: Field, unit: Piece, space: Space) {
  if (isLeader(unit)) return 'directs';
  if (bandOf(position, unit, rangeOf(position.tables, unit), space) === 'out') return 'range';
  return sightlines.barBetween(position, unit.at, space);
}

/** Why it cannot fire on an enemy in a hex. Only a gun harms armour, and only within its range. */
export function targetBar(position: Field, unit: Piece, target: Piece, space: Space) {
  if (isArmour(target) && unit.type !== 'gun') return 'armour';
  const bar = aimBar(position, unit, space);
  if (bar) return bar;
  if (isArmour(target) && bandOf(position, unit, rangeOf(position.tables, unit), space) === 'long') return 'range';
  return stackIn(position, space, unit.side).length > 0 ? 'friends' : null;
}

/** The first of some units, and those that a chain of their hexes joins to it. Guns and armour fire alone. */
export function chainOf({ board }: Field, [first, ...others]: readonly Piece[]): Piece[] {
  const chain = first ? [first] : [];
  for (const link of chain) {
    const joins = (unit: Piece) => isInfantry(unit) && isInfantry(link) && board.distance(unit.at, link.at) <= 1;
    chain.push(...others.filter((unit) => !chain.includes(unit) && joins(unit)));
  }
  return chain;
}

/** Those of a group that take part in a shot: a chain of those that bear on it, and the leaders in their hexes. */
export function firersOf(position: Field, group: readonly Piece[], target: Piece, space: Space): Piece[] {
  const able = group.filter((unit) => isPresent(unit) && !fireBar(position, unit));
  const armed = chainOf(
    position,
    able.filter((unit) => !targetBar(position, unit, target, space)),
  );
  const directs = (leader: Piece) => armed.some((unit) => unit.at === leader.at && isInfantry(unit));
  return [...armed, ...able.filter((unit) => isLeader(unit) && directs(unit))];
}

/** The modifier of the best unbroken leader among some units. */
export function leadershipOf(units: readonly Piece[]): Figure | false {
  const best = units.reduce((most, unit) => Math.max(most, isLeader(unit) && !unit.broken ? unit.leadership : 0), 0);
  return best > 0 && { id: 'led.by', value: -best, origin: 'inferred' };
}

/** A group of several hexes is only as well directed as the worst led of them. */
export function directionOf(firers: readonly Piece[]): Figure | false {
  const each = firers.map(({ at }) => leadershipOf(firers.filter((unit) => unit.at === at)));
  return lowest(each, (figure) => (figure ? -figure.value : 0)) ?? false;
}
