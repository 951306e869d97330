import type { Space } from '../../board/board.ts';
import { amounting, applying, type Figure, sum } from '../../engine/figures.ts';
import { isPresent } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { conditionOf, holdsOf, reachOf, weaponOf } from './arms.ts';
import { faceStruck, headingOf, isInArc, veered } from './headings.ts';
import { sceneryOf, sees, sightBar } from './sight.ts';
import type { Field, Go, Hindrance, Shot, Using } from './state.ts';
import { CM, hexesIn, type Rate, type SkirmishTables } from './tables.ts';
import { abilityOf, basisOf, crewBasisOf, has, isAfoot, isMounted, isVehicle, type Model } from './unit.ts';
import { natureOf, type Weapon } from './weapons.ts';

// Who may fire what at whom, and what he needs.

export const FIRED_WITH: readonly Using[] = ['weapon', 'second', 'both'];

/** Why a weapon cannot be fired just now, at anything. */
export function armBar(unit: Model, using: Using) {
  if (unit.dummy || !weaponOf(unit, using)) return 'unarmed';
  if (isPassenger(unit)) return 'aboard';
  if (using === 'grenade') return unit.primed ? null : 'unloaded';
  for (const hold of holdsOf(using)) {
    const condition = conditionOf(unit, hold);
    if (condition !== 'ready') return condition;
    if (isVehicle(unit) && (has(unit, `${hold}-out`) || unit.dazed.includes(hold))) return 'unmanned';
  }
  return null;
}

/** Why it cannot in this activation. A figure fires once, and so does each of a vehicle's gunners. */
export function goBar(unit: Model, go: Go, using: Using) {
  if (go.fleeing) return 'shaken';
  if (isVehicle(unit)) {
    if (go.idle.some((seat) => seat === using)) return 'unmanned';
    return go.fired.includes(using) && !go.encore ? 'fired' : null;
  }
  const weapon = weaponOf(unit, using);
  if (go.fired.length > 0) return 'fired';
  return go.moved && weapon && natureOf(weapon).load !== 'carried' ? 'cumbersome' : null;
}

export function costOfShot(tables: SkirmishTables, unit: Model, go: Go, rate: Rate, aimed = false): number {
  if (isVehicle(unit)) return go.encore ? 0 : tables.drive.fire.points.value;
  return tables.rate[rate].points.value + (aimed ? tables.points.aim.value : 0);
}

/** Whether an enemy figure who can fight is beside a figure. */
export const isEngaged = ({ units, board }: Field, unit: Model, besides?: Model): boolean =>
  isAfoot(unit) &&
  units.some(
    (other) =>
      other.side !== unit.side &&
      board.distance(other.at, unit.at) === 1 &&
      other !== besides &&
      isPresent(other) &&
      isAfoot(other) &&
      !other.hidden &&
      !other.stunned,
  );

/** The figures that add up to a vehicle's defence against something that comes from a hex. */
export function armourOf({ tables, board }: Field, vehicle: Model, from: Space | null): Figure[] {
  if (!isVehicle(vehicle)) return [];
  const face = faceStruck(board.grid, vehicle.at, headingOf(vehicle), from);
  const [{ value, origin }, { lost }] = [tables.vehicle[vehicle.type][face], tables.armour];
  return applying(
    { id: `own.${face}`, value, origin },
    vehicle.dents > 0 && amounting(lost, lost.value * vehicle.dents),
  );
}

/** Small arms and splinters do nothing to it. */
export const isProof = (position: Field, unit: Model, from: Space | null): boolean =>
  isVehicle(unit) && sum(armourOf(position, unit, from)) >= position.tables.armour.proof.value;

export function rangeBar(position: Field, unit: Model, weapon: Weapon, space: Space) {
  const { tables, board } = position;
  const verdict = verdictOn(position, 'range', unit.at, space, unit.id);
  if (verdict) return verdict === 'in' ? null : 'range';
  const distance = board.distance(unit.at, space);
  if (distance > reachOf(tables, weapon, abilityOf(tables, unit, 'agility'))) return 'range';
  return distance * CM < (tables.weapon[weapon].least?.value ?? 0) ? 'near' : null;
}

const isSeenByAFriend = (position: Field, { side }: Model, space: Space) =>
  position.units.some(
    (other) =>
      other.side === side && isPresent(other) && !other.dummy && !isPassenger(other) && sees(position, other.at, space),
  );

/** Why a weapon does not bear on a hex. A mortar needs no sight if a friend has it. */
export function aimBar(position: Field, unit: Model, weapon: Weapon, space: Space) {
  const bar = rangeBar(position, unit, weapon, space);
  if (bar) return bar;
  if (unit.turret !== null && !isInArc(position.board.grid, unit.at, veered(headingOf(unit), unit.turret), space))
    return 'arc';
  const blind = sightBar(position, unit.at, space);
  return blind && weapon !== 'grenade' && natureOf(weapon).lobs && isSeenByAFriend(position, unit, space)
    ? null
    : blind;
}

/** Why it cannot be fired at an enemy. */
export function targetBar(position: Field, unit: Model, weapon: Weapon, target: Model) {
  const bar = aimBar(position, unit, weapon, target.at);
  if (bar) return bar;
  if (target.hidden) return 'hidden';
  if (isPassenger(target)) return 'passenger';
  return natureOf(weapon).punch === 'small' && isProof(position, target, unit.at) ? 'proof' : null;
}

/** Why a target is hard to see. A flame-thrower ignores cover. */
export function obscurityOf(position: Field, from: Space, weapon: Weapon, target: Model) {
  const { punch, lobs } = natureOf(weapon);
  if (lobs) return null;
  if (punch !== 'flame' && sceneryOf(position, from, target.at) !== 'none') return 'cover';
  return target.posture === 'prone' ? 'prone' : null;
}

/** However many things hamper a shot, they count once. */
export const hindranceOf = (unit: Model, using: Using, cause?: Hindrance | false): Hindrance | undefined =>
  cause || (isMounted(unit) ? 'mounted' : using === 'both' ? 'pistols' : undefined);

export const hamperedBy = ({ shot }: SkirmishTables, cause: Hindrance): Figure => ({
  ...shot.hampered,
  id: `hampered.${cause}`,
});

export const obscuredBy = ({ shot }: SkirmishTables, cause: 'cover' | 'prone'): Figure => ({
  ...shot.obscured,
  id: `obscured.${cause}`,
});

/** The figures that add up to what each die of a shot needs. */
export function basisOfShot(position: Field, unit: Model, weapon: Weapon, shot: Shot, target?: Model): Figure[] {
  const { tables } = position;
  const { using, rate, hindrance, aimed } = shot;
  const obscurity = target && !aimed && obscurityOf(position, unit.at, weapon, target);
  const { shift } = tables.rate[rate];
  return applying(
    ...(isVehicle(unit)
      ? crewBasisOf(tables, unit, using === 'second' ? using : 'weapon')
      : basisOf(tables, unit, 'shooting')),
    hindrance && hamperedBy(tables, hindrance),
    obscurity && obscuredBy(tables, obscurity),
    shift.value !== 0 && shift,
  );
}

/** In hexes; 0 for a weapon that does not burst. */
export function radiusOf({ blast }: SkirmishTables, weapon: Weapon): number {
  const kind = natureOf(weapon).blast;
  return kind ? hexesIn(blast[kind].value) : 0;
}
