import { gather } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Figure } from '../../engine/figures.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import type { Field } from './state.ts';
import type { SquadsTables } from './tables.ts';
import { armsOf, isRider, type Piece } from './unit.ts';

export const BANDS = ['adjacent', 'normal', 'long', 'out'] as const;
export type Band = (typeof BANDS)[number];

/** A unit's own weapons, or one of its machine guns. */
export interface Weapon {
  readonly name: string;
  readonly firepower: number;
  readonly range: number;
}

/** What one weapon adds to an attack: its firepower, and the percentages that this is multiplied by. */
export interface Share {
  readonly unit: Piece;
  readonly weapon: Weapon;
  readonly factors: readonly Figure[];
}

/** Riders never use theirs. */
const machineGunsOf = (unit: Piece) => (isRider(unit) ? [] : unit.weapons);

export function weaponsOf(tables: SquadsTables, unit: Piece): Weapon[] {
  const own = armsOf(tables, unit);
  if (own.firepower === 0) return [];
  const weapons = [{ name: 'own', firepower: own.firepower, range: own.range }];
  for (const name of machineGunsOf(unit)) {
    const { firepower, range } = tables.weapon[name];
    weapons.push({ name, firepower: firepower.value, range: range.value });
  }
  return weapons;
}

/** That of its weapon that carries furthest. */
export function rangeOf(tables: SquadsTables, unit: Piece): number {
  const own = armsOf(tables, unit);
  if (own.firepower === 0) return 0;
  return machineGunsOf(unit).reduce((most, name) => Math.max(most, tables.weapon[name].range.value), own.range);
}

export const bandAt = ({ reach }: SquadsTables, range: number, distance: number): Band =>
  distance <= 1 ? 'adjacent' : distance <= range ? 'normal' : distance <= range * reach.long.value ? 'long' : 'out';

export const bandOf = (position: Field, unit: Piece, range: number, space: Space): Band =>
  (verdictOn(position, 'range', unit.at, space, unit.id) as Band | undefined) ??
  bandAt(position.tables, range, position.board.distance(unit.at, space));

export function factorsFor({ firepower }: SquadsTables, unit: Piece, band: Band): Figure[] {
  const factors = band === 'adjacent' || band === 'long' ? [firepower[band]] : [];
  if (unit.moved) factors.push(firepower.moved);
  if (isRider(unit)) factors.push(firepower.rider);
  return factors;
}

/** Of the weapons of a unit that reach a hex. */
export const sharesOf = (position: Field, unit: Piece, space: Space): Share[] =>
  gather(weaponsOf(position.tables, unit), (weapon) => {
    const band = bandOf(position, unit, weapon.range, space);
    return band === 'out' ? [] : [{ unit, weapon, factors: factorsFor(position.tables, unit, band) }];
  });

/** Fractions are kept until the column is read. */
export const worthOf = ({ weapon, factors }: Omit<Share, 'unit'>): number =>
  factors.reduce((firepower, { value }) => (firepower * value) / 100, weapon.firepower);

export const firepowerOf = (shares: readonly Share[]): number => shares.reduce((sum, share) => sum + worthOf(share), 0);
